import type { Expression as Syntax, Name } from '../../../grammar/ast.ts';
import type { Candidate } from '../../../grammar/source.ts';
import { isShipped } from '../../compose/catalog.ts';
import { named } from '../../compose/report.ts';
import { listed } from '../../load/diagnostics.ts';
import { append } from '../../program/append.ts';
import type { Expression } from '../../program/code.ts';
import { hintFor } from '../../values/advice.ts';
import { plainName } from '../../values/data.ts';
import { howToDeclareTag } from '../../values/hints.ts';
import { CREATURE, TAG, type Type } from '../../values/type.ts';
import { candidate, candidates, current } from '../model/model.ts';
import type { Scope } from '../model/scope.ts';
import { currentType } from '../model/type-syntax.ts';
import { isTag, itemOf, listOf, noun, required, UNKNOWN } from '../model/types.ts';
import { valuesOf } from './convert.ts';
import { narrowed } from './narrowing.ts';

const NAMESPACES = ['event', 'option', 'table'];

const CREATURES: Candidate = {
  name: 'creatures',
  kind: 'keyword',
  type: 'list of creature',
  about: 'All the creatures in this call, in order by name.',
};

/** A word that is no local, and so may be a value of whatever type is expected. */
export function isBareWord(syntax: Syntax, scope: Scope): boolean {
  return (
    syntax.kind === 'word' && syntax.name.text !== 'target' && scope.find(syntax.name.text) === undefined
  );
}

export function inferWord(
  syntax: Syntax & { kind: 'word' },
  scope: Scope,
  expected: Type | undefined,
): Expression {
  const { model, report, setting, make } = scope;
  const { text, span } = syntax.name;
  const bound = scope.find(text);
  if (bound !== undefined) {
    report.refer(span, candidate('local', bound));
    return narrowed(make.local(bound), syntax, scope);
  }
  if (text === 'target' && setting.creatures === undefined) return scope.target(span, 'read `target`');

  const wanted = expected && required(expected);
  const value = wanted?.kind === 'enum' ? valueOf(syntax.name, wanted, scope) : undefined;
  if (value !== undefined) return value;
  if (text === 'none') return make.none();
  const creature = setting.creatures && creatureNamed(text, setting.creatures);
  if (creature !== undefined) return make.constant(creature, CREATURE);
  const copied = setting.copies && creatureNamed(text, setting.copies);
  if (copied !== undefined) return make.constant(setting.copies!.get(copied)!, listOf(CREATURE));

  const item = itemOf(wanted);
  // A shipped file cannot mean a user's enumeration or group.
  if (text === CREATURES.name && (item?.kind === 'creature' || isShipped(span.file)))
    return allCreatures(syntax.name, scope);
  const enumeration = item && currentType(syntax.name, scope).text;
  if (enumeration !== undefined && model.enums.has(enumeration)) {
    report.refer(span, { name: enumeration, kind: 'enumeration' });
    return valuesOf(enumeration, scope);
  }
  const group = item && model.lexicon.groups.get(text);
  if (group && !model.has('tag', text)) {
    report.refer(span, { name: text, kind: 'group' });
    return make.constant(group, listOf(model.enumWith(group) ?? TAG));
  }

  if (text === CREATURES.name && item === UNKNOWN) return allCreatures(syntax.name, scope);

  const home = wanted?.kind === 'enum' ? undefined : model.enumWith([canonicalTag(text, scope)]);
  // A field's name is a likelier meaning than a value that only happens to share it.
  const found =
    home && (expected === undefined || !prefixFor(text, scope)) && valueOf(syntax.name, home, scope);
  if (found) return found;
  if (text === CREATURES.name && wanted?.kind !== 'enum') return allCreatures(syntax.name, scope);
  if (wanted !== UNKNOWN) reportUnknownWord(syntax.name, wanted, scope);
  return scope.make.invalid();
}

function allCreatures({ span }: Name, { report, make }: Scope): Expression {
  report.refer(span, CREATURES);
  return make.apply('creatures', listOf(CREATURE));
}

export function canonicalTag(text: string, { model }: Scope): string {
  const tag = model.lexicon.tagNames.get(text);
  return tag ?? text;
}

function valueOf({ text, span }: Name, type: Type, scope: Scope): Expression | undefined {
  if (type.kind !== 'enum') return undefined;
  const value = isTag(type)
    ? canonicalTag(text, scope)
    : current(`type ${type.name}`, { text, span }, scope).text;
  if (!scope.model.has(type.name, value)) return undefined;
  scope.report.refer(span, valueCandidate(value, type));
  return scope.make.constant(value, type);
}

