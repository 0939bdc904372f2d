import { splitId } from '../compose/ids.ts';
import type { Engine } from '../interpret/engine.ts';
import type { Variable } from '../program/program.ts';
import { isData } from '../values/data.ts';
import { type Declaration, declarationsOf, idOf, type Kind, KINDS, scopeOf } from './declarations.ts';
import { hasTighterBounds, opensUnder } from './stored-types.ts';
import { both, type Both } from './trial.ts';

/** Creatures that were saved under the first ruleset, and files that were written for it. */
export type Casualty = 'creatures' | 'files';

export interface Difference {
  readonly kind: Kind;
  readonly id: string;
  readonly change: 'added' | 'removed' | 'changed' | 'renamed';
  /** Its id in the first ruleset, if that was another. */
  readonly was?: string;
  /** `null` means that the ruleset has no such thing. */
  readonly before: string | null;
  readonly after: string | null;
  readonly breaks: readonly Casualty[];
}

const PARTS: ReadonlySet<Kind> = new Set(['parameter', 'result', 'phase']);

/** What `second` does differently, by kind, in the words of `readable`. */
export function listDifferences(
  first: Engine,
  second: Engine,
  readable: Both<Engine> = [first, second],
): Difference[] {
  const [inFirst, inSecond] = both(readable, wordingOf);
  const comparison = new Comparison(first, second);
  const pairs = comparison.differences();
  // The rules of a module that comes or goes need no saying.
  const slots = new Set(
    pairs
      .flatMap(({ before, after }) => (before && after ? [] : (before ?? after)!))
      .flatMap(({ kind, name }) => (kind === 'slot' ? name : [])),
  );
  return pairs
    .filter(
      ({ before, after }) => (before ?? after)!.kind !== 'rule' || !slots.has((after ?? before)!.owner!),
    )
    .map(({ before, after }) =>
      comparison.describe({ before: before && inFirst(before), after: after && inSecond(after) }),
    )
    .toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

/** Gives a declaration as these rules show it. An order has no words of its own, and keeps those that it was given. */
function wordingOf(engine: Engine): (declaration: Declaration) => Declaration {
  const shown = new Map(declarationsOf(engine).map((each) => [keyOf(each), each.shown]));
  return (declaration) => ({ ...declaration, shown: shown.get(keyOf(declaration)) || declaration.shown });
}

function keyOf(declaration: Declaration): string {
  return `${declaration.kind} ${idOf(declaration)}`;
}

interface Pair {
  readonly before?: Declaration;
  readonly after?: Declaration;
}

class Comparison {
  /** For each old word, the new one. */
  private readonly words = new Map<string, string>();
  private readonly pairs: readonly Pair[];
  /** The new id of each rule that does the same, by its old. */
  private readonly unchanged = new Map<string, string>();

  constructor(
    private readonly first: Engine,
    private readonly second: Engine,
  ) {
    const unpaired = new Map(declarationsOf(second).map((each) => [keyOf(each), each]));
    const all = new Map(unpaired);
    const paired = declarationsOf(first).map((before): Pair => {
      const key = this.keysOf(before).find((each) => all.has(each)) ?? '';
      unpaired.delete(key);
      return { before, after: all.get(key) };
    });
    this.pairs = [...paired, ...Array.from(unpaired.values(), (after) => ({ after }))];
    for (const { before, after } of paired) {
      if (!before || !after || before.name === after.name) continue;
      this.words.set(splitId(before.name).name, splitId(after.name).name);
      if (before.kind === 'table') this.words.set(`${before.name}_row`, `${after.name}_row`);
      if (before.kind === 'unit') this.words.set(`${before.name}s`, `${after.name}s`);
    }
    for (const { before, after } of paired)
      if (before?.kind === 'rule' && after && this.isSame(before.essence, after.essence))
        this.unchanged.set(before.name, after.name);
  }

  /** The parts of an event or a type that comes or goes are left out. */
  differences(): Pair[] {
    return this.pairs.flatMap((pair): Pair | [] => {
      const { before, after } = pair;
      if (before?.kind === 'order' || after?.kind === 'order')
        return (before && after && this.reordering(before, after)) ?? [];
      if (before && after)
        return before.name === after.name && this.isSame(before.essence, after.essence) ? [] : pair;
      const { kind, within } = (before ?? after)!;
      if (within === undefined || within === 'tags') return pair;
      const old = holdersIn(this.first, kind).map((name) => this.holderNow(name, kind));
      const holder = before ? this.holderNow(within, kind) : within;
      return old.includes(holder) && holdersIn(this.second, kind).includes(holder) ? pair : [];
    });
  }

  describe({ before, after }: Pair): Difference {
    const { kind } = (after ?? before)!;
    const id = idOf((after ?? before)!);
    const isSame = kind !== 'order' && this.isSame(before?.essence, after?.essence);
    const breaks = this.casualties({ before, after });
    return {
      kind,
      id,
      change: !before ? 'added' : !after ? 'removed' : isSame ? 'renamed' : 'changed',
      ...(before && after && before.name !== after.name && { was: idOf(before) }),
      before: before?.shown ?? null,
      after: after?.shown ?? null,
      breaks: (['creatures', 'files'] as const).filter((casualty) => breaks[casualty]),
    };
  }

  /** What the second ruleset may call it, the likeliest first. */
  private keysOf(old: Declaration): string[] {
    const { lexicon, program } = this.second;
    const { kind, name } = old;
    const within = old.within && this.holderNow(old.within, kind);
    const scope = scopeOf({ ...old, within });
    const others = [
      scope && lexicon.renamed(scope, name),
      kind === 'order' && this.holderNow(name, 'phase'),
      kind === 'unit' && lexicon.units.get(name)?.name,
      kind === 'value' && within === 'tag' && lexicon.tagNames.get(name),
    ].filter((other) => typeof other === 'string');
    const names = [name, ...others];
    if (kind === 'rule') {
      const seats = [...names, this.first.program.rules.find(({ id }) => id === name)?.replaces];
      names.push(...program.rules.flatMap(({ id, replaces = id }) => (seats.includes(replaces) ? id : [])));
    }
    return names.map((each) => `${kind} ${idOf({ within, name: each })}`);
  }

  /** An enumeration that is declared on the spot goes by the name of whatever holds it. */
  private holderNow(holder: string, kind: Kind): string {
    const { lexicon } = this.second;
    const event = (name: string): string | undefined => lexicon.renamed('event', name);
    if (PARTS.has(kind)) return event(holder) ?? lexicon.renamed('field', holder) ?? holder;
    const type = lexicon.renamed('type', holder);
    if (type !== undefined) return type;
    if (kind === 'member' || lexicon.values(holder).length > 0) return holder;
    const { owner, name } = splitId(holder);
    const field = lexicon.renamed('field', holder);
    if (field !== undefined || owner === undefined) return field ?? holder;
    const option = lexicon.renamed('option', holder.replace(/^option\./, ''));
    if (option !== undefined) return `option.${option}`;
    const whole = event(owner) ?? owner;
    return `${whole}.${lexicon.renamed(`event ${whole}`, name) ?? lexicon.renamed(`type ${whole}`, name) ?? name}`;
  }

  /** Whether they differ only in their places in a file, and in the names that were changed. */
  private isSame(before: unknown, after: unknown): boolean {
    const textOf = (essence: unknown): string =>
      JSON.stringify(essence ?? null, essential).replaceAll(/\w+/g, (word) => this.words.get(word) ?? word);
    return textOf(before) === textOf(after);
  }

  /** The first two rules that have changed places, and nothing else. */
  private reordering(before: Declaration, after: Declaration): Pair | undefined {
    const now = after.essence as string[];
    const old = (before.essence as string[])
      .flatMap((rule) => this.unchanged.get(rule) ?? [])
      .filter((rule) => now.includes(rule));
    const kept = now.filter((rule) => old.includes(rule));
    const place = old.findIndex((rule, index) => rule !== kept[index]);
    if (place < 0) return undefined;
    return {
      before: { ...before, shown: `${old[place]} before ${kept[place]}` },
      after: { ...after, shown: `${kept[place]} before ${old[place]}` },
    };
  }

  private casualties({ before, after }: Pair): Record<Casualty, boolean | undefined> {
    if (!before) {
      const isNeeded = after!.input && after!.kind !== 'result' && isRequired(after!.input);
      return { creatures: isNeeded && after!.isStored, files: isNeeded };
    }
    if (!after) {
      const { retired } = this.second.program.revisions;
      const within = before.within && this.holderNow(before.within, before.kind);
      const isRetired = retired.includes(idOf({ within, name: before.name }));
      return {
        creatures: before.isStored && !isRetired,
        files: !before.isHidden && !this.isOnlyLeftOut(before),
      };
    }
    if (before.kind === 'slot') {
      const isSwapped = before.shown !== after.shown;
      const heirs = this.second.lexicon.renamed(
        `starter ${after.name}/${after.shown}`,
        `${before.name}/${before.shown}`,
      );
      return { creatures: isSwapped && !heirs && before.isStored && after.isStored, files: false };
    }
    if (!before.input || !after.input) return { creatures: false, files: false };
    const [old, now] = [before.input, after.input];
    const isTighter = hasTighterBounds(old, now);
    const opens = opensUnder(this.first, this.second, (a, b) => this.isSame(a, b));
    const wentPrivate = before.kind === 'field' && after.name.includes('.') && !before.name.includes('.');
    const isNeeded = before.kind !== 'result' && isRequired(now) && !isRequired(old);
    return {
      creatures: before.isStored && (isTighter || !opens(old.type, now.type)),
      files: !before.isHidden && (isTighter || !this.isSame(old.type, now.type) || wentPrivate || isNeeded),
    };
  }

  /** A rule that is under `remove` is still in its file, where others can name it. */
  private isOnlyLeftOut({ kind, owner }: Declaration): boolean {
    const fileOf = ({ program }: Engine): string | undefined =>
      program.sources.find((source) => source.owner === owner)?.file;
    return kind === 'rule' && fileOf(this.first) === fileOf(this.second);
  }
}

function holdersIn({ program }: Engine, kind: Kind): string[] {
  const holders = PARTS.has(kind)
    ? [...program.events, ...program.derived]
    : [...program.records, ...program.enums];
  return holders.map(({ name }) => name);
}

/** Leaves out of checked code whatever another difference tells: a bound, or the owner in an id. */
function essential(key: string, value: unknown): unknown {
  if (key === 'at' || (key === 'source' && typeof value === 'string')) return undefined;
  if (key === 'id' && typeof value === 'string') return splitId(value).name;
  return isData(value) && value.op === 'bounded' ? value.of : value;
}

export function isRequired({ default: given, defaultFrom }: Variable): boolean {
  return given === undefined && defaultFrom === undefined;
}
