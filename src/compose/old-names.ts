/**
 * Brings a file that was written for an earlier edition up to date, wherever a name's place says what kind it is. The
 * text is left alone, so that each warning points at what its author typed. Names in expressions wait for their types.
 */
import type { DottedName, Name, Rule } from '../../grammar/ast.ts';
import type { Span } from '../../grammar/source.ts';
import type { Located } from '../load/located.ts';
import type { RenameScope } from '../values/renames.ts';
import { splitId } from './ids.ts';
import type { Amendment, Origin } from './origin.ts';
import type { Renames } from './renames.ts';
import type { Report } from './report.ts';

/** What a name may be, given the keys that lead to it, and the value under it. */
type Scopes = (keys: readonly string[], value: unknown) => readonly RenameScope[];

const eventValues: Scopes = ([, event]) => [`event ${event}`];
const phases: Scopes = ([, holder]) => [`phase ${holder}`];

/** Each path leads to a name, a list of them, or a map that has them for keys. `*` is any key. */
const PLACES: readonly (readonly [path: string, scopes: Scopes])[] = [
  ['fields', (_, field) => ((field as { private?: boolean }).private ? [] : ['field'])],
  ['derived', () => ['field']],
  ['events', () => ['event']],
  ['events.*.takes', eventValues],
  ['events.*.gives', eventValues],
  ...['events', 'derived'].flatMap((key) =>
    ['', '.*.before', '.*.after'].map((rest) => [`${key}.*.phases${rest}`, phases] as const),
  ),
  ['enums', () => ['type']],
  ['tables', () => ['table']],
  ['sections.*.holds', (_, held) => (String(held).startsWith('table.') ? ['table'] : [])],
  ['records.*', ([, record]) => [`type ${record}`]],
  ['units.*.every', () => ['event']],
  ['order', () => ['event', 'field']],
  ['order.*', () => ['owner', 'rule']],
  ['words', () => ['field', 'event', 'table']],
  ['set', () => ['option']],
  ['remove', () => ['rule']],
  ['stated', () => ['option', 'rule']],
  ['cites', () => ['rule']],
];

/** Changes the origins in place, and gives the amendments afresh. */
export function followRenames(
  origins: readonly Origin[],
  amendments: readonly Amendment[],
  renames: Renames,
  report: Report,
): Amendment[] {
  for (const origin of origins) Object.assign(origin, { root: withNewNames(origin.root, renames, report) });
  return amendments.map((each) => ({ ...each, changes: withNewNames(each.changes, renames, report) }));
}

function withNewNames<T>(file: Located<T>, renames: Renames, report: Report): Located<T> {
  const follow = (scopes: readonly RenameScope[], name: string, span: Span): string => {
    // A public field that went private is no longer another file's to declare.
    const isMeant = (scope: RenameScope): boolean =>
      scope === 'field' ? /^\w+$/.test(renames.find(scope, name) ?? '') : !!renames.find(scope, name);
    const scope = scopes.find(isMeant);
    return scope === undefined ? name : renames.follow(scope, name, span);
  };
  const respelt = PLACES.reduce(
    (before, [path, scopes]) =>
      before.respelt(path.split('.'), (name, { keySpan, span, value }, keys, isKey) =>
        follow(scopes(keys, value), name, isKey ? keySpan : span),
      ),
    file,
  );
  return withNestedSettings(respelt, renames, report).respelt(['order'], (key, { keySpan }) => {
    const [, field = ''] = /^(\w+) changes$/.exec(key) ?? [];
    const name = renames.find('field', field);
    if (name !== undefined) report.renamed(keySpan, key, `${name} changes`);
    return name === undefined ? key : `${name} changes`;
  });
}

/** `set: { owner: { option: 2 } }`. */
function withNestedSettings<T>(file: Located<T>, renames: Renames, report: Report): Located<T> {
  return file
    .respelt(['set', '*'], (name, { keySpan }, [, owner], isKey) => {
      const id = isKey ? renames.find('option', `${owner}.${name}`) : undefined;
      const now = id === undefined ? name : splitId(id).name;
      if (now !== name) report.renamed(keySpan, name, now);
      return now;
    })
    .respelt(['set'], (owner, { keySpan, value }) =>
      typeof value === 'object' ? renames.follow('owner', owner, keySpan) : owner,
    );
}

/** `events` has the names of the events and derived values that there are. */
export function withNewHeading(rule: Rule, events: ReadonlySet<string>, renames: Renames): Rule {
  if (renames.size === 0) return rule;
  const follow = ({ text, span }: Name, ...scopes: RenameScope[]): Name => {
    const scope = scopes.find((each) => renames.find(each, text) !== undefined);
    return { text: scope === undefined ? text : renames.follow(scope, text, span), span };
  };
  const followId = ({ parts, span }: DottedName, ...scopes: RenameScope[]): DottedName => {
    const text = parts.map((part) => part.text).join('.');
    const name = follow({ text, span }, ...scopes);
    return { parts: name.text === text ? parts : [name], span };
  };
  return {
    ...rule,
    replaces: rule.replaces && followId(rule.replaces, 'rule'),
    with: rule.with.map((owner) => follow(owner, 'owner')),
    hooks: rule.hooks.map((hook) => {
      const event =
        hook.changes || events.has(hook.event.text) ? hook.event : follow(hook.event, 'event', 'field');
      return {
        ...hook,
        event,
        phase: hook.phase && follow(hook.phase, `phase ${event.text}`),
        order: hook.order.map(({ side, other }) => ({ side, other: followId(other, 'owner', 'rule') })),
      };
    }),
  };
}
