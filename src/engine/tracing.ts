import type { EventTrace, SkippedTrace } from '../program/trace.ts';
import { failingTest, runStage } from './event.ts';
import { CARRY_ON, driveEach, get, Refusal, STOP, type Code, type Frame, type Signal } from './frame.ts';
import type { EventPlan, Stage } from './plan.ts';
import { NO_ORACLE } from './run.ts';

/** Evaluates something that only the trace wants. It leaves no mark on the run, and gives none if it fails. */
export function quietly<T>(frame: Frame, code: Code<T>): T | null {
  const { run } = frame;
  const { oracle, entries, steps, warnings, actors } = run;
  const warned = warnings.length;
  const met = actors.length;
  if (run.aside > run.limits.steps) return null;
  run.oracle = NO_ORACLE;
  run.entries = undefined;
  run.steps = run.aside;
  try {
    return get(frame, code);
  } catch {
    run.steps += 100;
    return null;
  } finally {
    run.aside = run.steps;
    run.oracle = oracle;
    run.entries = entries;
    run.steps = steps;
    run.frame = frame;
    while (warnings.length > warned) warnings.pop();
    while (actors.length > met) run.named!.delete(actors.pop()!.name);
  }
}

export function traceEvent(frame: Frame, plan: EventPlan): void {
  const { run } = frame;
  const outer = run.entries!;
  const target = frame.target.name;
  const text = get(frame, plan.says) ?? `${plan.word}: ${target}`;
  const entry: EventTrace = { kind: 'event', event: plan.name, target, text, entries: (run.entries = []) };
  outer.push(entry);
  try {
    driveEach(frame, plan.live, plan.stages, traceStage);
  } catch (error) {
    if (error instanceof Refusal) Object.assign(entry, { refused: error.reason });
    throw error;
  } finally {
    run.entries = outer;
  }
}

function traceStage(frame: Frame, stage: Stage): Signal {
  const { run } = frame;
  if (!stage.rule) return runStage(frame, stage);
  const { rule, at, cite, options } = stage.rule;
  const outer = run.entries!;
  const start = outer.length;
  const failed = failingTest(frame, stage);
  if (failed >= 0) {
    if (run.why)
      outer.push({
        kind: 'skipped',
        rule,
        sentence: get(frame, stage.sentence),
        at,
        ...get(frame, stage.reasons[failed]!),
      } as SkippedTrace);
    return CARRY_ON;
  }
  // A condition may roll. Its dice belong to the rule if that fires, and to the event if not.
  const entries = (run.entries = outer.length > start ? outer.splice(start) : []);
  const entry = { kind: 'rule' as const, rule, sentence: get(frame, stage.sentence), at, options, entries };
  outer.push(cite ? { ...entry, cite } : entry);
  const signal = get(frame, stage.body);
  run.entries = outer;
  return signal === STOP ? STOP : CARRY_ON;
}
