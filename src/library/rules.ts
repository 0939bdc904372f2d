import type { Call, Creature, Creatures, Engine, PendingTimer, Step } from '../engine/engine.ts';
import { diagnose, isError, reject } from '../engine/errors.ts';
import { HouseruleError, type Diagnostic } from '../program/diagnostic.ts';
import type { Program } from '../program/program.ts';
import type { Reason } from '../program/trace.ts';
import { isData, isList, type Data } from '../values/data.ts';
import type { Issue } from '../values/issue.ts';
import { Answers, Pause } from './answers.ts';
import type {
  AnyRuleset,
  ApplyOptions,
  Done,
  EventData,
  EventName,
  Outcome,
  ReadOptions,
  RulesetTypes,
} from './types.ts';

/** An event that has been checked once, to apply any number of times. As JSON, it is the event as written. */
export class PreparedEvent<Name extends string = string> {
  readonly name: Name;
  readonly target: string | readonly string[] | undefined;
  readonly warnings: readonly Diagnostic[];
  readonly #engine: Engine;
  readonly #call: Call;
  readonly #data: unknown;

  constructor(engine: Engine, data: unknown, options: ReadOptions) {
    const entries =
      typeof data === 'string' ? [[data, {}] as const] : isData(data) ? Object.entries(data) : [];
    if (entries.length !== 1)
      reject('bad_event', 'an event is a name, or a map from one name to its parameters');
    const [name, given] = entries[0]!;
    const { target, ...args } = isData(given) ? given : ({} as Data);
    if (
      target !== undefined &&
      !(isList(target) ? target : [target]).every((each) => typeof each === 'string')
    ) {
      reject('bad_event', "`target` is a creature's name, or a list of names");
    }
    const { call, issues } = engine.readCall(name, isData(given) ? args : given);
    this.warnings = settle(issues, options);
    this.name = call!.event as Name;
    this.target = target as string | undefined;
    this.#engine = engine;
    this.#call = call!;
    this.#data = data;
  }

  toJSON(): unknown {
    return this.#data;
  }

  /** The event as this engine reads it. */
  static for(engine: Engine, event: unknown): PreparedEvent {
    if (!(event instanceof PreparedEvent)) return new PreparedEvent(engine, event, NO_OPTIONS);
    return event.#engine === engine ? event : new PreparedEvent(engine, event.#data, NO_OPTIONS);
  }

  static call(event: PreparedEvent): Call {
    return event.#call;
  }
}

const NO_OPTIONS = {};

/** Throws for errors, and gives the warnings. */
function settle(issues: readonly Issue[], { strict, warnings }: ReadOptions): Diagnostic[] {
  const diagnostics = issues.map((issue) => diagnose(strict ? { ...issue, severity: 'error' } : issue));
  if (diagnostics.some(isError)) throw new HouseruleError(diagnostics);
  warnings?.push(...diagnostics);
  return diagnostics;
}

type ByName<T> = Readonly<Record<string, T>>;

