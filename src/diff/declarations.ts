import type { Engine } from '../interpret/engine.ts';
import { append } from '../program/append.ts';
import { wordedSentence } from '../program/phrases.ts';
import type { EventType, Handler, Program, Variable } from '../program/program.ts';
import { valueText } from '../scenario/expectations.ts';
import { BUILT_IN_RECORDS } from '../values/built-in-records.ts';
import type { Lexicon } from '../values/lexicon.ts';
import type { RenameScope } from '../values/renames.ts';
import { typeName } from '../values/type-name.ts';
import type { Type } from '../values/type.ts';

export const KINDS = [
  'ruleset',
  'slot',
  'option',
  'setting',
  'field',
  'derived',
  'type',
  'member',
  'value',
  'unit',
  'event',
  'parameter',
  'result',
  'phase',
  'table',
  'function',
  'rule',
  'order',
] as const;

export type Kind = (typeof KINDS)[number];

/** Anything that a ruleset names, in one shape, so that two rulesets can be compared name by name. */
export interface Declaration {
  readonly kind: Kind;
  readonly name: string;
  /** The event, record or enumeration that it is a part of. */
  readonly within?: string;
  readonly owner?: string;
  /** As people read it. */
  readonly shown: string;
  /** All that gives it its meaning. */
  readonly essence?: unknown;
  /** For one that holds data that is given to it. */
  readonly input?: Variable;
  /** A saved creature may have it. */
  readonly isStored?: boolean;
  /** No other file can name it. */
  readonly isHidden?: boolean;
}

export function idOf({ within, name }: Pick<Declaration, 'within' | 'name'>): string {
  return within === undefined ? name : `${within}.${name}`;
}

/** Where `was` keeps the old names of such a thing. */
export function scopeOf({ kind, within }: Declaration): RenameScope | undefined {
  if (kind === 'ruleset' || kind === 'slot') return 'owner';
  if (kind === 'derived') return 'field';
  if (kind === 'member' || kind === 'value') return `type ${within}`;
  if (kind === 'parameter' || kind === 'result') return `event ${within}`;
  if (kind === 'phase') return `phase ${within}`;
  return (['option', 'field', 'event', 'rule', 'table', 'type'] as const).find((scope) => scope === kind);
}

export function declarationsOf({ program, lexicon, schema }: Engine): Declaration[] {
  const timed = timedEvents(program);
  const held = [
    ...program.fields,
    ...program.events.flatMap(({ name, takes }) => (timed.has(name) ? takes : [])),
  ];
  const storedTypes = namedTypes(
    held.map(({ type }) => type),
    lexicon,
  );
  const modules = new Set(program.sources.flatMap(({ kind, owner }) => (kind === 'module' ? owner : [])));
  return [
    ...program.sources.flatMap(({ kind, owner, name }): Declaration | [] => {
      if (kind === 'common') return [];
      const isStored = schema.starters.includes(kind === 'module' ? `${owner}/${name}` : owner);
      const shown = kind === 'module' ? name : kind;
      return { kind: kind === 'module' ? 'slot' : 'ruleset', name: owner, shown, essence: shown, isStored };
    }),
    ...program.options.map(({ id, owner, value, type }): Declaration => {
      return { kind: 'option', name: id, owner, shown: valueText(value, type, lexicon), essence: value };
    }),
    ...program.fields.map((field): Declaration => ({
      ...variable('field', field, lexicon),
      name: field.id,
      owner: field.owner,
      essence: [meaningOf(field), field.must?.test],
      isStored: true,
      isHidden: field.private && modules.has(field.owner),
    })),
    ...program.derived.flatMap(({ name, owner, type, from, phases, handlers }): Declaration[] => [
      { kind: 'derived', name, owner, shown: typeName(type), essence: from },
      ...sequence(name, owner, phases, handlers),
    ]),
    ...vocabulary(program, storedTypes, lexicon),
    ...program.events.flatMap((event) => eventParts(event, timed.has(event.name), lexicon)),
    ...program.tables.map(({ name, owner, title, roll, rows }): Declaration => {
      return { kind: 'table', name, owner, shown: title ?? name, essence: [roll, rows] };
    }),
    ...program.routines.map(({ name, owner, about, parameters, body }): Declaration => {
      return { kind: 'function', name, owner, shown: about ?? '', essence: [parameters, body] };
    }),
    ...rules(program),
    { kind: 'setting', name: 'explosions', shown: `${lexicon.explosions}`, essence: lexicon.explosions },
  ];
}

function handlersOf({ events, derived }: Program): (Handler & { readonly on: string })[] {
  return [...events, ...derived].flatMap(({ name, handlers }) =>
    handlers.map((each) => ({ ...each, on: name })),
  );
}

