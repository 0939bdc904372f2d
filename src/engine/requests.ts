import { equal } from '../values/data.ts';
import { countDice, decodeDice, type HeldDice } from '../values/dice.ts';
import type { Tagged } from '../values/filter.ts';
import { fail, quote } from '../values/mistake.ts';
import { showValue } from '../values/show.ts';
import type { Value } from '../values/type.ts';
import { compile, type Node } from './expression.ts';
import type { Code, Frame } from './frame.ts';
import { atLeastNothing, paid } from './operations.ts';
import { whole } from './operators.ts';
import type { Scope } from './scope.ts';

function roll(frame: Frame, held: HeldDice): number {
  if (typeof held === 'number') return held;
  const { run } = frame;
  const dice = decodeDice(held);
  run.spend(countDice(dice));
  const { total, faces } = run.oracle.roll(dice, { rule: frame.rule?.id ?? '', who: frame.target.name });
  run.entries?.push({ kind: 'roll', dice: held, faces, total });
  return whole(total, frame);
}

export function compileRoll(node: Node<'roll'>, scope: Scope): Code {
  const of = compile<never>(node.of, scope);
  if (node.kind === 'dice') return (frame) => roll(frame, of(frame));
  if (node.kind === 'dice_duration') {
    return (frame) => {
      const { count, unit } = scope.book.lexicon.duration(of(frame));
      return atLeastNothing(frame, { count: roll(frame, count), unit });
    };
  }
  return (frame) => {
    const amounts: readonly (Tagged & { dice: HeldDice })[] = of(frame);
    frame.run.spend(amounts.length);
    return amounts.map(({ type, tags, dice }) => ({ type, tags, value: Math.max(0, roll(frame, dice)) }));
  };
}

export function compileAsk(node: Node<'ask'>, scope: Scope): Code {
  const { many, type } = node;
  const nameOf = compile<string>(node.who, scope);
  const promptOf = compile<string>(node.prompt, scope);
  const choicesOf = compile<Value[]>(node.choices, scope);
  const defaultOf = node.default && compile(node.default, scope);
  const show = (value: Value): string => showValue(value, type, scope.book.lexicon);
  return (frame) => {
    const { run } = frame;
    const [who, prompt, choices] = [nameOf(frame), promptOf(frame), paid(frame, choicesOf(frame))];
    if (choices.length === 0)
      return many ? [] : fail('no_choices', `there is nothing to choose from for "${prompt}"`);
    const fallback = defaultOf ? defaultOf(frame) : many ? [] : choices[0]!;
    const items = (value: Value): readonly Value[] => (many ? (value as Value[]) : [value]);
    for (const item of items(fallback)) {
      if (!paid(frame, choices).some((choice) => equal(choice, item))) {
        fail('bad_default', `the default ${quote(show(item))} is not among the choices for "${prompt}"`);
      }
    }
    const rule = frame.rule?.id ?? '';
    const answer = run.oracle.choose({
      rule,
      who,
      prompt,
      choices,
      shown: choices.map(show),
      many,
      default: fallback,
      type,
    });
    run.entries?.push({
      kind: 'choice',
      who,
      prompt,
      answer,
      shown: items(answer).map(show).join(', ') || 'none',
    });
    return answer;
  };
}
