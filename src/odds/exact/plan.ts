import type { Engine } from '../../interpret/engine.ts';
import { engineState } from '../../play/stored.ts';
import type { Reading, ScenarioStep } from '../../scenario/scenario.ts';
import { isUnsettled, openingReadings } from '../../scenario/settle.ts';
import { suppliesAny } from '../../scenario/supplied.ts';
import { allSteps, type Experiment } from '../experiment.ts';
import type { Fact } from './analysis/reach.ts';
import type { Routine } from './code/routine.ts';
import { type Question, Rules } from './code/rules.ts';
import { LAST_RESULT, OWN_RESULT, type Read, stepRoutine } from './code/steps.ts';
import type { Cell } from './state/cells.ts';

/** One of a scenario's outermost steps. */
export interface Stage {
  readonly step: ScenarioStep;
  readonly routine: Routine;
  /** Those of the report that are read as it ends. */
  readonly readings: readonly Reading[];
  /** Whether nothing after this stage reads the cell. It is one function for as long as that does not change. */
  readonly isForgotten: (cell: Cell) => boolean;
}

/** A sweep asks one question of the same rules many times over. */
const lastAsked = new WeakMap<Engine, { readonly key: string; readonly rules: Rules }>();

export function rulesFor({ engine, creatures, steps: outermost, report, policy }: Experiment): Rules {
  const steps = allSteps(outermost);
  const formulas = [...report, ...steps.flatMap(readingsOf)].map(({ query }) => query);
  const chosenBy = [...policy.values()].flatMap(({ query }) => query ?? []);
  const question: Question = {
    events: [...new Set(steps.flatMap((step) => (step.kind === 'event' ? step.event : [])))],
    timers: [
      ...new Set(
        Object.values(creatures).flatMap((each) => engineState(each).timers.map(({ event }) => event)),
      ),
    ],
    expressions: [...new Set([...formulas, ...chosenBy].map(({ value }) => value))],
    isScripted: steps.some(suppliesAny),
  };
  const key = JSON.stringify(question);
  if (lastAsked.get(engine)?.key !== key) lastAsked.set(engine, { key, rules: new Rules(engine, question) });
  return lastAsked.get(engine)!.rules;
}

/** Works backward, since something is worth keeping only if a later step or the report can read it. */
export function stagesOf({ steps, report, policy }: Experiment, { reach }: Rules, read: Read): Stage[] {
  const factsOf = (readings: readonly Pick<Reading, 'query'>[]): Iterable<Fact> =>
    reach.of(
      [],
      readings.map(({ query }) => query.value),
    );
  const forgetting =
    (later: ReadonlySet<Fact>): Stage['isForgotten'] =>
    ({ fields }) =>
      fields?.every((id) => !later.has(`read ${id}`)) ?? false;
  const choosing = [...factsOf([...policy.values()].flatMap(({ query }) => (query ? { query } : [])))];

  let later: ReadonlySet<Fact> = new Set(factsOf(report));
  let isForgotten = forgetting(later);
  let keepsResult = report.some(({ readsResult, after }) => readsResult && after === undefined);
  const stages = steps
    .flatMap((whole, place) =>
      targetByTarget(whole).map((step, part, { length }) => ({
        step,
        readings: part === length - 1 ? report.filter(({ after }) => after === place) : [],
      })),
    )
    .toReversed()
    .map(({ step, readings }) => {
      const outputs = [...(keepsResult ? [LAST_RESULT] : []), ...(readings.length > 0 ? [OWN_RESULT] : [])];
      const stage = { step, routine: stepRoutine(step, outputs, read), readings, isForgotten };
      keepsResult = stage.routine.live[stage.routine.entry]!.includes(LAST_RESULT);
      const inner = allSteps([step]);
      const events = inner.flatMap((each): Fact[] => (each.kind === 'event' ? [`event ${each.event}`] : []));
      const facts = [...events, ...factsOf(inner.flatMap(readingsOf)), ...choosing];
      if (facts.some((fact) => !later.has(fact)))
        isForgotten = forgetting((later = reach.from([...later, ...facts])));
      return stage;
    });
  return stages.reverse();
}

function readingsOf(step: ScenarioStep): Reading[] {
  return [
    ...openingReadings(step),
    ...(step.kind === 'repeat' ? [step.until ?? [], step.untilAtFirst ?? []].flat() : []),
  ];
}

/** Targets that share no list of dice or answers, and no expression, need not be followed together. */
function targetByTarget(step: ScenarioStep): ScenarioStep[] {
  if (step.kind === 'repeat' || suppliesAny(step) || isUnsettled(step)) return [step];
  return step.targets.map((target) => ({ ...step, targets: [target] }));
}
