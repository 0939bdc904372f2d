import { durationText, secondsText, type Duration } from '../values/duration.ts';
import { Mistake, within } from '../values/mistake.ts';
import type { Fields, Unit } from '../values/type.ts';
import type { Actor } from './actor.ts';
import { readCall } from './call.ts';
import { isError } from './errors.ts';
import { emit } from './event.ts';
import { CARRY_ON, drive, type Frame, type Signal } from './frame.ts';
import type { Rulebook } from './rulebook.ts';
import type { Run } from './run.ts';
import { engineState, type Timer } from './stored.ts';

export function newTimer(event: string, args: Fields, { count, unit }: Duration<number>): Timer {
  const left = unit.seconds === undefined ? { count } : { seconds: count * unit.seconds };
  return { event, args, ...left, ...((unit.every || !unit.seconds) && { unit: unit.name }) };
}

export function timersOf(run: Run, actor: Actor): readonly Timer[] {
  const { timers } = engineState(actor.data);
  run.spend(timers.length >> 1);
  return timers;
}

/** They stay in the order set, which settles ties. If all count only seconds, ties are known now, and they are sorted. */
export function setTimers(run: Run, actor: Actor, timers: Timer[]): void {
  within(run.limits, 'list_length', timers.length);
  if (timers.every(({ unit }) => unit === undefined)) timers.sort((a, b) => a.seconds! - b.seconds!);
  actor.write('_engine', { ...engineState(actor.data), timers });
}

/** A timer that came from a module which this ruleset lacks is kept, and stands still. */
function isRunning({ event, unit }: Timer, book: Rulebook): boolean {
  return book.eventTypes.has(event) && (unit === undefined || book.lexicon.units.has(unit));
}

/** Lets time pass for the frame's target, stopping to fire each timer as it falls due. */
export function passTime(frame: Frame, live: number, seconds: number): Signal {
  const { run, target } = frame;
  const counts = (timer: Timer): boolean => timer.seconds !== undefined && isRunning(timer, run.book);
  return drive({
    frame,
    live,
    position: 0,
    advance() {
      const timers = timersOf(run, target);
      if (!timers.some(counts)) return CARRY_ON;
      const passed = timers.reduce(
        (least, timer) => (counts(timer) ? Math.min(least, timer.seconds!) : least),
        seconds - this.position,
      );
      this.position += passed;
      const later = timers.map((timer) =>
        counts(timer) ? { ...timer, seconds: timer.seconds! - passed } : timer,
      );
      return fireFirst(frame, later, (timer) => counts(timer) && timer.seconds === 0, this.position);
    },
  });
}

/** Takes one unit off each timer in one of `units`, and fires those that run out. */
export function countEvent(frame: Frame, live: number, units: readonly Unit[]): Signal {
  const { run, target } = frame;
  const unitOf = (timer: Timer): Unit | undefined =>
    units.find(({ name }) => name === timer.unit && isRunning(timer, run.book));
  const timers = timersOf(run, target);
  if (!timers.some(unitOf)) return CARRY_ON;
  const later = timers.map((timer) => {
    const unit = unitOf(timer);
    if (!unit) return timer;
    if (timer.seconds === undefined) return { ...timer, count: Math.max(0, timer.count! - 1) };
    return { ...timer, seconds: Math.max(0, timer.seconds - (unit.seconds ?? 0)) };
  });
  setTimers(run, target, later);
  const isDue = (timer: Timer): boolean =>
    (timer.seconds ?? timer.count) === 0 && unitOf(timer) !== undefined;
  return drive({
    frame,
    live,
    position: 0,
    advance: () => fireFirst(frame, [...timersOf(run, target)], isDue),
  });
}

/** Stores the timers, less the first that is due, and fires that one. Gives a signal if none was due. */
function fireFirst(
  frame: Frame,
  timers: Timer[],
  isDue: (timer: Timer) => boolean,
  elapsed?: number,
): Signal | undefined {
  const { run, target } = frame;
  const index = timers.findIndex(isDue);
  const [due] = index < 0 ? [] : timers.splice(index, 1);
  setTimers(run, target, timers);
  if (!due) return CARRY_ON;
  if (++run.timersFired > run.limits.timers_fired) {
    frame.rule = undefined;
    throw new Mistake({
      code: 'limit',
      message: `timers such as \`${due.event}\` go past the \`timers_fired\` limit of ${run.limits.timers_fired}`,
    });
  }
  const { call, issues } = readCall(run.book, due.event, due.args);
  if (!call)
    throw new Mistake({
      code: 'bad_timer',
      message: `the timer \`${due.event}\` cannot fire: ${issues.find(isError)!.message}`,
    });
  const { origin, entries } = run;
  const traced = entries?.length ?? 0;
  run.origin = run.snapshot();
  emit(run, run.book.event(due.event), target, call, true);
  run.origin = origin;
  if (entries && elapsed !== undefined)
    Object.assign(entries[traced]!, { elapsed: secondsText(elapsed, run.book.lexicon) });
  return undefined;
}

/** A timer as people read it. */
export interface PendingTimer {
  readonly event: string;
  readonly args: Fields;
  /** A duration, such as `3 rounds`. */
  readonly remaining: string;
  /** False when the ruleset lacks its event or unit. */
  readonly running: boolean;
}

export function describeTimer(timer: Timer, book: Rulebook): PendingTimer {
  const { event, args, seconds, unit: name = '' } = timer;
  const unit = book.lexicon.units.get(name);
  const count = timer.count ?? seconds! / (unit?.seconds ?? 0);
  let remaining = seconds === undefined ? `${count} ${name}` : secondsText(seconds, book.lexicon);
  if (unit && Number.isInteger(count)) remaining = durationText({ count, unit }, book.lexicon);
  return { event, args, remaining, running: isRunning(timer, book) };
}
