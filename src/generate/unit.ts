import type { Declarations } from '../program/declarations.ts';
import { isList } from '../values/data.ts';
import type { Lexicon } from '../values/lexicon.ts';
import type { Helper } from './helpers.ts';
import { call, Identifiers, literal } from './javascript.ts';

/** Texts longer than this are written once, however many rules use them. */
const LONGEST_INLINE_TEXT = 200;

/** The function that is being written, which defines a whole ruleset. */
export class Unit {
  readonly declared: Declarations;
  readonly lexicon: Lexicon;
  /** If not, the code keeps no trace and no list of what was emitted, and is the quicker for it. */
  readonly isTraceable: boolean;
  readonly helpers = new Set<Helper>();
  /** Constants, tests and setters, each after what it needs. */
  readonly supports: string[] = [];
  /** What a trace says of each rule. */
  readonly tellings: string[] = [];
  readonly #identifiers = new Identifiers();
  readonly #names = new Map<string, string>();
  readonly #constants = new Map<unknown, string>();

  constructor(declared: Declarations, lexicon: Lexicon, isTraceable: boolean) {
    this.lexicon = lexicon;
    this.declared = declared;
    this.isTraceable = isTraceable;
  }

  /** A call of one of the helpers. */
  call(helper: Helper, ...args: readonly string[]): string {
    this.helpers.add(helper);
    return call(helper, ...args);
  }

  /** The identifier of a declaration, which is the same each time it is asked for. */
  nameOf(kind: string, name: string): string {
    const key = `${kind} ${name}`;
    if (!this.#names.has(key)) this.#names.set(key, this.fresh(kind, name));
    return this.#names.get(key)!;
  }

  fresh(kind: string, name: string): string {
    return this.#identifiers.mint(kind, name);
  }

  /** The identifier of something that code leans on, which is written the first time that its `key` is met. */
  support(kind: string, name: string, key: unknown, write: (identifier: string) => string): string {
    const known = JSON.stringify([kind, key]);
    if (!this.#names.has(known)) {
      const identifier = this.fresh(kind, name);
      this.#names.set(known, identifier);
      this.supports.push(write(identifier));
    }
    return this.#names.get(known)!;
  }

  /** Values never change, so a long text, a list or a map is made once and shared. */
  constant(data: unknown, name = 'value'): string {
    const isShort =
      typeof data === 'string' ? data.length <= LONGEST_INLINE_TEXT : typeof data !== 'object' || !data;
    if (isShort || (this.isTraceable && isList(data) && data.length === 0)) return literal(data);
    if (!this.#constants.has(data)) {
      const write = (identifier: string): string => `const ${identifier} = ${literal(data)};`;
      this.#constants.set(data, this.support('CONSTANT', name, data, write));
    }
    return this.#constants.get(data)!;
  }
}