/** A ruleset, ready to play. No method changes its arguments, and each throws only `HouseruleError`. */
export class Rules<T extends RulesetTypes = AnyRuleset> {
  /** The checked ruleset, as plain data. */
  readonly program: Program;
  protected readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
    this.program = engine.program;
  }

  /** Checks a creature and fills in its defaults. */
  creature(data: T['input'], options: ReadOptions = NO_OPTIONS): T['creature'] {
    const { creature, issues } = this.engine.readCreature(data);
    settle(issues, options);
    return creature!;
  }

  event<Name extends EventName<T>>(
    data: EventData<T, Name>,
    options: ReadOptions = NO_OPTIONS,
  ): PreparedEvent<Name> {
    return new PreparedEvent(this.engine, data, options);
  }

  apply<Name extends EventName<T>>(
    creatures: ByName<T['creature']>,
    event: PreparedEvent<Name> | EventData<T, Name>,
    options: ApplyOptions = NO_OPTIONS,
  ): Outcome<T['creature'], T['events'][Name]['result']> {
    const { engine } = this;
    const prepared = PreparedEvent.for(engine, event);
    const { seed, answers, dice, choices, roll } = options;
    if (!isData(creatures)) reject('wrong_type', 'the creatures must be a map from names to creatures');
    if (seed !== undefined && !Number.isSafeInteger(seed))
      reject('wrong_type', '`seed` must be a whole number');
    if (!isListIfAny(answers) || !isListIfAny(dice) || !isListIfAny(choices)) {
      reject('wrong_type', '`answers`, `dice` and `choices` must be lists');
    }
    // A seeded call pauses only for choices, so that is what its answers most likely are.
    if (seed !== undefined && answers?.length && !roll) {
      const oracle = new Answers(options, engine.lexicon, true);
      try {
        const outcome = play(engine, creatures as Creatures, prepared, oracle, options);
        if (oracle.answersLeft === 0) return outcome;
      } catch (error) {
        const { code } = (error as Partial<HouseruleError>).diagnostics?.[0] ?? {};
        if (!code || (oracle.answersLeft === 0 && code !== 'bad_answer')) throw error;
      }
    }
    return play(
      engine,
      creatures as Creatures,
      prepared,
      new Answers(options, engine.lexicon, false),
      options,
    );
  }

  /** The creature with its derived values. `others` is for rules that look at other creatures. */
  view(creature: T['creature'], others?: ByName<T['creature']>): T['view'] {
    return this.engine.view(creature as Creature, others as Creatures);
  }

  /** The rules that made a derived value what it is. */
  explain(creature: T['creature'], derived: string, others?: ByName<T['creature']>): Reason[] {
    return this.engine.explain(creature as Creature, derived, others as Creatures);
  }

  timers(creature: T['creature']): PendingTimer[] {
    return this.engine.timers(creature as Creature);
  }
}

function isListIfAny(data: unknown): boolean {
  return data === undefined || isList(data);
}

function soleName(creatures: Creatures): string {
  const names = Object.keys(creatures);
  return names.length === 1
    ? names[0]!
    : reject('no_target', `there are ${names.length} creatures, so the event needs a \`target\``);
}

function play(
  engine: Engine,
  given: Creatures,
  event: PreparedEvent,
  oracle: Answers,
  { trace }: ApplyOptions,
): Outcome {
  const { target = soleName(given) } = event;
  const call = PreparedEvent.call(event);
  const creatures = { ...given };
  let step: Pick<Step, 'result' | 'emitted' | 'warnings' | 'trace'>;
  let results: Done['results'];

  function stepOn(name: string): Step {
    const taken = engine.step(creatures, call, name, oracle, trace);
    for (const changed in taken.changed) creatures[changed] = taken.changed[changed]!;
    return taken;
  }

  try {
    if (typeof target === 'string') step = stepOn(target);
    else {
      const steps = target.map(stepOn);
      results = steps.map(({ result }) => result);
      step = {
        result: results.at(-1) ?? { refused: false },
        emitted: steps.flatMap(({ emitted }) => emitted),
        warnings: steps.flatMap(({ warnings }) => warnings),
        trace: steps.flatMap((each) => each.trace ?? []),
      };
    }
  } catch (error) {
    if (!(error instanceof Pause)) throw error;
    return {
      status: 'needs',
      request: error.request,
      ...(oracle.transcript && { answers: oracle.transcript }),
    };
  }

  const { result, emitted } = step;
  const { faces, leftOver, nextSeed } = oracle;
  let { warnings } = step;
  if (event.warnings.length > 0) warnings = [...event.warnings, ...warnings];
  if (leftOver > 0) {
    const message = `the rules did not ask for ${leftOver} of the dice and answers given`;
    warnings = [...warnings, { severity: 'warning', code: 'left_over', message }];
  }
  const done: Done = {
    status: 'done',
    creatures,
    result,
    dice: faces,
    emitted,
    warnings,
    next_seed: nextSeed,
  };
  if (results) Object.assign(done, { results });
  if (trace) Object.assign(done, { trace: step.trace });
  return done;
}
