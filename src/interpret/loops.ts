import { ARRANGEMENTS } from '../play/arrangements.ts';
import { passes } from '../play/charges.ts';
import type { StatementOf } from '../program/code.ts';
import { countedRange } from '../program/loops.ts';
import type { Value } from '../values/type.ts';
import type { Compile, Completion, Evaluate, Execute, Scope } from './frame.ts';

/** The passes of one run of a loop. */
interface Turns {
  readonly count: number;
  readonly pass: (turn: number) => Completion;
}

export function forLoop(node: StatementOf<'for'>, body: Execute, compile: Compile, scope: Scope): Execute {
  const turnsOf = (countedRange(node) ? countedTurns : listedTurns)(node, body, compile, scope);
  const until = node.until && compile(node.until);
  const { cost } = node.loop;
  return (frame) => {
    const { count, pass } = turnsOf(frame);
    for (let turn = 0; !until?.(frame) && turn < count; turn++) {
      if (until) frame.run.spend(cost);
      const completion = pass(turn);
      if (completion !== 'normal') return completion;
    }
    return 'normal';
  };
}

function countedTurns(
  node: StatementOf<'for'>,
  body: Execute,
  compile: Compile,
  scope: Scope,
): Evaluate<Turns> {
  const slot = scope.firstLocal + node.loop.variable.slot;
  const [from, to] = countedRange(node)!.map(compile) as [Evaluate<number>, Evaluate<number>];
  const filter = node.loop.filter && compile(node.loop.filter);
  return (frame) => {
    const first = from(frame);
    const pass = (turn: number): Completion => {
      frame.slots[slot] = first + turn;
      return !filter || filter(frame) ? body(frame) : 'normal';
    };
    return { count: to(frame) - first + 1, pass };
  };
}

function listedTurns(
  { loop, until }: StatementOf<'for'>,
  body: Execute,
  compile: Compile,
  scope: Scope,
): Evaluate<Turns> {
  const slot = scope.firstLocal + loop.variable.slot;
  const indexSlot = loop.index && scope.firstLocal + loop.index.slot;
  const source = compile(loop.source) as Evaluate<readonly Value[]>;
  const filter = loop.filter && compile(loop.filter);
  const key = loop.key && compile(loop.key);
  const costAhead = until && !key ? 0 : loop.cost;

  return (frame) => {
    const items = passes(frame.run, costAhead, source(frame));
    const bind = (index: number): void => {
      if (indexSlot !== undefined) frame.slots[indexSlot] = index;
      frame.slots[slot] = items[index]!;
    };
    const keeps = (index: number): boolean => {
      bind(index);
      return !filter || filter(frame) === true;
    };
    if (!key) return { count: items.length, pass: (index) => (keeps(index) ? body(frame) : 'normal') };

    const order = ARRANGEMENTS.sorted(frame.run, items.keys(), () => key(frame), keeps);
    const pass = (turn: number): Completion => {
      bind(order[turn]!);
      return body(frame);
    };
    return { count: order.length, pass };
  };
}
