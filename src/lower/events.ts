import { inputOf } from '../play/schema.ts';
import type { Binding } from '../program/code.ts';
import type { EventType, Handler, Program } from '../program/program.ts';
import type { Fields } from '../values/type.ts';
import { constantOf } from './fold.ts';
import { isInert } from './inert.ts';

/** One thing that an event does: a rule, or the engine's own work with timers. */
export type Stage =
  | { readonly kind: 'rule'; readonly handler: Handler }
  /** `sizes` has what one of each unit that counts this event comes to. */
  | { readonly kind: 'count_event'; readonly sizes: Readonly<Record<string, number>> }
  | { readonly kind: 'pass_time' };

/** In the order that they run. Timers count an event before its rules, and time passes after the `pass` phase of a wait. */
export function stagesOfEvent({ name, phases, handlers }: EventType, { units }: Program): Stage[] {
  const stages: Stage[] = handlers.map((handler) => ({ kind: 'rule', handler }));
  if (name === 'wait') {
    const early = phases.slice(0, phases.indexOf('pass') + 1);
    const place = handlers.findLastIndex(({ phase }) => early.includes(phase!)) + 1;
    stages.splice(place, 0, { kind: 'pass_time' });
  }
  const counting = units.filter(({ every }) => every === name);
  const sizes = Object.fromEntries(counting.map((unit) => [unit.name, unit.seconds ?? 1]));
  return counting.length > 0 ? [{ kind: 'count_event', sizes }, ...stages] : stages;
}

/** Whether it can neither fire nor fail, and so is only for a trace to tell of. */
export function isSwitchedOff({ conditions }: Handler): boolean {
  const tests = conditions.map(({ test }) => test);
  return tests.some((test) => constantOf(test) === false) && tests.every(isInert);
}

/** The keys of the arguments that a rule gives an event, in the event's order, with the constant defaults filled in. */
export function blankArguments({ takes }: EventType, given: readonly Binding[]): Fields {
  const present = takes
    .map(inputOf)
    .filter((take) => take.default !== undefined || given.some(({ name }) => name === take.name));
  return Object.fromEntries(present.map((take) => [take.name, take.default ?? null]));
}
