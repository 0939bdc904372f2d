import type { Expression as Syntax, Name } from '../../../grammar/ast.ts';
import type { Span } from '../../../grammar/source.ts';
import type { Report } from '../../compose/report.ts';
import { positionOf } from '../../load/diagnostics.ts';
import type { Expression, Local } from '../../program/code.ts';
import { CREATURE, type Type } from '../../values/type.ts';
import { Builder } from './builder.ts';
import { candidate, type Known, type Model } from './model.ts';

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
  readonly event?: { readonly name: string; readonly values: readonly Known[]; readonly targets?: string };
  /** What a function must return. */
  readonly gives?: Type;
  /** In a scenario there is no target, and each creature has a name. */
  readonly creatures?: ReadonlySet<string>;
  /** The names in a scenario that stand for several creatures. */
  readonly copies?: ReadonlyMap<string, readonly string[]>;
}

/** A local that the author's code can name. */
interface Variable extends Local {
  readonly definition?: Span;
  /** For a loop's variable. */
  readonly loop?: LoopBinding;
}

export interface LoopBinding {
  /** The list that an assignment through the variable changes, if it is kept anywhere, and the item's place in it. */
  readonly through?: { readonly list: Expression; readonly index: Local };
  /** Why assigning through the variable could not change the list. */
  readonly fixed?: string;
  assignedAt?: Span;
}

/** The state of checking one rule, routine or formula. */
export class Scope {
  readonly model: Model;
  report: Report;
  /** Makes nodes that stand where the code being checked does. */
  make: Builder;
  /** What each assignment so far has changed, as the code that reads it. */
  readonly assigned: Expression[] = [];
  /** The ids of the options that the code reads. */
  readonly options = new Set<string>();
  usesTarget = false;

  /** The most slots in use at once. */
  slots = 0;
  /** The paths that a test has shown not to be none. */
  certain: ReadonlySet<string> = new Set();
  private readonly visible = new Map<string, Variable>();
  private readonly stack: (Variable | undefined)[] = [];
  private limit: Pick<Setting, 'power' | 'what'>;

  constructor(
    readonly setting: Setting,
    span: Span,
  ) {
    this.make = new Builder(positionOf(span));
    this.model = setting.model;
    this.report = setting.report;
    this.limit = setting;
  }

  find(name: string): Variable | undefined {
    return this.visible.get(name);
  }

  /** The same, but it gives nothing if the work finds a mistake. */
  ifSound<T>(work: () => T): T | undefined {
    let isSound = true;
    const result = this.quietly(() => {
      this.report.add = ({ severity }): void => void (isSound &&= severity !== 'error');
      return work();
    });
    return isSound ? result : undefined;
  }

  /** `deed` finishes "... so it cannot". */
  target(span: Span, deed: string): Expression {
    const { name, targets } = this.setting.event ?? {};
    this.usesTarget = true;
    if (targets !== undefined) {
      const message = `\`${name}\` happens once for all of \`event.${targets}\`, so it cannot ${deed}`;
      const hint = `go through them with \`for each in event.${targets}\`, and name the one that is meant`;
      this.report.error(span, 'missing_target', message, { hint });
    } else if (this.setting.creatures !== undefined) {
      this.report.error(
        span,
        'missing_target',
        `${this.setting.what} is about no one creature, so it cannot ${deed}`,
      );
    }
    return this.make.expression({ op: 'target' }, CREATURE);
  }

  inSlot(slot: number): Variable | undefined {
    return this.stack[slot];
  }

  locals(): Iterable<Variable> {
    return this.visible.values();
  }

  /** A local that the author's code cannot name, which lasts until the end of the block. */
  temporary(name: string, type: Type): Local {
    this.slots = Math.max(this.slots, this.stack.push(undefined));
    return { slot: this.stack.length - 1, name, type };
  }

  bind(name: string, type: Type, details: Pick<Variable, 'definition' | 'loop'> = {}): Local {
    const local = this.temporary(name, type);
    const bound = { name, type, slot: local.slot, ...details };
    this.stack[local.slot] = bound;
    this.visible.set(name, bound);
    return local;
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
    this.report.refer(span, candidate('local', { name: text, type, definition: span }));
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

  /** Keeps the slots that `work`'s code uses until the end of the block, so that running it spoils no later local. */
  reserving<T>(work: () => T): T {
    const most = this.slots;
    this.slots = this.stack.length;
    const result = work();
    while (this.stack.length < this.slots) this.stack.push(undefined);
    this.slots = Math.max(this.slots, most);
    return result;
  }

  /** What `work` makes stands at `span`. */
  at<T>(span: Span, work: () => T): T {
    const { make } = this;
    this.make = new Builder(positionOf(span));
    const result = work();
    this.make = make;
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
