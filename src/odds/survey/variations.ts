import type { SourceDiagnostic } from '../../../grammar/source.ts';
import { readYaml, sourceFromData } from '../../load/file.ts';
import { type Diagnostic, HouseruleError } from '../../program/diagnostic.ts';
import { DEFAULT_LIMITS } from '../../program/limits.ts';
import { allowsCopies, COPIES } from '../../scenario/copies.ts';
import { type PrepareSettings, prepareScenario } from '../../scenario/prepare.ts';
import type { ChangeSource } from '../../scenario/ruleset.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { unknownName } from '../../values/hints.ts';
import { quote } from '../../values/fail.ts';
import { keysOf } from '../../values/read.ts';
import type { Type } from '../../values/type.ts';
import { allSteps } from '../experiment.ts';
import { keyOf } from '../order.ts';
import type { Baseline } from './baselines.ts';
import { pointsOf, type Sweep } from './sweep.ts';

/** Gives the settings under which a scenario has one value changed. */
type Setter = (settings: PrepareSettings, value: unknown) => PrepareSettings;

export interface SweepPoint {
  /** One from each sweep. */
  readonly values: readonly unknown[];
  /** One from each baseline. */
  readonly scenarios: readonly Scenario[];
}

/** Throws a `HouseruleError` for a name that means nothing under any of the baselines. */
export function checkSweepNames(baselines: readonly Baseline[], sweeps: readonly Sweep[]): void {
  const setters = baselines.map(({ scenario }) => settersOf(scenario, sweeps));
  for (const { name } of sweeps) {
    if (setters.some((known) => known.has(name))) continue;
    const message = `${quote(name)} is not a creature's field, an option, or a parameter of one of the steps`;
    const names = new Set(setters.flatMap((known) => [...known.keys()]));
    const inFull = [...names].filter((full) => full.endsWith(`.${name}`) && !full.startsWith('option.'));
    const { code, hint } = unknownName('name', name, inFull.length > 0 ? inFull : names, message);
    const forms = 'write `CREATURE.FIELD`, `SLOT.OPTION` or `EVENT.PARAMETER`';
    throw new HouseruleError([{ severity: 'error', code, message, hint: hint ?? forms }]);
  }
}

/** The scenario at each point of the sweeps. Throws a `HouseruleError`. */
export function* sweepPoints(
  baselines: readonly Baseline[],
  sweeps: readonly Sweep[],
): Generator<SweepPoint, void> {
  const setters = baselines.map(({ scenario }) => settersOf(scenario, sweeps));
  for (const values of pointsOf(sweeps)) {
    const scenarios = baselines.map((baseline, column) => {
      const settings = sweeps.reduce(
        (before, { name }, index) => setters[column]!.get(name)?.(before, values[index]) ?? before,
        baseline.settings,
      );
      if (settings === baseline.settings) return baseline.scenario;
      const { scenario, diagnostics } = prepareScenario(baseline.located, settings);
      if (scenario) return scenario;
      throw new HouseruleError(diagnostics.flatMap((diagnostic) => atPoint(diagnostic, sweeps, values)));
    });
    yield { values, scenarios };
  }
}

/** The value at fault stands in no file, so the message names it instead of a place. */
function atPoint(
  { severity, code, message, hint }: SourceDiagnostic,
  sweeps: readonly Sweep[],
  values: unknown[],
): Diagnostic[] {
  const point = pointText(
    sweeps.map(({ name }) => name),
    values,
  );
  return severity === 'error' ? [{ severity, code, message: `with ${point}, ${message}`, hint }] : [];
}

export function pointText(names: readonly string[], values: readonly unknown[]): string {
  return names.map((name, index) => quote(`${name}=${keyOf(values[index] as string)}`)).join(' and ');
}

/** All that can be swept, by name. Where two things have one name, a field comes before an option or a parameter. */
function settersOf(
  { engine, creatures, copies, steps }: Scenario,
  sweeps: readonly Sweep[],
): Map<string, Setter> {
  const { program, lexicon } = engine;
  const setters = new Map<string, Setter>();
  // There is one for each field of each creature, which is a great many for a crowd.
  if (sweeps.length === 0) return setters;
  const played = new Set(allSteps(steps).map((step) => step.kind === 'event' && step.event));
  for (const { name: event, takes } of program.events.filter(({ name }) => played.has(name))) {
    for (const { name } of takes) {
      setters.set(`${event}.${name}`, (settings, value) => ({
        ...settings,
        argumentOverrides: [...(settings.argumentOverrides ?? []), [event, name, value]],
      }));
    }
  }
  for (const { id } of program.options) {
    const setter: Setter = (settings, value) => ({
      ...settings,
      changes: [...(settings.changes ?? []), setting(id, value)],
    });
    setters.set(id, setter).set(`option.${id}`, setter);
  }
  const addField = (path: readonly string[], type: Type): void => {
    const name = path.join('.');
    setters.set(name, (settings, value) => ({
      ...settings,
      creatureOverrides: [...(settings.creatureOverrides ?? []), [path, value]],
    }));
    const asked = sweeps.flatMap((sweep) =>
      sweep.name.startsWith(`${name}.`) ? sweep.name.slice(name.length + 1).split('.', 1) : [],
    );
    const inner = type.kind === 'optional' ? type.of : type;
    // A key given without its map is wrong, but the hint must know its full name.
    const keys = inner.kind === 'map' ? keysOf(inner.key, lexicon) : [];
    if (asked.length === 0 && !sweeps.some((sweep) => keys.includes(sweep.name))) return;
    if (inner.kind === 'record')
      for (const member of lexicon.members(inner.name)) addField([...path, member.name], member.type);
    if (inner.kind === 'map')
      for (const key of inner.key.kind === 'enum' ? keys : asked) addField([...path, key], inner.of);
  };
  const made = new Set([...copies.values()].flat());
  for (const creature of [...copies.keys(), ...Object.keys(creatures)]) {
    if (!made.has(creature) && allowsCopies(engine)) addField([creature, COPIES.name], COPIES.type);
    for (const field of program.fields) if (!field.private) addField([creature, field.name], field.type);
  }
  return setters;
}

function setting(id: string, value: unknown): ChangeSource {
  return readYaml(sourceFromData('sweep', { set: { [id]: value } }), DEFAULT_LIMITS)
    .documents[0] as ChangeSource;
}
