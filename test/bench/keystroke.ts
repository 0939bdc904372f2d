// From one changed character to an editor's answer, with `grit` loaded.
import { complete, diagnose, highlight } from '../../src/editor/index.ts';
import { inRule, inScenario } from '../editor/cursor.ts';
import { interleave, printTable } from './measure.ts';

let typed = 0;
const ruleset = () => ({ name: 'ours.yaml', text: `${inRule(`target.scars += ${++typed}`)}\n  end\n` });
const scenario = () => ({
  name: 'fight.yaml',
  text: inScenario(`steps:\n  - damage: { amount: ${++typed} }`),
});
const afterDot = ruleset().text.indexOf('target.') + 'target.'.length;

const JOBS = {
  'Diagnostics, in a ruleset that extends grit': () => diagnose(ruleset()),
  'Diagnostics, in a scenario': () => diagnose(scenario()),
  'Completion after `target.`': () => complete(ruleset(), afterDot),
  Highlighting: () => highlight(ruleset().text),
};

export function run() {
  const times = interleave(Object.values(JOBS), 20);
  const rows = Object.keys(JOBS).map((name, index) => [name, times[index].toFixed(0)]);
  printTable('One keystroke in the editor', ['Answer', 'ms'], rows);
}
