import { durationText, SECOND } from '../values/duration.ts';
import { fail, quote, within } from '../values/mistake.ts';
import type { Actor } from './actor.ts';
import { tryEmit } from './event.ts';
import { CARRY_ON, type Frame, type Signal } from './frame.ts';
import type { Machine } from './machine.ts';
import type { Run } from './run.ts';
import { engineState, type Timer } from './stored.ts';

export function timersOf(run: Run, actor: Actor): readonly Timer[] {
  const { timers } = engineState(actor.data);
  run.spend(timers.length);
  return timers;
}

/** They stay in the order set, which settles ties. If all count only seconds, ties are known now, and they are sorted. */
export function setTimers(run: Run, actor: Actor, timers: Timer[]): void {
  within(run.limits, 'list_length', timers.length);
  if (!timers.some(({ unit }) => unit)) timers.sort((a, b) => a.seconds! - b.seconds!);
  actor.write('_engine', { ...engineState(actor.data), timers });
}

/** A timer that came from a module which this ruleset lacks is kept, and stands still. */
export function isRunning({ event, unit = 'second' }: Timer, machine: Machine): boolean {
  return machine.events.has(event) && machine.lexicon.units.has(unit);
}

/**
 * Takes from each of the target's timers what `passed` says, if anything, and fires the first of those that has
 * run out. Gives a signal if none has.
 */
export function tick(
  frame: Frame,
  passed: (timer: Timer) => number | undefined,
  elapsed?: number,
): Signal | undefined {
  const { run, target } = frame;
  const { machine, origin, entries } = run;
  let due: Timer | undefined;
  let changed = false;
  const timers = timersOf(run, target).flatMap((timer) => {
    const amount = isRunning(timer, machine) ? passed(timer) : undefined;
    if (amount === undefined) return timer;
    changed = true;
    const key = timer.seconds === undefined ? 'count' : 'seconds';
    const left = Math.max(0, timer[key]! - amount);
    if (left > 0 || due) return { ...timer, [key]: left };
    due = timer;
    return [];
  });
  if (changed) setTimers(run, target, timers);
  if (!due) return CARRY_ON;

  const { call, issues } = machine.readCall(due.event, due.args);
  if (!call) fail('bad_timer', `in the timer \`${due.event}\`, ${issues[0]!.message}`);
  within(run.limits, 'timers_fired', ++run.fired, quote(due.event));
  run.origin = run.snapshot();
  tryEmit(run, machine.events.get(call.event)!, target, call.args);
  run.origin = origin;
  if (entries && elapsed !== undefined) {
    Object.assign(entries.at(-1)!, { elapsed: durationText({ count: elapsed, unit: SECOND }, run.lexicon) });
  }
  return undefined;
}
