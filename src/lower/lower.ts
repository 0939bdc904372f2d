import type { Expression, Formula, Statement } from '../program/code.ts';
import { Declarations } from '../program/declarations.ts';
import { saysOf } from '../program/phrases.ts';
import type { Derived, EventType, Field, Handler, Program, Variable } from '../program/program.ts';
import { mapExpression, mapStatement } from '../program/visit.ts';
import type { Lexicon } from '../values/lexicon.ts';
import { constant, constantOf, fold, foldBlocks, takenBranches } from './fold.ts';
import { guardExpression, guardStatement, withinBounds } from './guard.ts';
import { spelledOut } from './shorthands.ts';

/**
 * Rewrites code for play. Options become their values, what is then constant is worked out, and every charge and
 * bound is spelt out as a node. Both back ends start from this, so they cannot disagree about a limit.
 */
export class Lowering {
  readonly #declared: Declarations;
  readonly #lexicon: Lexicon;
  readonly #loweredDerived = new Map<string, Derived>();

  constructor(program: Program, lexicon: Lexicon) {
    this.#declared = new Declarations(program);
    this.#lexicon = lexicon;
  }

  program(): Program {
    const { program } = this.#declared;
    return {
      ...program,
      fields: program.fields.map((field) => this.#field(field)),
      derived: program.derived.map(({ name }) => this.#derived(name)),
      events: program.events.map((event) => this.#event(event)),
      routines: program.routines.map((routine) => ({ ...routine, body: this.#block(routine.body) })),
    };
  }

  formula(formula: Formula): Formula {
    return { ...formula, value: this.#expression(formula.value) };
  }

  #field(field: Field): Field {
    const { defaultFrom, must } = field;
    return {
      ...field,
      defaultFrom: defaultFrom && this.formula(defaultFrom),
      must: must && {
        ...must,
        test: this.formula(must.test),
        message: must.message && this.formula(must.message),
      },
    };
  }

  #derived(name: string): Derived {
    if (!this.#loweredDerived.has(name)) {
      const derived = this.#declared.derived(name);
      const handlers = derived.handlers.map((handler) => this.#handler(handler));
      this.#loweredDerived.set(name, { ...derived, from: this.formula(derived.from), handlers });
    }
    return this.#loweredDerived.get(name)!;
  }

  #event(event: EventType): EventType {
    const withDefault = <V extends Variable>(variable: V): V => {
      if (!variable.defaultFrom) return variable;
      const formula = this.formula(variable.defaultFrom);
      return { ...variable, defaultFrom: { ...formula, value: withinBounds(formula.value, variable) } };
    };
    const says = saysOf(event);
    return {
      ...event,
      says: says && this.formula(says),
      takes: event.takes.map(withDefault),
      gives: event.gives.map(withDefault),
      handlers: event.handlers.map((handler) => this.#handler(handler, event)),
    };
  }

  /** A rule that an option has switched off loses its body. It stays so that a trace can say why it did not fire. */
  #handler(handler: Handler, event?: EventType): Handler {
    const all = handler.conditions.map(({ test, source, facts }) => ({
      test: this.#expression(test),
      source,
      facts: facts.map((fact) => ({ ...fact, shown: this.#expression(fact.shown) })),
    }));
    const off = all.findIndex(({ test }) => constantOf(test) === false);
    const reached = off < 0 ? all : all.slice(0, off + 1);
    return {
      ...handler,
      sentence: handler.sentence && this.#expression(handler.sentence),
      conditions: reached.filter(({ test }) => constantOf(test) !== true),
      body: off < 0 ? this.#block(handler.body, event) : [],
    };
  }

  #block(statements: readonly Statement[], event?: EventType): Statement[] {
    const expression = (node: Expression): Expression => this.#expression(node);
    const statement = (node: Statement): Statement =>
      guardStatement(foldBlocks(mapStatement(node, { expression, statement })), this.#declared, event);
    return takenBranches(statements.map(statement));
  }

  #expression(node: Expression): Expression {
    if (node.op === 'option') return constant(node, this.#declared.option(node.id).value);
    // What is counted is never looked at.
    if (node.op === 'gather' && node.into === 'count')
      return this.#expression({ ...node, into: 'sum', value: constant(node, 1) });
    const withChildren = mapExpression(node, (child) => this.#expression(child));
    return (
      spelledOut(withChildren, (name) => this.#derived(name)) ??
      guardExpression(fold(withChildren, this.#lexicon), this.#declared)
    );
  }
}
