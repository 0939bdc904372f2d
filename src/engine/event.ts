import { copy, own } from '../values/data.ts';
import { within } from '../values/mistake.ts';
import type { Fields, Value } from '../values/type.ts';
import type { Actor } from './actor.ts';
import type { Call } from './call.ts';
import type { EventPlan } from './event-plan.ts';
import { counted, enter, Refusal, type Frame } from './frame.ts';
import type { Changes, Run } from './run.ts';
import { runStage, runStages, type Stage } from './stage.ts';
import { traceEvent } from './tracing.ts';

/** Runs an event in `call.slots`, which it changes. Throws a `Refusal` if it is refused. */
export function play(run: Run, plan: EventPlan, target: Actor, { event, args, slots }: Call): void {
  const frame = enter(run, target, slots, event);
  if (frame.depth > run.limits.nested_events) within(run.limits, 'nested_events', frame.depth);
  run.spend(plan.cost);
  for (const { slot, variable, code } of plan.computed) {
    if (slots[slot] !== undefined) continue;
    const computed = code(frame);
    const given = own(args, variable.name);
    const plain = given === undefined && variable.min === undefined && variable.max === undefined;
    slots[slot] = plain ? computed : run.book.reread(given ?? computed, { ...variable, default: computed });
  }
  if (run.entries) traceEvent(plan, frame);
  else if (run.oracle.sequence) runStepwise(plan.stages, plan, frame, runStage);
  else runStages(plan.stages, frame);
  run.frame = frame.parent;
}

export function runStepwise(
  stages: readonly Stage[],
  plan: EventPlan,
  frame: Frame,
  runOne: typeof runStage,
): void {
  counted(frame, plan.scope.values.length, stages.length, (index) => runOne(stages[index]!, frame));
}

/** Plays an event. If it is refused, goes back to `before` and gives the reason. */
export function attempt(
  run: Run,
  plan: EventPlan,
  target: Actor,
  call: Call,
  before: Changes,
): string | undefined {
  const { frame, emitted, warnings } = run;
  const emittedBefore = emitted.length;
  const warningsBefore = warnings.length;
  try {
    play(run, plan, target, call);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    run.frame = frame;
    run.restore(before);
    emitted.length = emittedBefore;
    warnings.length = warningsBefore;
    // Unwinding costs more than anything else that a rule can do.
    run.spend(20);
    return error.reason;
  }
}

/** Plays a nested event, and lists it for the host. Gives the reason if it was `tried` and refused. */
export function emit(
  run: Run,
  plan: EventPlan,
  target: Actor,
  call: Call,
  tried: boolean,
): string | undefined {
  const entry = { event: call.event, target: target.name, args: call.args, refused: false };
  run.emitted.push(entry);
  if (!tried) {
    play(run, plan, target, call);
    return undefined;
  }
  const reason = attempt(run, plan, target, call, run.snapshot());
  entry.refused = reason !== undefined;
  return reason;
}

export function resultOf(plan: EventPlan, slots: readonly Value[], reason: string | undefined): Fields {
  if (reason !== undefined) return { ...(copy(plan.result) as Fields), refused: true, reason };
  const result: Record<string, Value> = { ...plan.result };
  for (const { name, slot } of plan.results) result[name] = copy(slots[slot]!);
  return result;
}
