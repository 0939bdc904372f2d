import type { Creature, Creatures } from '../play/stored.ts';
import type { Engine } from '../interpret/engine.ts';
import { CalledOff, type Step } from '../play/machine.ts';
import type { Answerer } from '../play/answers/answerer.ts';
import type { Oracle } from '../play/answers/oracle.ts';
import type { Fields, Value } from '../values/type.ts';
import { locating } from './findings.ts';
import { checkCertainPasses, isOver, RepeatBudget } from './repeat.ts';
import type { EventStep, Reading, RepeatStep, ScenarioStep, WrittenSupply } from './scenario.ts';
import { settle } from './settle.ts';
import { entering, leaving, suppliesAny } from './supplied.ts';

/** Where one play stands. It is changed in place, so that an event costs the same however many creatures there are. */
export class PlayState {
  readonly creatures: Record<string, Creature>;
  /** Of the last event. */
  result: Fields | undefined;

  constructor(creatures: Creatures) {
    this.creatures = Object.assign(Object.create(null) as Creatures, creatures);
  }

  /** With the same names as before. */
  startAgain(creatures: Creatures): void {
    Object.assign(this.creatures, creatures);
    this.result = undefined;
  }

  /** Throws a `HouseruleError` if the expression cannot be worked out, as when it divides by 0. */
  read(reading: Reading): Value {
    return this.readWith(reading, this.result);
  }

  readWith({ span, read }: Reading, result: Fields | undefined): Value {
    return locating(span, () => read(this.creatures, result));
  }
}

/** Hears what happens as steps run. `pass` is that of the innermost `repeat`, from 1. */
export interface StepListener {
  /** The step has its targets and arguments worked out. */
  onEventBegin?(step: EventStep, pass?: number): void;
  /** The state does not have the event's changes yet. */
  onEvent(step: EventStep, target: string, done: Step, pass?: number): void;
  /** Gives the event that a routine at a standstill is to count as. Without this, that is an error. */
  onCalledOff?(error: CalledOff, step: EventStep): Step;
  /** A `repeat` begins. The function that this gives is called before each pass, and when it is over. */
  onRepeat?(step: RepeatStep): (passes: number, over: boolean) => void;
  /** The step's own `dice` and `answers` are still in place. */
  onStepEnd?(step: ScenarioStep, pass?: number): void;
}

interface RunContext {
  readonly engine: Engine;
  readonly answerer: Answerer<WrittenSupply>;
  /** Stands between the rules and the answerer. */
  readonly oracle?: Oracle;
  readonly listener: StepListener;
  readonly trace?: boolean | 'why';
}

/** Runs one outermost step, for a play that is told and for each play of a simulation alike. */
export function runStep(outermost: ScenarioStep, state: PlayState, context: RunContext): void {
  const { engine, answerer, oracle = answerer, listener, trace } = context;
  const budget = new RepeatBudget(engine.limits);

  function read(reading: Reading): Value {
    budget.chargeForEvent(1 + reading.query.cost);
    return state.read(reading);
  }

  function run(written: ScenarioStep, pass?: number): void {
    const step = settle(written, engine.lexicon, read);
    if (!step) return;
    if (suppliesAny(step)) answerer.supplied = entering(step, answerer.supplied);
    if (step.kind === 'repeat') runRepeat(step);
    else for (const target of step.targets) runEvent(step, target, pass);
    listener.onStepEnd?.(written, pass);
    if (suppliesAny(step)) answerer.supplied = leaving(step, answerer.supplied);
  }

  function runRepeat(step: RepeatStep): void {
    checkCertainPasses(step, engine.limits);
    const onTest = listener.onRepeat?.(step);
    for (let passes = 0; ; passes++) {
      const over = isOver(step, passes, (until) => state.read(until));
      onTest?.(passes, over);
      if (over) return;
      budget.chargeForPass(step, () => step.steps.forEach((inner) => run(inner, passes + 1)));
    }
  }

  function runEvent(step: EventStep, target: string, pass?: number): void {
    listener.onEventBegin?.(step, pass);
    const done = locating(step.span, () => {
      try {
        return engine.step(state.creatures, step.call, target, oracle, trace);
      } catch (error) {
        if (error instanceof CalledOff && listener.onCalledOff) return listener.onCalledOff(error, step);
        throw error;
      }
    });
    listener.onEvent(step, target, done, pass);
    Object.assign(state.creatures, done.changed);
    state.result = done.result;
    budget.chargeForEvent(done.steps);
  }

  run(outermost);
}
