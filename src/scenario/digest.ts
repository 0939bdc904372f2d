/** What the ruleset has to say of a scenario's odds, through the events in its steps. */
import type { Engine } from '../interpret/engine.ts';
import { constant } from '../lower/fold.ts';
import type { Creatures } from '../play/stored.ts';
import type { Expression, Formula } from '../program/code.ts';
import { type DigestGroup, EACH } from '../program/program.ts';
import { mapExpression } from '../program/visit.ts';
import { glossaryOf } from '../story/glossary.ts';
import { nameOf } from '../story/names.ts';
import { phrase } from '../story/phrases.ts';
import { capitalized } from '../story/wording.ts';
import { quote } from '../values/fail.ts';
import { showValue } from '../values/show.ts';
import type { Type, Value } from '../values/type.ts';
import type { Readings } from './readings.ts';
import type { EventStep, Reading, Scenario, ScenarioStep } from './scenario.ts';

const EACH_SLOT = 1;

function eventSteps(steps: readonly ScenarioStep[]): EventStep[] {
  return steps.flatMap((step) => (step.kind === 'repeat' ? eventSteps(step.steps) : step));
}

type Digested = Pick<Scenario, 'steps' | 'engine' | 'digest'>;

export function caveatsOf(scenario: Digested): string[] {
  const { events } = glossaryOf(scenario.engine.program);
  const declared = eventSteps(scenario.steps).flatMap(({ event }) => events.get(event)!.caveats ?? []);
  return [...gapsInDigest(scenario), ...new Set(declared)];
}

/** What a reader of the digest could not tell about the results that it reads. */
function gapsInDigest({ steps, engine, digest }: Digested): string[] {
  if (digest.length === 0) return [];
  const { event: name } = lastDigested(steps, engine)!;
  const places = placesOf(name, steps);
  if (places) {
    const maySkip = places.some((place) => steps[place]!.condition);
    return maySkip ? [`Where a ${quote(name)} is skipped, its results count as none or 0.`] : [];
  }
  const last = eventSteps(steps).at(-1)!.event;
  if (last !== name)
    return [`The result of ${quote(name)} is left out, since ${quote(last)} comes after it.`];
  const headings = digest.filter(({ readsResult }) => readsResult).map(({ source }) => source);
  return headings.length > 0 ? [`These are of the last ${quote(name)} alone: ${headings.join(', ')}.`] : [];
}

/**
 * That of the last event that has one. The reports that read its result are made for each step with that event, and
 * if there are several, they follow those of the whole scenario. Within a `repeat`, only the last result is there to read.
 */
export function digestOf(
  { steps, creatures, engine }: { steps: readonly ScenarioStep[]; creatures: Creatures; engine: Engine },
  readings: Readings,
): Reading[] {
  const step = lastDigested(steps, engine);
  if (!step) return [];
  const all = glossaryOf(engine.program)
    .events.get(step.event)!
    .digest!.flatMap((group) => reportsOf(group, creatures, engine))
    .map(({ heading, formula }) => readings.readingOf(formula, heading, step.span, step.event));
  const atEnd = all.filter(({ readsResult }) => !readsResult);
  const places = placesOf(step.event, steps);
  if (!places) return eventSteps(steps).at(-1) === step ? all : atEnd;
  if (places.length === 1)
    return all.map((each) => (each.readsResult ? { ...each, after: places[0] } : each));
  const { lexicon } = engine;
  const event = capitalized(lexicon.word(step.event));
  const ofResult = all.filter(({ readsResult }) => readsResult);
  return [
    ...atEnd,
    ...places.flatMap((after, nth) =>
      ofResult.map((each) => ({
        ...each,
        after,
        source: phrase(lexicon, 'digest.nth', { event, number: nth + 1, heading: each.source }),
      })),
    ),
  ];
}

function lastDigested(steps: readonly ScenarioStep[], engine: Engine): EventStep | undefined {
  const { events } = glossaryOf(engine.program);
  return eventSteps(steps).findLast(({ event }) => events.get(event)!.digest);
}

/** Where the steps with this event stand. Nothing, if any is within a `repeat`. */
function placesOf(name: string, steps: readonly ScenarioStep[]): number[] | undefined {
  const places = steps.flatMap((step, place) => (step.kind === 'event' && step.event === name ? place : []));
  return places.length === eventSteps(steps).filter(({ event }) => event === name).length
    ? places
    : undefined;
}

/** `each` is worked out from the creatures as they start. */
function reportsOf(
  { each, reports }: DigestGroup,
  creatures: Creatures,
  engine: Engine,
): DigestGroup['reports'] {
  if (!each) return reports;
  const type = (each.value.type as { readonly of: Type }).of;
  const items = engine.query(each)(creatures) as readonly Value[];
  const shown = (item: Value): string =>
    type.kind === 'creature'
      ? nameOf(item as string, creatures)
      : showValue(item, type, engine.lexicon.original);
  return reports.flatMap(({ heading, formula }) =>
    items.map((item) => ({
      heading: heading.split(EACH).join(shown(item)),
      formula: forItem(formula, item),
    })),
  );
}

function forItem(formula: Formula, item: Value): Formula {
  const rewrite = (node: Expression): Expression =>
    node.op === 'local' && node.slot === EACH_SLOT ? constant(node, item) : mapExpression(node, rewrite);
  return { ...formula, value: rewrite(formula.value) };
}
