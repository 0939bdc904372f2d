import { copy, own } from '../values/data.ts';
import { within } from '../values/mistake.ts';
import type { Fields, Value } from '../values/type.ts';
import type { Actor } from './actor.ts';
import { CARRY_ON, driveEach, enter, get, Refusal, STOP, type Frame, type Signal } from './frame.ts';
import type { EventPlan, Stage } from './plan.ts';
import type { Changes, Run } from './run.ts';
import { traceEvent } from './tracing.ts';

/** A frame's slots for these arguments. One that is still to be worked out is undefined. */
export function slotsFor(plan: EventPlan, args: Fields): Value[] {
  const slots = plan.slots.slice();
  plan.takes.forEach(({ name }, slot) => (slots[slot] = own(args, name)!));
  return slots;
}

/** Which of the stage's tests fails first, or -1. */
export function failingTest(frame: Frame, { rule, tests }: Stage): number {
  frame.rule = rule;
  for (let index = 0; index < tests.length; index++) if (!get(frame, tests[index]!)) return index;
  return -1;
}

/** A `return` ends just the one rule. */
export function runStage(frame: Frame, stage: Stage): Signal {
  return failingTest(frame, stage) < 0 && get(frame, stage.body) === STOP ? STOP : CARRY_ON;
}

/** Runs an event in `slots`, and gives its frame. Throws a `Refusal` if it is refused. */
export function play(run: Run, plan: EventPlan, target: Actor, slots: Value[]): Frame {
  const { stages } = plan;
  const frame = enter(run, target, slots, plan.name);
  if (frame.depth > run.limits.nested_events) within(run.limits, 'nested_events', frame.depth);
  run.spend(plan.cost);
  get(frame, plan.prepare);
  if (run.entries) traceEvent(frame, plan);
  else if (run.oracle.sequence) driveEach(frame, plan.live, stages, runStage);
  else for (let index = 0; index < stages.length; index++) if (runStage(frame, stages[index]!)) break;
  run.frame = frame.parent;
  return frame;
}

/** Plays an event and gives its result. If it is refused, the creatures go back to `before`. */
export function attempt(run: Run, plan: EventPlan, target: Actor, slots: Value[], before: Changes): Fields {
  const { frame, emitted, warnings } = run;
  const emittedBefore = emitted.length;
  const warningsBefore = warnings.length;
  try {
    return get(play(run, plan, target, slots), plan.result);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    run.frame = frame;
    run.restore(before);
    emitted.splice(emittedBefore);
    warnings.splice(warningsBefore);
    // Unwinding costs more than anything else that a rule can do.
    run.spend(20);
    return { ...(copy(plan.blank) as Fields), refused: true, reason: error.reason };
  }
}

/** Plays a nested event as `try emit` does, and lists it for the host. */
export function tryEmit(run: Run, plan: EventPlan, target: Actor, args: Fields): Fields {
  const entry = { event: plan.name, target: target.name, args, refused: false };
  run.emitted.push(entry);
  const result = attempt(run, plan, target, slotsFor(plan, args), run.snapshot());
  entry.refused = result.refused === true;
  return result;
}
