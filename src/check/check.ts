import type { Composition } from '../compose/compose.ts';
import type { Origin } from '../compose/origin.ts';
import type { Report } from '../compose/report.ts';
import { append } from '../program/append.ts';
import type { Limits } from '../program/limits.ts';
import type { About, Handler, Program } from '../program/program.ts';
import { adviceFor } from './declarations/advice.ts';
import { declareDerived, declareField, declareOptions } from './declarations/declarations.ts';
import { declareEvent } from './declarations/events.ts';
import type { CodeContext } from './declarations/formulas.ts';
import { checkRule, type Hooked } from './declarations/handlers.ts';
import { mindingSwaps, warnIfEmptied } from './declarations/replacements.ts';
import { revisionsOf } from './declarations/revisions.ts';
import { declareRoutines } from './declarations/routines.ts';
import { sectionsOf } from './declarations/sections.ts';
import { withoutStatedRulings } from './declarations/stated.ts';
import { declareTable } from './declarations/tables.ts';
import { declareVocabulary } from './declarations/vocabulary.ts';
import { declareChangeEvents } from './declarations/watched-fields.ts';
import type { Checked } from './lints/lints.ts';
import { costOfDerived, costOfEvent } from './model/costs.ts';
import { checkAfresh, type CodeMemory } from './model/memory.ts';
import { checkCreation, checkDependencies, fillOrderOf } from './order/dependencies.ts';
import { EffectGraph } from './order/effect-graph.ts';
import { orderHandlers } from './order/order.ts';
import { Precedences } from './order/precedence.ts';
import { standingEffects } from './order/standing.ts';

/** Gives everything its type, then checks the code, then puts the rules in order. */
export function check(
  composition: Composition,
  main: Origin | undefined,
  limits: Limits,
  report: Report,
  memory?: CodeMemory,
): Checked {
  const { origins } = composition;
  for (const { span } of composition.events) report.spend(span, 8);
  const model = declareVocabulary(composition, limits, report);
  model.advice = adviceFor(composition, model.values('tag'), main);
  const options = declareOptions(composition, { model, report });
  const context: CodeContext = {
    model,
    report,
    recall: memory?.recallFor(model) ?? checkAfresh,
    ownersFor: ({ owner, layer }) => [
      owner,
      ...origins
        .filter((base) => base.layer > 0 && base.layer < layer)
        .map((base) => base.owner)
        .toReversed(),
    ],
  };
  const tables = composition.tables.map((table) => declareTable(table, context));

  const pending = {
    fields: composition.fields.map((field) => declareField(field, context)),
    derived: composition.derived.map((derived) => declareDerived(derived, context)),
    events: composition.events.map((event) => declareEvent(event, context)),
    routines: declareRoutines(composition.routines, context),
  };

  const changeEvents = declareChangeEvents(composition.rules, context);
  const phases = new Map(
    [
      ...composition.events,
      ...composition.derived,
      ...changeEvents.map(({ name }) => ({ name, phases: [] })),
    ].map(({ name, phases: each }) => [name, each]),
  );
  const hooked = new Map<string, Hooked[]>();
  const rules = composition.rules.map((rule) => {
    warnIfEmptied(rule, report);
    const checked = checkRule(rule, phases, {
      ...context,
      report: mindingSwaps(rule, composition.slots, report),
    });
    for (const each of checked.hooked) append(hooked, each.on, each);
    return checked.rule;
  });
  const withRules = <T extends { name: string }>(
    declared: T,
  ): T & { phases: string[]; handlers: Handler[] } => ({
    ...declared,
    phases: (phases.get(declared.name) ?? []).map(({ name }) => name),
    handlers: (hooked.get(declared.name) ?? []).map(({ handler }) => handler),
  });
  const unordered: Program = {
    playable: false,
    about: main === undefined ? { name: 'house' } : aboutOf(main),
    sources: origins.map((origin) => ({
      ...aboutOf(origin),
      kind: origin.kind,
      owner: origin.owner,
      file: origin.root.span.file.name,
    })),
    ...model.vocabulary,
    options,
    fields: pending.fields.map((finish) => finish()),
    fillOrder: composition.fields.map(({ id }) => id),
    derived: pending.derived
      .map((finish) => withRules(finish()))
      .map((derived) => ({ ...derived, cost: costOfDerived(derived) })),
    events: [...pending.events.map((finish) => finish()), ...changeEvents]
      .map(withRules)
      .map((event) => ({ ...event, cost: costOfEvent(event, model.vocabulary.units) })),
    tables,
    routines: pending.routines(),
    rules,
    sections: [],
    advice: model.advice,
    revisions: revisionsOf(composition),
  };

  const effects = new EffectGraph(unordered);
  checkDependencies(effects, context);
  // No field is watched while a creature is read in.
  const unwatched = { ...unordered, events: unordered.events.slice(0, pending.events.length) };
  const inCreation = changeEvents.length === 0 ? effects : new EffectGraph(unwatched);
  const [standing, standingInCreation] = [
    standingEffects(unordered, hooked),
    standingEffects(unwatched, hooked),
  ];
  checkCreation(hooked.get('created') ?? [], inCreation, context);
  const precedences = new Precedences(composition, new Set(phases.keys()), report);
  const ordered = <T extends { name: string }>(declared: T): T => {
    const ordering = {
      event: declared.name,
      isDerived: model.derived.has(declared.name),
      precedences,
      effects: declared.name === 'created' ? inCreation : effects,
      standing: declared.name === 'created' ? standingInCreation : standing,
      lexicon: model.lexicon,
      report,
    };
    return {
      ...declared,
      handlers: orderHandlers(hooked.get(declared.name) ?? [], phases.get(declared.name) ?? [], ordering),
    };
  };
  const program = {
    ...unordered,
    sections: sectionsOf(unordered, composition, main, report),
    fillOrder: report.failed ? unordered.fillOrder : fillOrderOf(unordered, effects),
    derived: unordered.derived.map(ordered),
    events: unordered.events.map(ordered),
  };
  composition.slots.checkEmptied();
  return { program: withoutStatedRulings(program, composition, report), hooked, effects };
}

function aboutOf({ name, root }: Origin): About {
  const { title, about, authors, license, credits, gaps } = root.value;
  return {
    name,
    title,
    about,
    version: root.get('version')?.snippet().text,
    authors,
    license,
    credits,
    gaps,
  };
}
