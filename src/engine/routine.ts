import type { Expression } from '../program/code.ts';
import type { Routine } from '../program/program.ts';
import type { Value } from '../values/type.ts';
import { compile } from './expression.ts';
import { CARRY_ON, enter, STOP, type Code, type Signal } from './frame.ts';
import type { Rulebook } from './rulebook.ts';
import { costOf, Scope } from './scope.ts';
import { compileBlock } from './statement.ts';

export interface RoutinePlan {
  readonly body: Code<Signal>;
  readonly slots: readonly Value[];
  readonly cost: number;
}

export function planRoutine(routine: Routine, book: Rulebook): RoutinePlan {
  const scope = new Scope(book, [routine]);
  return { body: compileBlock(routine.body, scope), slots: scope.blankSlots(), cost: costOf(routine.body) };
}

/** A function leaves its value in `run.returned`. */
export function compileCall(
  node: { routine: string; args: readonly Expression[] },
  scope: Scope,
): Code<Signal> {
  const args = node.args.map((arg) => compile(arg, scope));
  let plan: RoutinePlan | undefined;
  return (frame) => {
    const { run } = frame;
    plan ??= run.book.routine(node.routine);
    const slots = plan.slots.slice();
    for (let slot = 0; slot < args.length; slot++) slots[slot] = args[slot]!(frame);
    run.spend(plan.cost);
    const signal = plan.body(enter(run, frame.target, slots));
    run.frame = frame;
    return signal === STOP ? STOP : CARRY_ON;
  };
}