/** By their checked code, so that a comment, a new layout or an old name is no change. */
function rules(program: Program): Declaration[] {
  const code = new Map<string, unknown[]>();
  for (const { rule, on, phase, conditions, body } of handlersOf(program))
    append(code, rule, [on, phase, conditions.map(({ test }) => test), body]);
  return program.rules.map(({ id, owner, summary }) => {
    return { kind: 'rule', name: id, owner, shown: wordedSentence(summary), essence: code.get(id) };
  });
}

function timedEvents(program: Program): Set<string> {
  const all = [...handlersOf(program), ...program.routines];
  return new Set(all.flatMap(({ effects }) => effects.schedules.map(({ event }) => event)));
}

/** The records and enumerations in these types, at any depth. */
function namedTypes(types: readonly Type[], lexicon: Lexicon): Set<string> {
  const names = new Set<string>();
  const waiting = [...types];
  for (const type of waiting) {
    if ('of' in type) waiting.push(type.of, ...('key' in type ? [type.key] : []));
    else if (type.kind === 'filter') names.add('tag');
    else if ('name' in type && !names.has(type.name)) {
      names.add(type.name);
      for (const member of lexicon.members(type.name)) waiting.push(member.type);
    }
  }
  return names;
}

function vocabulary(program: Program, storedTypes: ReadonlySet<string>, lexicon: Lexicon): Declaration[] {
  const tagSettings = [
    ...program.groups.map(({ name, values }) => [name, values.join(', ')] as const),
    ...program.aliases.map(({ name, tag }) => [name, tag] as const),
  ];
  // Those that are declared on the spot come and go with whatever holds them.
  const onTheSpot = new Set([...program.fields, ...program.derived].map(({ name }) => name));
  for (const { name } of program.tables) onTheSpot.add(`${name}_row`);
  const types = [...program.records, ...program.enums].filter(
    ({ name }) => !name.includes('.') && !onTheSpot.has(name),
  );
  return [
    ...types.map(({ name }): Declaration => ({ kind: 'type', name, shown: '' })),
    ...program.records.slice(BUILT_IN_RECORDS.length).flatMap(({ name: within, members }) =>
      members.map((member) => ({
        ...variable('member', member, lexicon),
        within,
        isStored: storedTypes.has(within),
      })),
    ),
    ...program.enums.flatMap(({ name: within, values }) =>
      (within === 'type_tag' ? [] : values).map((name): Declaration => {
        return { kind: 'value', within, name, shown: '', isStored: storedTypes.has(within) };
      }),
    ),
    ...tagSettings.map(([name, shown]): Declaration => ({
      kind: 'value',
      within: 'tags',
      name,
      shown,
      essence: shown,
    })),
    ...program.units.map(({ name, seconds, every }): Declaration => {
      const shown = [seconds && `${seconds} seconds`, every && `every ${every}`].filter(Boolean).join(', ');
      return { kind: 'unit', name, shown, essence: [seconds, every], isStored: true };
    }),
  ];
}

function eventParts(event: EventType, isStored: boolean, lexicon: Lexicon): Declaration[] {
  const { name: within, owner, about = '', takes, gives, phases, handlers } = event;
  // The event of a watched field comes and goes with the rules that watch it.
  if (within.includes(' ')) return [];
  return [
    { kind: 'event', name: within, owner, shown: about, isStored },
    ...takes.map((take) => ({ ...variable('parameter', take, lexicon), within, isStored })),
    ...gives.map((give) => ({ ...variable('result', give, lexicon), within })),
    ...sequence(within, owner, phases, handlers),
  ];
}

function sequence(
  within: string,
  owner: string,
  phases: readonly string[],
  handlers: readonly Handler[],
): Declaration[] {
  return [
    ...phases.map((name): Declaration => ({ kind: 'phase', within, name, shown: '' })),
    { kind: 'order', name: within, owner, shown: '', essence: handlers.map(({ rule }) => rule) },
  ];
}

function meaningOf({ type, min, max, default: given, defaultFrom }: Variable): unknown {
  return [type, min, max, given, defaultFrom];
}

function variable(kind: Kind, input: Variable, lexicon: Lexicon): Declaration {
  const { name, type, min, max, default: given, defaultFrom } = input;
  const parts = [
    typeName(type),
    min !== undefined && `min ${min}`,
    max !== undefined && `max ${max}`,
    given !== undefined && `default ${valueText(given, type, lexicon)}`,
    defaultFrom && 'default worked out',
  ];
  return { kind, name, input, shown: parts.filter(Boolean).join(', '), essence: meaningOf(input) };
}
