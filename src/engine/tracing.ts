import type { Expression } from '../program/code.ts';
import type { TraceEntry } from '../program/trace.ts';
import { Mistake } from '../values/mistake.ts';
import type { Fields } from '../values/type.ts';
import { BadCreature } from './errors.ts';
import type { EventPlan } from './event-plan.ts';
import { runStepwise } from './event.ts';
import { compile } from './expression.ts';
import { CARRY_ON, Refusal, STOP, type Code, type Frame, type Signal } from './frame.ts';
import { NO_ORACLE } from './run.ts';
import type { Scope } from './scope.ts';
import { failingTest, runStage, type Stage } from './stage.ts';

/** Evaluates something that only the trace wants. It leaves no mark on the run, and gives nothing if it fails. */
export function quietly<T>(frame: Frame, code: Code<T>): T | undefined {
  const { run } = frame;
  const { oracle, entries, steps, warnings } = run;
  const tracer = run.tracer!;
  if (tracer.quiet || tracer.steps > run.limits.steps) return undefined;
  const warned = warnings.length;
  run.oracle = NO_ORACLE;
  run.entries = undefined;
  run.steps = tracer.steps;
  tracer.quiet = true;
  try {
    return code(frame);
  } catch (error) {
    if (!(error instanceof Mistake || error instanceof BadCreature)) throw error;
    run.steps += 100;
    return undefined;
  } finally {
    tracer.quiet = false;
    tracer.steps = run.steps;
    run.oracle = oracle;
    run.entries = entries;
    run.steps = steps;
    run.frame = frame;
    if (warnings.length > warned) warnings.length = warned;
  }
}

/** Texts are compiled when a trace first needs them. */
function tell(text: Expression, scope: Scope, frame: Frame): string | undefined {
  let code = scope.texts.get(text);
  if (!code) scope.texts.set(text, (code = compile<string>(text, scope)));
  return quietly(frame, code);
}

export function sentenceOf({ rule, handler }: Stage, scope: Scope, frame: Frame): string {
  return tell(handler!.sentence, scope, frame) ?? rule!.summary;
}

export function traceEvent(plan: EventPlan, frame: Frame): void {
  const { run, target } = frame;
  const { type, scope } = plan;
  const outer = run.entries!;
  const text =
    (type.says && tell(type.says.value, scope, frame)) ??
    `${run.book.lexicon.word(type.name)}: ${target.name}`;
  const entry = { kind: 'event' as const, event: type.name, target: target.name, text, entries: [] };
  outer.push(entry);
  run.entries = entry.entries;
  try {
    runStepwise(run.tracer!.why ? plan.allStages : plan.stages, plan, frame, (stage) =>
      traceStage(stage, scope, frame),
    );
  } catch (error) {
    if (error instanceof Refusal) Object.assign(entry, { refused: error.reason });
    throw error;
  } finally {
    run.entries = outer;
  }
}

function traceStage(stage: Stage, scope: Scope, frame: Frame): Signal {
  const { rule, handler } = stage;
  if (!rule) return runStage(stage, frame);
  const { run } = frame;
  const outer = run.entries!;
  const { id, at, cite } = rule;
  // A condition may roll. Its dice belong to the rule if that fires, and to the event if not.
  const start = outer.length;
  const failed = failingTest(stage, frame);
  if (failed >= 0) {
    if (run.tracer!.why) {
      const { source: condition, facts } = handler!.conditions[stage.conditions[failed]!]!;
      const told = facts.flatMap(({ source, shown }) => {
        const text = tell(shown, scope, frame);
        return text === undefined ? [] : { source, shown: text };
      });
      outer.push({
        kind: 'skipped',
        rule: id,
        sentence: sentenceOf(stage, scope, frame),
        at,
        condition,
        facts: told,
      });
    }
    return CARRY_ON;
  }
  const entries: TraceEntry[] = outer.length > start ? outer.splice(start) : [];
  const options: Fields = run.book.optionsOf(rule);
  const sentence = sentenceOf(stage, scope, frame);
  outer.push({ kind: 'rule', rule: id, sentence, at, ...(cite && { cite }), options, entries });
  run.entries = entries;
  const signal = stage.body(frame);
  run.entries = outer;
  return signal === STOP ? STOP : CARRY_ON;
}
