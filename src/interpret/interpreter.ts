import { Lowering } from '../lower/lower.ts';
import type { Actor } from '../play/actor.ts';
import type { Code, CreatureFormula, FieldCode } from '../play/back-end.ts';
import { creatureCode } from '../play/door/holds.ts';
import type { Run } from '../play/run.ts';
import type { Schema } from '../play/schema.ts';
import type { Formula } from '../program/code.ts';
import { Declarations } from '../program/declarations.ts';
import type { Field, Program } from '../program/program.ts';
import type { Lexicon } from '../values/lexicon.ts';
import type { Value } from '../values/type.ts';
import { derivedCode } from './derived.ts';
import { eventCode } from './events.ts';
import { expression } from './expressions.ts';
import { type Adapter, blankSlots, type Callable, type Globals, RESULT } from './frame.ts';
import { block } from './statements.ts';

export type Query = (run: Run, target: Actor, given: readonly Value[]) => Value;

const NOTHING_GIVEN: readonly Value[] = [];

/** The back end that needs no `eval` and no build: it turns a program's nodes into closures. */
export class Interpreter implements Globals {
  readonly declared: Declarations;
  readonly lexicon: Lexicon;
  readonly adapter?: Adapter;
  readonly #lowering: Lowering;
  readonly #routines = new Map<string, Callable>();
  readonly #derived = new Map<string, CreatureFormula>();

  constructor(program: Program, lexicon: Lexicon) {
    this.#lowering = new Lowering(program, lexicon);
    this.declared = new Declarations(this.#lowering.program());
    this.lexicon = lexicon;
  }

  code(schema: Schema): Code {
    const { fields, derived, events } = this.declared.program;
    return {
      ...creatureCode(schema, this.lexicon),
      fields: fields.map((field) => this.#fieldCode(field)),
      derived: derived.map(({ name }) => this.derived(name)),
      events: events.map((event) => eventCode(event, this)),
    };
  }

  routine(name: string): Callable {
    return remembered(this.#routines, name, () => {
      const { cost, locals, body } = this.declared.routine(name);
      const firstLocal = RESULT + 1;
      const scope = { globals: this, values: [], firstLocal };
      return { cost, blank: blankSlots(firstLocal + locals), body: block(body, scope) };
    });
  }

  derived(name: string): CreatureFormula {
    return remembered(this.#derived, name, () => derivedCode(this.declared.derived(name), this));
  }

  /** A formula from outside the program, such as a scenario's. `given` are its first locals. */
  query(formula: Formula): Query {
    return this.#formula(this.#lowering.formula(formula));
  }

  #formula<T = Value>({
    value,
    locals,
    cost,
  }: Formula): (run: Run, target: Actor, given?: readonly Value[]) => T {
    const evaluate = expression<T>(value, { globals: this, values: [], firstLocal: 0 });
    const blank = blankSlots(locals);
    return (run, target, given = NOTHING_GIVEN) => {
      run.spend(cost);
      const slots = blank.slice();
      for (let slot = 0; slot < given.length; slot++) slots[slot] = given[slot]!;
      return evaluate({ run, target, slots });
    };
  }

  #fieldCode({ defaultFrom, must }: Field): FieldCode {
    return {
      fill: defaultFrom && this.#formula(defaultFrom),
      must: must && this.#formula<boolean>(must.test),
      orSay: must?.message && this.#formula<string>(must.message),
    };
  }
}

function remembered<T>(known: Map<string, T>, name: string, make: () => T): T {
  if (!known.has(name)) known.set(name, make());
  return known.get(name)!;
}
