import type { Expression as Syntax, Name } from '../../grammar/ast.ts';
import type { Span } from '../../grammar/source.ts';
import type { Report } from '../compose/report.ts';
import type { Place } from '../program/code.ts';
import type { Type } from '../values/type.ts';
import type { Known, Model } from './model.ts';

/** Each kind of code may do all that the kinds before it may. */
const POWERS = ['read', 'roll', 'change'] as const;
type Power = (typeof POWERS)[number];

/** Where a piece of code stands. */
export interface Setting {
  readonly model: Model;
  readonly report: Report;
  readonly power: Power;
  /** For messages, as in "a derived value cannot roll". */
  readonly what: string;
  /** Whose options and private fields it sees, nearest first. */
  readonly owners: readonly string[];
  readonly event?: { readonly name: string; readonly values: readonly Known[] };
  /** What a function must return. */
  readonly gives?: Type;
  /** In a scenario there is no target, and each creature has a name. */
  readonly creatures?: ReadonlySet<string>;
}

interface Local {
  readonly name: string;
  readonly slot: number;
  readonly type: Type;
  readonly definition?: Span;
  /** For a loop's variable. */
  readonly loop?: LoopBinding;
}

export interface LoopBinding {
  /** Where the list is kept, if it is kept anywhere. */
  readonly place?: Place;
  /** Why assigning through the variable could not change the list. */
  readonly fixed?: string;
  assignedAt?: Span;
}

/** The state of checking one rule, routine or formula. */
export class Scope {
  readonly model: Model;
  report: Report;
  /** The ids of the options that the code reads. */
  readonly options = new Set<string>();
  rolls = false;
  /** The most slots in use at once. */
  slots = 0;
  /** The paths that a test has shown not to be none. */
  certain: ReadonlySet<string> = new Set();
  private readonly visible = new Map<string, Local>();
  private readonly stack: (Local | undefined)[] = [];
  private limit: Pick<Setting, 'power' | 'what'>;

  constructor(readonly setting: Setting) {
    this.model = setting.model;
    this.report = setting.report;
    this.limit = setting;
  }

  find(name: string): Local | undefined {
    return this.visible.get(name);
  }

  inSlot(slot: number): Local | undefined {
    return this.stack[slot];
  }

  locals(): Iterable<Local> {
    return this.visible.values();
  }

  /** A slot with no name, which lasts until the end of the block. */
  temporary(): number {
    this.slots = Math.max(this.slots, this.stack.push(undefined));
    return this.stack.length - 1;
  }

  bind(name: string, type: Type, details: Pick<Local, 'definition' | 'loop'> = {}): Local {
    const bound = { name, type, slot: this.temporary(), ...details };
    this.stack[bound.slot] = bound;
    this.visible.set(name, bound);
    return bound;
  }

  /** Binds a name that the author chose. */
  declare({ text, span }: Name, type: Type, loop?: LoopBinding): Local {
    const earlier = this.find(text);
    if (earlier !== undefined || ['target', 'event', 'option', 'table', 'none'].includes(text)) {
      this.report.error(span, 'duplicate_name', `\`${text}\` already means something here`, {
        related: earlier?.definition && [{ span: earlier.definition, message: 'it got its meaning here' }],
        hint:
          earlier && !loop
            ? `choose another name, or change it with \`${text} = ...\``
            : 'choose another name',
      });
    }
    return this.bind(text, type, { definition: span, loop });
  }

  /** What `work` binds is gone afterwards, and its slots are free again. */
  block<T>(work: () => T): T {
    const depth = this.stack.length;
    const result = work();
    const ended = this.stack.splice(depth).filter((bound) => bound !== undefined);
    for (const { name } of ended) this.visible.delete(name);
    if (ended.length > 0)
      this.keepCertain((path) => !path.startsWith('#') || parseInt(path.slice(1)) < depth);
    return result;
  }

  assuming<T>(paths: readonly string[], work: () => T): T {
    const before = this.certain;
    this.learn(paths);
    const result = work();
    this.certain = before;
    return result;
  }

  learn(paths: readonly string[]): void {
    if (paths.length > 0) this.certain = new Set([...this.certain, ...paths]);
  }

  forget(path: string): void {
    this.keepCertain((other) => other !== path && !other.startsWith(`${path}.`));
  }

  private keepCertain(holds: (path: string) => boolean): void {
    if (this.certain.size > 0) this.certain = new Set([...this.certain].filter(holds));
  }

  /** A name for what a chain of words and dots reads, the same wherever it is written. */
  pathOf(syntax: Syntax): string | undefined {
    if (syntax.kind === 'word') {
      const bound = this.find(syntax.name.text);
      return bound === undefined ? syntax.name.text : `#${bound.slot}`;
    }
    if (syntax.kind !== 'member') return undefined;
    const of = this.pathOf(syntax.of);
    return of && `${of}.${syntax.name.text}`;
  }

  /** Checks `work` as code that may do no more than `power`. */
  limited<T>(power: Power, what: string, work: () => T): T {
    const before = this.limit;
    if (POWERS.indexOf(power) < POWERS.indexOf(before.power)) this.limit = { power, what };
    const result = work();
    this.limit = before;
    return result;
  }

  /** For a second look at code whose mistakes have been reported. */
  quietly<T>(work: () => T): T {
    const { report } = this;
    this.report = report.muted();
    const result = work();
    this.report = report;
    return result;
  }

  /** `deed` finishes "... cannot". */
  demand(power: Power, span: Span, deed: string): void {
    this.rolls ||= power === 'roll';
    if (POWERS.indexOf(power) <= POWERS.indexOf(this.limit.power)) return;
    const { what } = this.limit;
    const isInRule = this.limit !== this.setting;
    const hint = isInRule
      ? 'do it on a line of its own first, and keep what it gives with `let`'
      : what === 'a function'
        ? 'make it a `procedure`'
        : 'do that in a rule on an event, and keep the outcome in a field';
    this.report.error(span, 'not_allowed_here', `${what} cannot ${deed}`, { hint });
  }
}
