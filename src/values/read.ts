import { byPlainName, isData, isList, own, plainName, sortedMap } from './data.ts';
import type { Issue } from './issue.ts';
import { isTagEnumeration, type Lexicon } from './lexicon.ts';
import { fail, Mistake, quote, unknownName, within } from './mistake.ts';
import { readName, readScalar, wrongType, type Bounded } from './read-scalar.ts';
import { hasShorthand, spellOut } from './shorthand.ts';
import { splitTags } from './tags.ts';
import type { Fields, Member, Type, Value } from './type.ts';

type Path = Issue['path'];

/** A value being read: where it is, whose bounds hold, and the default that it is laid over. */
interface Spot {
  readonly path: Path;
  readonly member: Bounded;
  readonly base?: Value;
  /** It came out of a shorthand, so the data has no path deeper than this one. */
  readonly spelt?: boolean;
  readonly lexicon: Lexicon;
  readonly issues: Issue[];
  /** Shared by the whole reading: defaults can make a little data stand for a great deal. */
  readonly tally: { steps: number; readonly mostIssues: number };
}

/** Reads any written form into the held form. Every mistake goes to `issues`, and then there is no value. */
export function readValue(
  data: unknown,
  member: Pick<Member, 'name' | 'type' | 'min' | 'max' | 'default'>,
  lexicon: Lexicon,
  issues: Issue[],
  path: Path = [],
): Value | undefined {
  const before = issues.length;
  const tally = { steps: 0, mostIssues: before + 100 };
  const spot = { path, member, base: member.default, lexicon, issues, tally };
  const value = read(data, member.type, spot);
  attempt(spot, () => within(lexicon.limits, 'steps', tally.steps));
  return issues.length === before ? value : undefined;
}

/** What a value starts from when nothing is said. A creature has no such value. */
export function zeroValue(type: Type, lexicon: Lexicon): Value | undefined {
  return readValue(blank(type, lexicon), { name: '', type }, lexicon, []);
}

function blank(type: Type, lexicon: Lexicon): unknown {
  switch (type.kind) {
    case 'int':
    case 'dice':
      return 0;
    case 'bool':
      return false;
    case 'text':
      return '';
    case 'duration':
    case 'dice_duration':
      return '0s';
    case 'filter':
      return 'any';
    case 'enum':
      return lexicon.values(type.name)[0];
    case 'record':
      return Object.fromEntries(
        lexicon
          .members(type.name)
          .map((member) => [member.name, member.default ?? blank(member.type, lexicon)]),
      );
    default:
      return null;
  }
}

function attempt<T>({ path, issues }: Spot, work: () => T, onKey = false): T | null {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    issues.push({ severity: 'error', ...error.complaint, path, ...(onKey && { onKey }) });
    return null;
  }
}

function inside(spot: Spot, key: string | number, base?: Value): Spot {
  return { ...spot, path: spot.spelt ? spot.path : [...spot.path, key], base };
}

function read(data: unknown, type: Type, spot: Spot): Value {
  const { tally, lexicon, issues } = spot;
  if ((tally.steps += 5) > lexicon.limits.steps || issues.length > tally.mostIssues) return null;
  return attempt(spot, () => {
    switch (type.kind) {
      case 'optional':
        return isNone(data, type.of, spot) ? null : read(data, type.of, spot);
      case 'list':
        return readList(data, type.of, spot);
      case 'set': {
        const given = new Set(readList(data, type.of, spot));
        return keysOf(type.of, spot.lexicon).filter((value) => given.has(value));
      }
      case 'map':
        return readMap(data, type, spot);
      case 'record': {
        const items = hasShorthand(type.name) ? spellOut(type.name, data, spot.lexicon) : [data];
        if (items.length !== 1) fail('wrong_type', `\`${spot.member.name}\` takes just one ${type.name}`);
        return readRecord(items[0], type, items[0] === data ? spot : { ...spot, spelt: true });
      }
      default:
        return readScalar(data, type, spot.member, spot.lexicon);
    }
  });
}

/** The word `none` means nothing at all, unless it is one of an enumeration's own values. */
function isNone(data: unknown, type: Type, { lexicon }: Spot): boolean {
  if (typeof data !== 'string') return data === null || data === undefined;
  return plainName(data) === 'none' && !(type.kind === 'enum' && lexicon.find(type.name, data));
}

/** An enumeration's values; nothing for text. */
export function keysOf(type: Type, lexicon: Lexicon): readonly string[] {
  return type.kind === 'enum' ? lexicon.values(type.name) : [];
}