export function valueCandidate(name: string, type: Type & { name: string }): Candidate {
  return isTag(type)
    ? candidate('tag', { name, type })
    : candidate('value', { name, id: `${type.name}.${name}`, type });
}

const namesByWord = new WeakMap<object, Map<string, string[]>>();

/** `Goblin 1` is no word, so an expression calls it `goblin_1`. */
function creatureNamed(
  word: string,
  creatures: ReadonlySet<string> | ReadonlyMap<string, unknown>,
): string | undefined {
  if (creatures.has(word)) return word;
  let names = namesByWord.get(creatures);
  if (names === undefined) {
    namesByWord.set(creatures, (names = new Map()));
    for (const name of creatures.keys()) append(names, plainName(name), name);
  }
  const matches = names.get(plainName(word)) ?? [];
  return matches.length === 1 ? matches[0] : undefined;
}

export function prefixed(text: string, scope: Scope): string | undefined {
  const prefix = prefixFor(text, scope);
  return prefix && `${prefix}.${text}`;
}

/** What the author left off the front of a name that exists, if that is the slip. */
function prefixFor(text: string, { model, setting }: Scope): string | undefined {
  if (setting.event?.values.some(({ name }) => name === text)) return 'event';
  if (setting.owners.some((owner) => model.options.has(`${owner}.${text}`))) return 'option';
  if (model.tables.has(text)) return 'table';
  const ids = [text, ...setting.owners.map((owner) => `${owner}.${text}`)];
  if (!ids.some((id) => model.fields.has(id) || model.derived.has(id))) return undefined;
  const [creature = 'target'] = setting.creatures ?? [];
  return creature;
}

function reportUnknownWord({ text, span }: Name, wanted: Type | undefined, scope: Scope): void {
  const { model, report, setting } = scope;
  if (NAMESPACES.includes(text)) {
    const hint = `name what you want from it: \`${text}.NAME\``;
    return report.error(span, 'incomplete_name', `\`${text}\` is not a value by itself`, { hint });
  }
  const values = wanted?.kind === 'enum' ? model.values(wanted.name) : [];
  const offered: Candidate[] = [
    ...named(isTag(wanted) ? 'tag' : 'value', values),
    ...candidates('local', scope.locals()),
    ...(setting.creatures === undefined
      ? named('keyword', ['target', ...NAMESPACES])
      : named('creature', Array.from(setting.creatures, asWord))),
    ...(itemOf(wanted) === undefined
      ? []
      : named(
          'enumeration',
          [...model.enums.keys()].filter((name) => !name.includes('.')),
        )),
    ...(itemOf(wanted) === undefined ? [] : [CREATURES]),
    ...named('keyword', ['true', 'false', 'none']),
  ];
  const message =
    wanted?.kind === 'enum'
      ? `\`${text}\` is not ${noun(wanted)}`
      : `${setting.creatures === undefined ? 'nothing here is called' : 'this scenario has no creature'} \`${text}\``;
  const fix = prefixed(text, scope);
  let sure = fix && `did you mean \`${fix}\`?`;
  if (text === 'result' && setting.creatures !== undefined)
    sure ??= 'there is a `result` only after an event';
  if (isTag(wanted) && model.lexicon.groups.has(text))
    sure ??= `it is a group of tags: test it with \`matches ${text}\``;
  if (isTag(wanted)) sure ??= hintFor(scope.model.advice, { kind: 'tag', name: text });
  report.unknown(span, text, message, offered, {
    hint: sure,
    fix,
    fallback: lastResort(text, wanted, scope),
  });
}

function lastResort(text: string, wanted: Type | undefined, { model, setting }: Scope): string | undefined {
  if (wanted?.kind === 'text') return `text goes in double quotes: \`"${text}"\``;
  if (isTag(wanted)) return howToDeclareTag(text);
  if (wanted?.kind === 'enum') return `it can be ${listed(model.values(wanted.name).slice(0, 25), 'or')}`;
  if (setting.creatures === undefined) return `a local starts with \`let ${text} = ...\``;
  return setting.creatures.size > 10 ? undefined : `it has ${listed([...setting.creatures]) || 'none'}`;
}

/** A creature's name as an expression can hold it. */
function asWord(name: string): string {
  return /[\s-]/.test(name) ? plainName(name) : name;
}
