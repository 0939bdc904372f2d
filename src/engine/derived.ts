import type { Derived } from '../program/program.ts';
import type { Reason } from '../program/trace.ts';
import { equal } from '../values/data.ts';
import type { Value } from '../values/type.ts';
import type { Actor } from './actor.ts';
import { compile } from './expression.ts';
import { enter, STOP, type Code, type Frame } from './frame.ts';
import type { Rulebook } from './rulebook.ts';
import type { Run } from './run.ts';
import { costOf, Scope } from './scope.ts';
import { canFire, compileStage, costOfHandlers, failingTest, runStages, type Stage } from './stage.ts';
import { sentenceOf } from './tracing.ts';

export interface DerivedPlan {
  readonly scope: Scope;
  readonly from: Code;
  readonly stages: readonly Stage[];
  readonly slots: readonly Value[];
  readonly check: ((value: Value) => Value) | undefined;
  readonly cost: number;
}

export function planDerived(derived: Derived, book: Rulebook): DerivedPlan {
  const { from, handlers } = derived;
  const scope = new Scope(book, [{ locals: 1 }, from, ...handlers]);
  return {
    scope,
    from: compile(from.value, scope),
    stages: handlers.map((handler) => compileStage(handler, scope)).filter(canFire),
    slots: scope.blankSlots(),
    check: book.boundsCheck(derived),
    cost: costOf(from) + costOfHandlers(handlers),
  };
}

/** Slot 0 is `value`. */
function begin(plan: DerivedPlan, run: Run, actor: Actor): Frame {
  const frame = enter(run, actor, plan.slots.slice());
  run.spend(plan.cost);
  frame.slots[0] = plan.from(frame);
  return frame;
}

export function derive(plan: DerivedPlan, run: Run, actor: Actor): Value {
  const { entries } = run;
  run.entries = undefined;
  const frame = begin(plan, run, actor);
  runStages(plan.stages, frame);
  const value = plan.check ? plan.check(frame.slots[0]!) : frame.slots[0]!;
  run.frame = frame.parent;
  run.entries = entries;
  return value;
}

/** The rules that changed a derived value or added to it. */
export function explain(plan: DerivedPlan, run: Run, actor: Actor): Reason[] {
  const frame = begin(plan, run, actor);
  const reasons: Reason[] = [];
  for (const stage of plan.stages) {
    const added: Value[] = [];
    run.tracer = { why: false, quiet: false, steps: run.tracer?.steps ?? 0, added };
    if (failingTest(stage, frame) >= 0) continue;
    const before = frame.slots[0]!;
    const sentence = sentenceOf(stage, plan.scope, frame);
    const signal = stage.body(frame);
    const after = frame.slots[0]!;
    const { id, at } = stage.rule!;
    if (added.length > 0 || !equal(before, after))
      reasons.push({ rule: id, sentence, at, before, after, added });
    if (signal === STOP) break;
  }
  return reasons;
}
