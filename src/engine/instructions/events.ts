import type { TraceEntry } from '../../program/trace.ts';
import { equal, own } from '../../values/data.ts';
import type { Fields } from '../../values/type.ts';
import type { Actor } from '../actor.ts';
import { play, slotsFor, tryEmit } from '../event.ts';
import { CARRY_ON, drive, get, Refusal, type Closure, type Code } from '../frame.ts';
import type { Timer } from '../stored.ts';
import { isRunning, setTimers, tick, timersOf } from '../timers.ts';
import { fixed } from './operations.ts';

/** Events, timers, and what the user is told. */
export const EVENTS = {
  emit:
    (index: number, tried: boolean, wanted: boolean, actor: Code<Actor>, argsOf: Code<Fields>): Closure =>
    (frame) => {
      const { run } = frame;
      const plan = run.machine.book.events[index]!;
      const target = get(frame, actor);
      const args = get(frame, argsOf);
      if (tried) return tryEmit(run, plan, target, args);
      run.emitted.push({ event: plan.name, target: target.name, args, refused: false });
      const played = play(run, plan, target, slotsFor(plan, args));
      return wanted ? get(played, plan.result) : CARRY_ON;
    },
  trace:
    (entry: Code<TraceEntry>): Closure =>
    (frame) => (frame.run.entries?.push(get(frame, entry)), CARRY_ON),
  warn:
    (text: Code<string>): Closure =>
    (frame) => {
      frame.run.spend(10);
      frame.run.warnings.push({
        severity: 'warning',
        code: 'rule_warning',
        message: get(frame, text),
        ...frame.rule?.at,
      });
      return CARRY_ON;
    },
  refuse:
    (text: Code<string>): Closure =>
    (frame) => {
      // oxlint-disable-next-line typescript/only-throw-error -- see Refusal
      throw new Refusal(get(frame, text));
    },

  after:
    (event: string, delay: Code<string>, actor: Code<Actor>, argsOf: Code<Fields>): Closure =>
    (frame) => {
      const { run } = frame;
      const after = get(frame, delay);
      const { count, unit } = fixed(frame, after);
      const target = get(frame, actor);
      const args = get(frame, argsOf);
      const left = unit.seconds ? { seconds: count * unit.seconds } : { count };
      const others = timersOf(run, target).filter(
        (timer) => timer.event !== event || !equal(timer.args, args),
      );
      setTimers(run, target, [...others, { event, args, ...left, ...(unit.every && { unit: unit.name }) }]);
      run.entries?.push({ kind: 'timer', action: 'set', creature: target.name, event, after });
      return CARRY_ON;
    },
  /** With no `name`, the timers of every event. */
  cancel:
    (name: string | null, actor: Code<Actor>, argsOf: Code<Fields>): Closure =>
    (frame) => {
      const { run } = frame;
      const target = get(frame, actor);
      const wanted = get(frame, argsOf);
      const timers = timersOf(run, target);
      const kept = timers.filter(({ event, args }) => {
        const named = name ? event === name : run.machine.events.has(event);
        const cancelled = named && equal(args, { ...args, ...wanted });
        if (cancelled) run.entries?.push({ kind: 'timer', action: 'cancel', creature: target.name, event });
        return !cancelled;
      });
      if (kept.length < timers.length) setTimers(run, target, kept);
      return CARRY_ON;
    },
  /** Lets time pass for the target, stopping to fire each timer as it falls due. */
  pass_time:
    (live: number, secondsOf: Code<number>): Closure =>
    (frame) => {
      const seconds = get(frame, secondsOf);
      return drive(frame, live, (loop) => {
        let passed = seconds - loop.position;
        for (const timer of timersOf(frame.run, frame.target)) {
          if (timer.seconds! < passed && isRunning(timer, frame.run.machine)) passed = timer.seconds!;
        }
        return tick(
          frame,
          (timer) => (timer.seconds === undefined ? undefined : passed),
          (loop.position += passed),
        );
      });
    },
  /** Takes one unit off each timer in a unit that counts this event. `sizes` has what one of each unit comes to. */
  count_event:
    (live: number, sizes: Readonly<Record<string, number>>): Closure =>
    (frame) => {
      const sizeOf = ({ unit }: Timer): number | undefined => own(sizes, unit!);
      if (!timersOf(frame.run, frame.target).some(sizeOf)) return CARRY_ON;
      // Only the first pass takes anything off; the rest fire the timers that it left at 0.
      return drive(frame, live, (loop) => {
        const first = loop.position++ === 0;
        return tick(frame, (timer) => (first ? sizeOf(timer) : sizeOf(timer) && 0));
      });
    },
};
