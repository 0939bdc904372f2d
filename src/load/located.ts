import type { Snippet, Span } from '../../grammar/source.ts';
import { append } from '../program/append.ts';
import { scalarSnippet, type WrittenScalar } from './scalar.ts';

export type Path = readonly (string | number)[];

type MapsOf<T> = T extends readonly unknown[] ? never : T extends object ? T : never;
type KeyOf<T> = unknown extends T ? string : KeysOfEach<MapsOf<T>> & string;
type KeysOfEach<T> = T extends unknown ? keyof T : never;
type MemberOfEach<T, Key> = T extends unknown
  ? Key extends keyof T
    ? Exclude<T[Key], undefined>
    : never
  : never;
type MemberOf<T, Key> = unknown extends T ? unknown : MemberOfEach<MapsOf<T>, Key>;
type ItemOf<T> = unknown extends T ? unknown : T extends readonly (infer Item)[] ? Item : never;

type Content =
  | { readonly kind: 'scalar'; readonly value: unknown; readonly written: WrittenScalar }
  | { readonly kind: 'list'; readonly items: readonly Located<unknown>[] }
  | { readonly kind: 'map'; readonly members: ReadonlyMap<string, Located<unknown>> };

interface Origin {
  readonly span: Span;
  readonly key?: WrittenScalar;
  readonly damaged?: boolean;
}

/** `drop` is for a reported mistake, `omit` for what was never really there, and `as_text` rereads a scalar. */
export interface Revision {
  readonly path: Path;
  readonly action: 'drop' | 'omit' | 'as_text';
}

/** Gives what a name is to be. `holder` is the name itself, or the value that it is the key of. */
type Respell = (name: string, holder: Located<unknown>, keys: readonly string[], isKey: boolean) => string;

/** A YAML value that remembers where it stood. A value that failed its schema reads as absent. */
export class Located<T> {
  readonly value: T;
  readonly span: Span;
  /** Its key, or else its own span. */
  readonly keySpan: Span;
  /** Something in it was dropped, and reported. */
  readonly damaged: boolean;
  private readonly content: Content;
  private readonly key: WrittenScalar | undefined;

  constructor(content: Content, { span, key, damaged = false }: Origin) {
    this.content = content;
    this.key = key;
    this.span = span;
    this.keySpan = key?.span ?? span;
    this.value = valueOf(content) as T;
    this.damaged =
      damaged || (content.kind !== 'scalar' && childrenOf(content).some((child) => child.damaged));
  }

  get<Key extends KeyOf<T>>(key: Key): Located<MemberOf<T, Key>> | undefined {
    return this.content.kind === 'map'
      ? (this.content.members.get(key) as Located<MemberOf<T, Key>> | undefined)
      : undefined;
  }

  /** In the file's order, which an object does not keep for keys that look like numbers. */
  entries(): [string, Located<MemberOf<T, KeyOf<T>>>][] {
    return this.content.kind === 'map'
      ? ([...this.content.members] as [string, Located<MemberOf<T, KeyOf<T>>>][])
      : [];
  }

  items(): Located<ItemOf<T>>[] {
    return this.content.kind === 'list' ? ([...this.content.items] as Located<ItemOf<T>>[]) : [];
  }

  /** The deepest value along the path that exists. */
  at(path: Path): Located<unknown> {
    const [key, ...rest] = path;
    const { content } = this;
    if (key === undefined || content.kind === 'scalar') return this as Located<unknown>;
    const child = content.kind === 'map' ? content.members.get(String(key)) : content.items[Number(key)];
    return child?.at(rest) ?? (this as Located<unknown>);
  }

  /** A scalar's text, even where YAML read it as a number. A list or a map has none. */
  snippet(): Snippet {
    return this.content.kind === 'scalar'
      ? scalarSnippet(this.content.written)
      : { text: '', spanOf: () => this.span };
  }

  keySnippet(): Snippet {
    return this.key === undefined ? this.snippet() : scalarSnippet(this.key);
  }

  /** All that the constructor needs to make it again. */
  toJSON(): Origin & { readonly content: Content } {
    return { content: this.content, span: this.span, key: this.key };
  }

  /**
   * A copy with other names where the path leads: to a text, a list of them, or a map's keys. `*` in the path is any
   * key, and it passes through lists. Every span stays as it is, and a key is left alone if another has its new name.
   */
  respelt(path: readonly string[], respell: Respell, keys: readonly string[] = []): Located<T> {
    const { content } = this;
    const origin = { span: this.span, key: this.key, damaged: this.damaged };
    const [next, ...rest] = path;
    if (content.kind === 'map') {
      const members = new Map<string, Located<unknown>>();
      for (const [key, child] of content.members) {
        const name = next === undefined ? respell(key, child, keys, true) : key;
        const isOnPath = next === key || next === '*';
        const isFree = !content.members.has(name) && !members.has(name);
        members.set(isFree ? name : key, isOnPath ? child.respelt(rest, respell, [...keys, key]) : child);
      }
      return new Located({ kind: 'map', members }, origin);
    }
    if (content.kind === 'list')
      return new Located(
        { kind: 'list', items: content.items.map((item) => item.respelt(path, respell, keys)) },
        origin,
      );
    if (next !== undefined || typeof content.value !== 'string') return this;
    return new Located(
      { ...content, value: respell(content.value, this as Located<unknown>, keys, false) },
      origin,
    );
  }

  /** A copy with the revisions made. Those of the value itself, with an empty path, can only be `as_text`. */
  revised(revisions: readonly Revision[], depth = 0): Located<unknown> {
    const { content } = this;
    const drops = revisions.some(({ path, action }) => action === 'drop' && path.length === depth + 1);
    const origin = { span: this.span, key: this.key, damaged: this.damaged || drops };
    if (content.kind === 'scalar') return new Located({ ...content, value: content.written.text }, origin);
    const byKey = new Map<string, Revision[]>();
    for (const revision of revisions) append(byKey, String(revision.path[depth]), revision);
    const children = content.kind === 'map' ? [...content.members] : Object.entries(content.items);
    const kept = children.flatMap(([key, child]): [string, Located<unknown>][] => {
      const own = byKey.get(key);
      if (own === undefined) return [[key, child]];
      const isRemoved = own.some(({ path, action }) => path.length === depth + 1 && action !== 'as_text');
      return isRemoved ? [] : [[key, child.revised(own, depth + 1)]];
    });
    if (content.kind === 'map') return new Located({ kind: 'map', members: new Map(kept) }, origin);
    return new Located({ kind: 'list', items: kept.map(([, item]) => item) }, origin);
  }
}

function childrenOf(content: Content & { kind: 'list' | 'map' }): readonly Located<unknown>[] {
  return content.kind === 'map' ? [...content.members.values()] : content.items;
}

function valueOf(content: Content): unknown {
  if (content.kind === 'scalar') return content.value;
  if (content.kind === 'list') return content.items.map((item) => item.value);
  // Unlike assignment, this makes `__proto__` an ordinary key.
  return Object.fromEntries(Array.from(content.members, ([key, member]) => [key, member.value]));
}
