import { type Diagnostic, HouseruleError } from '../../src/program/diagnostic.ts';
import { prepareScenario } from '../../src/scenario/prepare.ts';
import type { Scenario } from '../../src/scenario/scenario.ts';
import { resolverFor, scenarioFileOf, scenarioOf } from '../work/files.ts';
import { withFile, type Work } from '../work/work.ts';
import { type Card, cardOf } from './card.ts';
import { type Playback, playBack } from './playback.ts';

/** A work with no errors, played to the end of its log. */
export interface Table extends Playback {
  readonly work: Work;
  readonly scenario: Scenario;
  /** For the first creatures only, if there is a crowd. */
  readonly cards: readonly Card[];
  /** Why a card could not be drawn, as when a derived value divides by 0. */
  readonly faults: readonly Diagnostic[];
}

/** Which parts of the table are as the files now say. */
export type Standing = 'current' | 'old_rules' | 'old_table';

const MOST_CARDS = 60;

export function setTable(work: Work): Table | undefined {
  const located = scenarioOf(work);
  const scenario = located && prepareScenario(located, { resolve: resolverFor(work.files) }).scenario;
  if (!scenario) return undefined;
  const playback = playBack(scenario);
  const faults: Diagnostic[] = [];
  const cards = Object.keys(playback.creatures)
    .slice(0, MOST_CARDS)
    .map((name): Card => {
      try {
        if (faults.length === 0) return cardOf(name, playback.creatures, scenario.engine);
      } catch (error) {
        if (!(error instanceof HouseruleError)) throw error;
        faults.push(...error.diagnostics);
      }
      return { name, title: name, features: [], timers: [], details: [] };
    });
  return { ...playback, work, scenario, cards, faults };
}

/** While the rules have errors the last good ones stay in use, and play goes on under them. */
export function bestTable(
  work: Work,
  good: Work | undefined,
): { table?: Table | undefined; standing: Standing } {
  const current = setTable(work);
  if (current) return { table: current, standing: 'current' };
  const { scenario, document } = work;
  const underOldRules =
    good && setTable(withFile({ ...good, scenario, document }, scenario, scenarioFileOf(work).text));
  if (underOldRules) return { table: underOldRules, standing: 'old_rules' };
  return { table: good && setTable(good), standing: 'old_table' };
}
