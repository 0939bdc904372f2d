import type { Span } from '../../grammar/source.ts';
import type { Diagnostic } from '../program/diagnostic.ts';
import { diagnosticsAt } from '../scenario/findings.ts';
import type { RepeatStep, Scenario, ScenarioStep } from '../scenario/scenario.ts';

/** As much of a scenario as its odds depend on. */
export type Experiment = Pick<
  Scenario,
  'name' | 'engine' | 'seed' | 'creatures' | 'steps' | 'report' | 'policy'
>;

const MOST_WARNINGS = 20;

/** With no `report`, it asks about whatever the scenario expects odds of. */
export function experimentOf(scenario: Scenario): Experiment {
  const { report, expectOdds } = scenario;
  return report.length > 0 ? scenario : { ...scenario, report: expectOdds.map(({ reading }) => reading) };
}

/** Every step at any depth, in the order written. */
export function allSteps(steps: readonly ScenarioStep[]): ScenarioStep[] {
  return steps.flatMap((step) => (step.kind === 'repeat' ? [step, ...allSteps(step.steps)] : step));
}

/** Those whose number of passes is in doubt. */
export function openRepeats(steps: readonly ScenarioStep[]): RepeatStep[] {
  return allSteps(steps).filter(
    (step): step is RepeatStep => step.kind === 'repeat' && step.until !== undefined,
  );
}

/** The rules' warnings, by message. Thousands of plays repeat them, so each is kept once, and only the first few. */
export class Warnings {
  readonly #kept = new Map<string, Diagnostic>();

  add(warnings: readonly Diagnostic[], span?: Span): void {
    for (const warning of warnings) {
      if (this.#kept.size >= MOST_WARNINGS || this.#kept.has(warning.message)) continue;
      this.#kept.set(warning.message, span ? diagnosticsAt(span, [warning])[0]! : warning);
    }
  }

  get all(): Diagnostic[] {
    return [...this.#kept.values()];
  }
}
