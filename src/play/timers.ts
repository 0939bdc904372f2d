import { copy, equal, own } from '../values/data.ts';
import { durationText, fixedDuration, inSeconds, SECOND } from '../values/duration.ts';
import { fail, quote, within } from '../values/fail.ts';
import type { Fields } from '../values/type.ts';
import type { Actor } from './actor.ts';
import { readCall } from './door/read-call.ts';
import { consider, tryEmit } from './events.ts';
import type { Game, Run } from './run.ts';
import { engineState, type Timer } from './stored.ts';

/** Starts a timer, in place of any that has the same event and arguments. */
export function setTimer(
  run: Run,
  after: string,
  event: string,
  target: Actor,
  args: Fields,
  repeats?: true,
): void {
  const { count, unit } = fixedDuration(after, run.game.lexicon);
  const left = unit.seconds ? { seconds: count * unit.seconds } : { count };
  if (repeats && count === 0)
    fail('bad_duration', `the timer \`${event}\` cannot repeat with no time between`);
  const every = repeats && { every: left.seconds ?? count };
  const timer = {
    event,
    args: copy(args) as Fields,
    ...left,
    ...(unit.every && { unit: unit.name }),
    ...every,
  };
  const others = timersOf(run, target).filter((other) => other.event !== event || !equal(other.args, args));
  keepTimers(run, target, [...others, timer]);
  run.tracer?.add({
    kind: 'timer',
    action: 'set',
    creature: target.name,
    event,
    after,
    ...(repeats && { repeats }),
  });
}

/** Cancels the timers of the event, or with none of every event, that agree with all that is `wanted`. */
export function cancelTimers(run: Run, name: string | null, target: Actor, wanted: Fields): void {
  const timers = timersOf(run, target);
  const kept = timers.filter(({ event, args }) => {
    const named = name === null ? run.game.events.has(event) : event === name;
    const cancelled = named && equal(args, { ...args, ...wanted });
    if (cancelled) run.tracer?.add({ kind: 'timer', action: 'cancel', creature: target.name, event });
    return !cancelled;
  });
  if (kept.length < timers.length) keepTimers(run, target, kept);
}

/** Lets time pass for the target, stopping to fire each timer as it falls due. */
export function passTime(run: Run, target: Actor, duration: string): void {
  consider(run, undefined);
  let elapsed: number | undefined = 0;
  while (elapsed !== undefined) elapsed = passOnce(run, target, duration, elapsed);
}

/** Goes on to the next timer, and gives the seconds that have then elapsed; or to the end, and gives nothing. */
export function passOnce(run: Run, target: Actor, duration: string, elapsed: number): number | undefined {
  let passed = inSeconds(fixedDuration(duration, run.game.lexicon)) - elapsed;
  for (const timer of timersOf(run, target)) {
    if (timer.seconds !== undefined && timer.seconds < passed && isRunning(timer, run.game))
      passed = timer.seconds;
  }
  const now = elapsed + passed;
  return tick(run, target, (timer) => (timer.seconds === undefined ? undefined : passed), now)
    ? now
    : undefined;
}

/** Takes one unit off each timer in a unit that counts this event. `sizes` has what one of each such unit comes to. */
export function countEvent(run: Run, target: Actor, sizes: Readonly<Record<string, number>>): void {
  consider(run, undefined);
  let fired = engineState(target.data).timers.length > 0 ? 0 : undefined;
  while (fired !== undefined) fired = countOnce(run, target, sizes, fired);
}

/** Fires the next timer, and gives how many have then fired. Only before the first is anything taken off. */
export function countOnce(
  run: Run,
  target: Actor,
  sizes: Readonly<Record<string, number>>,
  fired: number,
): number | undefined {
  const sizeOf = ({ unit }: Timer): number | undefined => (unit === undefined ? unit : own(sizes, unit));
  if (fired === 0 && !timersOf(run, target).some(sizeOf)) return undefined;
  return tick(run, target, (timer) => (fired === 0 ? sizeOf(timer) : sizeOf(timer) && 0))
    ? fired + 1
    : undefined;
}

/** A timer that came from a module which this ruleset lacks is kept, and stands still. */
export function isRunning({ event, unit = 'second' }: Timer, { events, lexicon }: Game): boolean {
  return events.has(event) && lexicon.units.has(unit);
}

function timersOf(run: Run, actor: Actor): readonly Timer[] {
  const { timers } = engineState(actor.data);
  run.spend(timers.length);
  return timers;
}

/** They stay in the order set, which settles ties. If all count only seconds, ties are known now, and they are sorted. */
function keepTimers(run: Run, actor: Actor, timers: Timer[]): void {
  within(run.limits, 'list_length', timers.length);
  if (!timers.some(({ unit }) => unit)) timers.sort((a, b) => a.seconds! - b.seconds!);
  actor.draft()._engine = { ...engineState(actor.data), timers };
}

/**
 * Takes from each of the target's timers what `passed` says, if anything, and fires the first of those that has
 * run out. One that repeats is set again first, so that its event can cancel it. Says whether any fired.
 */
function tick(
  run: Run,
  target: Actor,
  passed: (timer: Timer) => number | undefined,
  elapsed?: number,
): boolean {
  let due: Timer | undefined;
  let changed = false;
  const timers: Timer[] = [];
  for (const timer of timersOf(run, target)) {
    const amount = isRunning(timer, run.game) ? passed(timer) : undefined;
    if (amount === undefined) {
      timers.push(timer);
      continue;
    }
    changed = true;
    const key = measureOf(timer);
    const left = Math.max(0, timer[key]! - amount);
    if (left > 0 || due) timers.push({ ...timer, [key]: left });
    else due = timer;
  }
  if (due?.every) timers.push({ ...due, [measureOf(due)]: due.every });
  if (changed) keepTimers(run, target, timers);
  if (!due) return false;
  fireTimer(run, target, due);
  if (elapsed !== undefined)
    run.tracer?.noteElapsed(durationText({ count: elapsed, unit: SECOND }, run.game.lexicon));
  return true;
}

function measureOf({ seconds }: Timer): 'count' | 'seconds' {
  return seconds === undefined ? 'count' : 'seconds';
}

/** Its arguments were stored with the creature, perhaps under other rules, so they are read like a host's. */
function fireTimer(run: Run, target: Actor, { event, args }: Timer): void {
  const { game, origin } = run;
  const { call, diagnostics } = readCall(game, event, args);
  if (!call) fail('bad_timer', `in the timer \`${event}\`, ${diagnostics[0]!.message}`);
  within(run.limits, 'timers_fired', ++run.timersFired, quote(event));
  run.origin = run.snapshot();
  tryEmit(run, game.events.get(call.event)!.code, target, call.args);
  run.origin = origin;
}