function readList(data: unknown, of: Type, spot: Spot): Value[] {
  const { lexicon } = spot;
  if (isNone(data, of, spot)) return [];
  const items = isList(data) ? data : [data];
  within(lexicon.limits, 'list_length', items.length);
  const values: Value[] = [];
  for (const [index, item] of items.entries()) {
    const place = isList(data) ? inside(spot, index) : { ...spot, base: undefined };
    for (const piece of attempt(place, () => splitItem(item, of, isList(data), lexicon)) ?? []) {
      values.push(read(piece, of, piece === item ? place : { ...place, spelt: true }));
    }
    within(lexicon.limits, 'list_length', values.length);
  }
  return values;
}

/** One written item may stand for several: `fire, cold`, or `2d6 fire + 3 cold`. */
function splitItem(item: unknown, of: Type, listed: boolean, lexicon: Lexicon): readonly unknown[] {
  const short = of.kind === 'record' && hasShorthand(of.name);
  let pieces = [item];
  if (typeof item === 'string' && (short || of.kind === 'enum' || !listed)) {
    within(lexicon.limits, 'text_length', item.length);
    if (/\d,\d{3}/.test(item))
      fail('wrong_type', `the comma in ${quote(item)} is unclear`, 'write numbers without commas');
    pieces = item
      .split(/[,;]/)
      .map((piece) => piece.trim())
      .filter(Boolean);
  }
  return pieces.flatMap((piece) => {
    if (short) return spellOut(of.name, piece, lexicon);
    const tags = typeof piece === 'string' && of.kind === 'enum' && isTagEnumeration(of.name);
    return tags ? splitTags(piece, lexicon) : [piece];
  });
}

/** What is given under each key, by the name that the key stands for. */
function readKeys(
  data: unknown,
  type: Type,
  spot: Spot,
  nameOf: (key: string) => string,
): Map<string, [string, unknown]> {
  const given = new Map<string, [string, unknown]>();
  for (const part of isList(data) ? data : [data]) {
    if (!isData(part)) wrongType(data, type, spot.member);
    for (const [key, value] of Object.entries(part)) {
      if (value === undefined) continue;
      attempt(
        inside(spot, key),
        () => {
          const name = nameOf(key);
          if (given.has(name)) fail('duplicate_key', `${quote(name)} is given twice`);
          given.set(name, [key, value]);
        },
        true,
      );
    }
    within(spot.lexicon.limits, 'list_length', given.size);
  }
  return given;
}

function readMap(data: unknown, type: Extract<Type, { kind: 'map' }>, spot: Spot): Fields {
  const { lexicon, member } = spot;
  const base = spot.base as Fields | undefined;
  const { key: keyType, of } = type;
  const total = keyType.kind === 'enum';
  const given = readKeys(isNone(data, type, spot) ? {} : data, type, spot, (key) =>
    total ? readName(key, keyType.name, member, lexicon) : key,
  );
  const names = total
    ? keysOf(keyType, lexicon)
    : [...new Set([...Object.keys(base ?? {}), ...given.keys()])];
  const entries = names.map((name) => {
    const under = own(base, name);
    const [key, value] = given.get(name) ?? [name, under === undefined ? blank(of, lexicon) : under];
    const entry = { ...inside(spot, key, under), member: { ...member, name: `${member.name}.${name}` } };
    return [name, read(value, of, entry)] as const;
  });
  return total ? Object.fromEntries(entries) : sortedMap(entries);
}

function readRecord(data: unknown, type: Type & { name: string }, spot: Spot): Fields {
  const members = spot.lexicon.members(type.name);
  const names = members.map(({ name }) => name);
  const plain = byPlainName(names);
  const given = readKeys(data, type, spot, (key) => {
    const name = plain.get(key) ?? plain.get(plainName(key));
    if (name) return name;
    throw new Mistake(unknownName('member', key, names, `\`${type.name}\` has no ${quote(key)}`));
  });
  return Object.fromEntries(
    members.map((member) => {
      const { name } = member;
      const laid = own(spot.base as Fields | undefined, name);
      const under = laid === undefined ? member.default : laid;
      const [key, value] = given.get(name) ?? [name, under];
      if (value === undefined && member.type.kind !== 'optional') {
        return [
          name,
          attempt(spot, () => fail('missing_value', `\`${spot.member.name}\` needs \`${name}\``)),
        ];
      }
      // A shorthand's writer never saw the members' names, so a message names the whole.
      const named = spot.spelt ? { ...member, name: spot.member.name } : member;
      return [name, read(value, member.type, { ...inside(spot, key, under), member: named })];
    }),
  );
}
