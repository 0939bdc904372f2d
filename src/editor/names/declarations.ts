/** Every name that a rules file declares, read from the file alone. */
import type { Definition } from '../../../grammar/ast.ts';
import type { Span } from '../../../grammar/source.ts';
import { isBuiltInType } from '../../check/declarations/enums.ts';
import { rowRecord } from '../../check/declarations/vocabulary.ts';
import type { Origin } from '../../compose/origin.ts';
import { parsedRules, plainSentence } from '../../compose/rules.ts';
import type { Located, Path } from '../../load/located.ts';
import { DEFAULT_LIMITS } from '../../program/limits.ts';

export interface Declaration {
  /** The same in every file that declares it, and written as in a translation: `field.hp`, `event.damage.amount`. */
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly about?: string;
  /** Of the name. */
  readonly span: Span;
  readonly extent: Span;
  /** What stands under the name, and the way to it from the top of the rules. */
  readonly written?: { readonly node: Located<unknown>; readonly path: Path };
  readonly definition?: Definition;
  readonly children: readonly Declaration[];
}

export function declarationsIn({ root, owner }: Pick<Origin, 'root' | 'owner'>): Declaration[] {
  const top = new Place(root, []);
  const tags = top.at('tags');
  const value = (place: Place, kind: string, space: string, id: string, enumeration = id): Declaration =>
    place.declare(kind, `${space}.${id}`, [
      ...valuesIn([place.at('one_of')], enumeration),
      ...valuesIn([place.at('adds')], /\w+$/.exec(place.at('type').text)?.[0] ?? enumeration),
      ...phasesIn(place),
    ]);
  const field = (place: Place, kind: string): Declaration => {
    const id = place.at('private').node?.value === true ? `${owner}.${place.name}` : place.name;
    return value(place, kind, 'field', id, isBuiltInType(id) ? `${id}.field` : id);
  };
  const members = (holder: Place, kind: string, space: string, of: string): Declaration[] =>
    holder.entries().map((place) => value(place, kind, space, `${of}.${place.name}`));

  return [
    ...['slot', 'name', 'variant', 'common'].flatMap((key) => {
      const named = top.at(key).asItem();
      return named.text === owner ? named.declare(key === 'name' ? 'ruleset' : key, `owner.${owner}`) : [];
    }),
    ...[tags, tags.at('types'), tags.at('traits')]
      .flatMap((list) => list.items())
      .concat(tags.at('aliases').entries())
      .map((place) => place.declare('tag', `tag.${place.name}`)),
    ...tags.each('groups', (place) => place.declare('group', `tag.${place.name}`)),
    ...top.each('units', (place) => place.declare('unit', `unit.${place.name}`)),
    ...top.each('enums', (place) =>
      place.declare(
        'enumeration',
        `enum.${place.name}`,
        valuesIn([place, place.at('one_of'), place.at('adds')], place.name),
      ),
    ),
    ...top.each('records', (place) =>
      place.declare('record', `record.${place.name}`, members(place, 'member', 'record', place.name)),
    ),
    ...top.each('options', (place) =>
      value(place, 'option', 'option', `${owner}.${place.name}`, `option.${owner}.${place.name}`),
    ),
    ...top.each('fields', (place) => field(place, 'field')),
    ...top.each('derived', (place) => field(place, 'derived value')),
    ...top.each('events', (place) =>
      place.declare('event', `event.${place.name}`, [
        ...members(place.at('takes'), 'parameter', 'event', place.name),
        ...members(place.at('gives'), 'result', 'event', place.name),
        ...phasesIn(place),
      ]),
    ),
    ...top.each('tables', (place) =>
      place.declare(
        'table',
        `table.${place.name}`,
        members(place.at('columns'), 'column', 'record', rowRecord(place.name)),
      ),
    ),
    ...parsedRules(root, DEFAULT_LIMITS).value.flatMap((definition) => declareCode(definition, owner)),
  ];
}

/** With all that are inside them. */
export function flattened(declarations: readonly Declaration[]): Declaration[] {
  return declarations.flatMap((declaration) => [declaration, ...flattened(declaration.children)]);
}

export function declareEntry(kind: string, id: string, name: string, node: Located<unknown>): Declaration {
  return new Place(node, [name], name).declare(kind, id);
}

function declareCode(definition: Definition, owner: string): Declaration[] {
  const { kind, span: extent } = definition;
  const { text: name, span } = definition.name;
  const id = kind === 'rule' ? `rule.${owner}.${name}` : `function.${name}`;
  const about = plainSentence(definition);
  return name === '' ? [] : [{ id, name, kind, about, span, extent, definition, children: [] }];
}

function valuesIn(lists: readonly Place[], enumeration: string): Declaration[] {
  return lists
    .flatMap((list) => list.names())
    .map((place) => place.declare('value', `value.${enumeration}.${place.name}`));
}

function phasesIn(holder: Place): Declaration[] {
  const phases = holder.at('phases');
  return [...phases.names(), ...phases.entries()].map((place) =>
    place.declare('phase', `phase.${holder.name}.${place.name}`),
  );
}

/** A value that may be absent, and the way to it. One that has no `key` is its own name. */
class Place {
  constructor(
    readonly node: Located<unknown> | undefined,
    private readonly path: Path,
    private readonly key?: string,
  ) {}

  get text(): string {
    return typeof this.node?.value === 'string' ? this.node.value : '';
  }

  get name(): string {
    return this.key ?? this.text;
  }

  at(key: string): Place {
    return new Place(this.node?.get(key), [...this.path, key], key);
  }

  asItem(): Place {
    return new Place(this.node, this.path);
  }

  entries(): Place[] {
    return this.node?.entries().map(([key]) => this.at(key)) ?? [];
  }

  each(key: string, declare: (place: Place) => Declaration): Declaration[] {
    return this.at(key).entries().map(declare);
  }

  items(): Place[] {
    return this.node?.items().map((item, index) => new Place(item, [...this.path, index])) ?? [];
  }

  /** Of a list whose items are names, or maps that say more of them. */
  names(): Place[] {
    return this.items().flatMap((item) => (item.text === '' ? item.entries() : item));
  }

  declare(kind: string, id: string, children: readonly Declaration[] = []): Declaration {
    const { name, path } = this;
    const node = this.node!;
    const snippet = this.key === undefined ? node.snippet() : node.keySnippet();
    const span = snippet.spanOf(0, snippet.text.length);
    const extent = { ...span, end: Math.max(span.end, node.span.end) };
    const about = kind === 'record' ? undefined : this.at('about').text || undefined;
    return { id, name, kind, about, span, extent, written: { node, path }, children };
  }
}
