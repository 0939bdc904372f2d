import type { Frame } from '../../../interpret/frame.ts';
import { positionOf } from '../../../load/diagnostics.ts';
import { locating } from '../../../scenario/findings.ts';
import { resultSeenBy } from '../../../scenario/readable.ts';
import { checkCertainPasses, isOver } from '../../../scenario/repeat.ts';
import type { EventStep, Reading, RepeatStep, ScenarioStep } from '../../../scenario/scenario.ts';
import { isUnsettled, openingReadings, settle } from '../../../scenario/settle.ts';
import { entering, leaving, suppliesAny } from '../../../scenario/supplied.ts';
import type { Fields, Value } from '../../../values/type.ts';
import { Assembler, DONE, type Instruction, type Routine } from './routine.ts';
import type { Rules } from './rules.ts';
import { runOf } from './run.ts';

/** A scenario's frame has the last event's result, and what is left to do of a step that has been settled. */
export const LAST_RESULT = 0;
const SETTLED = 1;
/** The result again, for what is read as the step ends. It stays none if the step is skipped. */
export const OWN_RESULT = 2;

type Settled = readonly [args: Fields, ...targets: string[]];

/** Works out a scenario's expression from the store. */
export type Read = (reading: Reading, frame: Frame) => Value;

export function readerFor(rules: Rules): Read {
  const readers = new Map<Reading['query'], (frame: Frame) => Value>();
  const readerOf = (reading: Reading): ((frame: Frame) => Value) => {
    const [query, seen] = [rules.query(reading.query), resultSeenBy(reading, rules.lexicon)];
    return ({ run, target, slots }) =>
      run.guard(() => query(run, target, [seen(slots[LAST_RESULT] as Fields) ?? null]));
  };
  return (reading, frame) => {
    if (!readers.has(reading.query)) readers.set(reading.query, readerOf(reading));
    return locating(reading.span, () => readers.get(reading.query)!(frame));
  };
}

/** One outermost step. `outputs` are the slots that outlast it. */
export function stepRoutine(outermost: ScenarioStep, outputs: readonly number[], read: Read): Routine {
  const code = new Assembler(positionOf(outermost.span), OWN_RESULT + 1);
  const add = (step: ScenarioStep, parts: Omit<Instruction, 'at'>): number =>
    code.add({ at: positionOf(step.span), ...parts });

  function addStep(next: number, step: ScenarioStep): number {
    const end = addSupplies(step, leaving, next);
    const start = addSupplies(
      step,
      entering,
      step.kind === 'event' ? addEvent(step, end) : addRepeat(step, end),
    );
    if (!isUnsettled(step)) return start;
    const execute = (frame: Frame): number => {
      const settled = settle(step, frame.run.game.lexicon, (reading) => read(reading, frame));
      if (settled?.kind === 'event') frame.slots[SETTLED] = [settled.call.args, ...settled.targets];
      return settled ? start : next;
    };
    return add(step, {
      reads: slotsRead(openingReadings(step)),
      writes: [SETTLED],
      next: [start, next],
      execute,
    });
  }

  function addSupplies(step: ScenarioStep, change: typeof entering, next: number): number {
    const execute = (frame: Frame): number => {
      const { oracle } = runOf(frame).host;
      oracle.supplied = change(step, oracle.supplied);
      return next;
    };
    return suppliesAny(step) ? add(step, { next: [next], execute }) : next;
  }

  function addEvent(step: EventStep, end: number): number {
    const playing = (next: number, reads: number[], callOf: (frame: Frame) => Settled): number =>
      add(step, {
        reads,
        writes: [LAST_RESULT, OWN_RESULT],
        forks: true,
        isOnly: 'try',
        next: [next],
        execute(frame) {
          const [run, [args, target]] = [runOf(frame), callOf(frame)];
          run.host.step = step.span;
          frame.slots[LAST_RESULT] = frame.slots[OWN_RESULT] = locating(step.span, () =>
            run.playOutermost({ ...step.call, args }, target!),
          );
          return next;
        },
      });
    if (!isUnsettled(step))
      return step.targets.reduceRight(
        (next, target) => playing(next, [], () => [step.call.args, target]),
        end,
      );

    let first = 0;
    code.addLoop((foot) => {
      first = playing(foot, [SETTLED], ({ slots }) => slots[SETTLED] as Settled);
      const execute = ({ slots }: Frame): number => {
        const left = (slots[SETTLED] = (slots[SETTLED] as Settled).toSpliced(1, 1));
        return left.length > 1 ? first : end;
      };
      const at = positionOf(step.span);
      return { at, reads: [SETTLED], writes: [SETTLED], gathers: true, next: [first, end], execute };
    });
    return first;
  }

  function addRepeat(step: RepeatStep, exit: number): number {
    const { until, untilAtFirst, times = Infinity } = step;
    const addTest = (head: number, isFirst: boolean): number => {
      const test = isFirst ? untilAtFirst : until;
      const execute = (frame: Frame): number => {
        if (!isFirst) return test && read(test, frame) === true ? exit : head;
        checkCertainPasses(step, frame.run.limits);
        return isOver(step, 0, (reading) => read(reading, frame)) ? exit : head;
      };
      return add(step, { reads: slotsRead([test]), next: [head, exit], execute });
    };
    const addBody = (foot: number): number => step.steps.reduceRight(addStep, foot);
    return code.addRepeat(positionOf(step.span), { exit, times, step }, addBody, addTest);
  }

  return code.finish(addStep(DONE, outermost), outputs);
}

function slotsRead(readings: readonly (Reading | undefined)[]): number[] {
  return readings.some((reading) => reading?.readsResult) ? [LAST_RESULT] : [];
}
