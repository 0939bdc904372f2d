import type { Fields, Value } from '../values/type.ts';
import { RETURN, type Signal, type Stepwise } from './frame.ts';
import { Refusal, type Mark } from './run.ts';

/**
 * A loop whose passes can be run in place, over and over, from saved states: an event's rules, the passes of a
 * `for`, or the timers of a wait. A pass may roll, ask, and start sequences of its own.
 */
export interface Sequence {
  /** Runs one pass from the present state. */
  advance(): void;
  save(): Snapshot;
  restore(snapshot: Snapshot): void;
  /** Within one sequence, snapshots with the same key have the same future. */
  key(snapshot: Snapshot): string;
}

export interface Snapshot {
  /** The loop is over: there is nothing to advance. */
  readonly done: boolean;
  /** Never falls. Advancing the least advanced states first lets the most of them merge. */
  readonly progress: number;
}

interface State extends Snapshot {
  readonly ending: Signal | Refusal | undefined;
  readonly mark: Mark;
  readonly slots: readonly Value[];
  readonly returned: Value;
  readonly steps: number;
  readonly timersFired: number;
}

/**
 * Makes an oracle's `sequence`. `drive` must leave the sequence in a state that is `done`, and the engine
 * carries on from there. A refusal is one more way to be done.
 */
export function sequenced(drive: (sequence: Sequence) => void): (loop: Stepwise) => Signal {
  return (loop) => {
    const { frame, live } = loop;
    const { run } = frame;
    const { frame: running, depth, origin } = run;
    const rule = running?.rule;
    let ending: State['ending'];

    drive({
      advance() {
        try {
          ending = loop.advance();
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          ending = error;
        }
      },
      save: (): State => ({
        done: ending !== undefined,
        progress: loop.position,
        ending,
        mark: run.mark(),
        slots: frame.slots.slice(0, live),
        returned: run.returned,
        steps: run.steps,
        timersFired: run.timersFired,
      }),
      restore(snapshot) {
        const state = snapshot as State;
        ending = state.ending;
        loop.position = state.progress;
        run.rewind(state.mark);
        state.slots.forEach((value, slot) => (frame.slots[slot] = value));
        run.returned = state.returned;
        run.steps = state.steps;
        run.timersFired = state.timersFired;
        // A pass that was cut short by a throw leaves these wherever it had got to.
        run.frame = running;
        run.depth = depth;
        run.origin = origin;
        if (running) running.rule = rule;
      },
      key(snapshot) {
        const state = snapshot as State;
        // Whatever a refused event changed is about to be undone.
        if (state.ending instanceof Refusal) return `refused ${state.ending.reason}`;
        const returned = state.ending === RETURN ? state.returned : null;
        let key = JSON.stringify([state.ending ?? null, state.done || state.progress, state.slots, returned]);
        state.mark.creatures.forEach((creature, index) => {
          const { source } = run.actors[index]!;
          if (creature !== source && textOf(creature) !== textOf(source))
            key += `${index}${textOf(creature)}`;
        });
        return key;
      },
    });

    if (ending instanceof Refusal) throw ending;
    if (ending === undefined) throw new Error('a sequence was left unfinished');
    return ending;
  };
}

const texts = new WeakMap<Fields, string>();

/** A creature is never changed once it is in a snapshot. */
function textOf(creature: Fields): string {
  let text = texts.get(creature);
  if (text === undefined) texts.set(creature, (text = JSON.stringify(creature)));
  return text;
}
