import type { Command } from 'commander';
import type { SourceFile } from '../../../grammar/source.ts';
import { kindOf } from '../../compose/origin.ts';
import { loadRulesFile } from '../../load/file.ts';
import { positionOf, toDiagnostic } from '../../load/problems.ts';
import { contentsOf } from '../../scenario/contents.ts';
import { Coverage, type CoverageItem } from '../../scenario/coverage.ts';
import { hasErrors, problemsWithin } from '../../scenario/findings.ts';
import { plain } from '../../scenario/plain.ts';
import { scenarioName } from '../../scenario/prepare.ts';
import { counted } from '../../scenario/wording.ts';
import { type CommandSettings, scenarioSettings } from '../input.ts';
import {
  type CommonOptions,
  examples,
  jsonOption,
  limitOption,
  rulesetOption,
  strictOption,
} from '../options.ts';
import { targetsOf } from '../targets.ts';
import type { Terminal } from '../terminal.ts';
import { testScenario, type Verdict } from '../test-scenario.ts';

interface TestOptions extends CommonOptions {
  readonly ruleset?: string;
  readonly coverage?: boolean;
}

const SAMPLE = `
A step with an expectation:
  - damage: { amount: 2d6+3 slashing }
    dice: [3, 4]
    expect: { result.taken: 10, mira.life: dying }`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Play scenarios, and the examples in rules files, and check what they expect.')
    .argument('<path...>', 'files, folders, or rulesets by name')
    .option('--coverage', 'list the rules and options that no example exercises')
    .addOption(rulesetOption())
    .addOption(strictOption())
    .addOption(jsonOption())
    .addOption(limitOption())
    .addHelpText('after', SAMPLE)
    .addHelpText(
      'after',
      examples(
        ['test .', 'Test every scenario and rules file in this folder and below'],
        ['test our-table.yaml --coverage', 'Find the house rules that still need an example'],
        ['test grit', 'Play the examples of every module in a shipped ruleset'],
      ),
    )
    .action((paths: string[], options: TestOptions) => new TestRun(options, terminal).run(paths));
}

class TestRun {
  private readonly terminal: Terminal;
  private readonly json: boolean;
  private readonly settings: CommandSettings;
  private readonly coverage: Coverage | undefined;
  /** By their text, as `Coverage` knows them. */
  private readonly rulesFiles = new Map<string, SourceFile>();
  private passed = 0;
  private failed = 0;
  private heading: string | undefined;

  constructor(options: TestOptions, terminal: Terminal) {
    this.terminal = terminal;
    this.json = options.json ?? false;
    this.settings = scenarioSettings(options);
    this.coverage = options.coverage ? new Coverage() : undefined;
  }

  async run(paths: readonly string[]): Promise<void> {
    const { terminal } = this;
    for (const { name, files, diagnostics } of targetsOf(paths, this.settings)) {
      if (hasErrors(diagnostics)) this.announceUnreadable(name, { passed: false, diagnostics });
      else for (const file of files) await this.testFile(file);
    }
    // When nothing ran, listing every rule as missed would only bury the errors.
    if (this.coverage && (this.passed > 0 || this.failed === 0)) await this.reportCoverage(this.coverage);
    if (this.passed + this.failed === 0) {
      const hint = 'give it a scenario, or a rules file that has `examples:`';
      terminal.fail('nothing_to_test', 'there is nothing to test', hint);
    }
    const summary = `${this.passed} passed, ${this.failed} failed`;
    if (this.json) terminal.remark(summary);
    else
      terminal.print(
        `${this.heading === undefined ? '' : '\n'}${terminal.paint[terminal.status === 0 ? 'green' : 'red'](summary)}`,
      );
  }

  private async testFile(file: SourceFile): Promise<void> {
    const { kind, scenarios, problems } = contentsOf(file, this.settings.limits);
    if (kind === 'creatures') return;
    if (kind === 'rules') this.rulesFiles.set(file.text, file);
    const unclaimed = new Set(problems);
    for (const written of scenarios) {
      const { span } = written.located;
      const own = problemsWithin(span, problems);
      for (const problem of own) unclaimed.delete(problem);
      const { passed, diagnostics } = await testScenario(written, this.settings, this.coverage);
      const verdict = {
        passed: passed && !hasErrors(own),
        diagnostics: [...own.map(toDiagnostic), ...diagnostics],
      };
      this.announce(scenarioName(written.located), positionOf(span), verdict);
    }
    const diagnostics = Array.from(unclaimed, toDiagnostic);
    const failsExamples = kind === 'rules' && scenarios.length > 0;
    if (hasErrors(diagnostics) && !failsExamples)
      this.announceUnreadable(file.name, { passed: false, diagnostics });
    else this.terminal.reportDiagnostics(diagnostics);
  }

  private announceUnreadable(file: string, verdict: Verdict): void {
    this.announce('(cannot be read)', { file }, verdict);
  }

  private announce(
    name: string,
    { file, line }: { file: string; line?: number },
    { passed, diagnostics }: Verdict,
  ): void {
    const { terminal } = this;
    const { paint } = terminal;
    if (passed) this.passed += 1;
    else this.failed += 1;
    if (this.json) {
      terminal.printJson({ name, file, line, passed, diagnostics });
    } else {
      if (file !== this.heading) terminal.print(paint.bold(plain(file)));
      this.heading = file;
      terminal.print(`  ${passed ? paint.green('ok  ') : paint.red('FAIL')}  ${plain(name)}`);
    }
    terminal.reportDiagnostics(diagnostics);
  }

  private async reportCoverage(coverage: Coverage): Promise<void> {
    const { terminal, settings } = this;
    await this.addModules(coverage);
    const items = [...this.rulesFiles.values()].flatMap((file) => coverage.itemsOf(file, settings.limits));
    const missed = items.filter(({ exercised }) => !exercised);
    const tally = (kind: CoverageItem['kind']): { exercised: number; total: number } => {
      const all = items.filter((item) => item.kind === kind);
      return { exercised: all.filter(({ exercised }) => exercised).length, total: all.length };
    };
    const [rules, options] = [tally('rule'), tally('option')];
    if (this.json) {
      terminal.printJson({
        coverage: { rules, options, missed: missed.map(({ kind, name, at }) => ({ kind, name, ...at })) },
      });
      return;
    }
    terminal.print(
      `\nExamples exercise ${rules.exercised} of ${counted(rules.total, 'rule')} and ${options.exercised} of ${counted(options.total, 'option')}.`,
    );
    for (const { kind, name, at } of missed) {
      terminal.print(plain(`  ${at.file}:${at.line}:${at.column}: no example exercises ${kind} \`${name}\``));
    }
  }

  /** A ruleset's modules are part of it, and their own examples count in their favor. */
  private async addModules(coverage: Coverage): Promise<void> {
    const { settings, rulesFiles } = this;
    const parts = [...rulesFiles.values()].flatMap((file) =>
      isRuleset(file, settings) ? settings.cache.load(file, [], settings).compilation.files : [],
    );
    for (const file of parts) {
      if (rulesFiles.has(file.text)) continue;
      rulesFiles.set(file.text, file);
      for (const written of contentsOf(file, settings.limits).scenarios)
        await testScenario(written, settings, coverage);
    }
  }
}

function isRuleset(file: SourceFile, { limits }: CommandSettings): boolean {
  const { root } = loadRulesFile(file, limits);
  return root !== undefined && kindOf(root.value) === 'ruleset';
}
