import type { Derived, Handler } from '../../program/program.ts';
import { sizeOf } from '../../values/data.ts';
import type { Instruction } from '../plan.ts';
import { and, block, choose, constantOf, NOTHING, op, TRUE } from './build.ts';
import { lower, lowerActor, type Node } from './expression.ts';
import { mostLocals, Scope, withinBounds, type Declarations } from './scope.ts';
import { lowerBlock } from './statement.ts';

/** A derived value of about this much code is worked out in its reader's frame, which saves making one. */
const SMALL = 100;

/** What would behave differently there, or could make the copies multiply. */
const NEEDS_A_FRAME = /"op":"(derived|call|perform|for|return|stop|note|warn|row|certain)"|divide"/;

function isSmall({ from, handlers }: Derived): boolean {
  const code = [from, handlers.map(({ conditions, body }) => [conditions.map(({ test }) => test), body])];
  return sizeOf(code) <= SMALL && !NEEDS_A_FRAME.test(JSON.stringify(code));
}

export function lowerDerived({ name, of }: Node<'derived'>, scope: Scope): Instruction {
  const derived = scope.declared.derived(name);
  const { inlined } = scope.declared;
  if (!inlined.has(name)) inlined.set(name, isSmall(derived));
  if (of.op !== 'target' || !inlined.get(name)) return op('call', derived.index, lowerActor(of, scope));
  const { base } = scope;
  return scope.borrow(localsOf(derived), (first) => {
    scope.base = first;
    const value = compute(derived, scope, (_, rule) => rule);
    scope.base = base;
    return value;
  });
}

export function derivedRoutine(derived: Derived, declared: Declarations): Instruction {
  const scope = new Scope(declared, [{ locals: localsOf(derived) }]);
  return scope.toRoutine(
    compute(derived, scope, ({ rule }, body) => op('body', declared.ruleInfo(rule), body)),
  );
}

/** Local 0 is `value`. */
export function localsOf({ from, handlers }: Derived): number {
  return Math.max(1, mostLocals([from, ...handlers]));
}

export function lowerConditions({ conditions }: Handler, scope: Scope): Instruction {
  return conditions.reduce((all, { test }) => and(all, lower(test, scope)), TRUE);
}

function compute(
  derived: Derived,
  scope: Scope,
  wrap: (handler: Handler, rule: Instruction) => Instruction,
): Instruction {
  const from = lower(derived.from.value, scope);
  const rules = derived.handlers.flatMap((handler) => {
    const rule = choose(lowerConditions(handler, scope), lowerBlock(handler.body, scope), NOTHING);
    return constantOf(rule) === 0 ? [] : [wrap(handler, rule)];
  });
  if (rules.length === 0) return withinBounds(derived, from);
  return op(
    'do_then',
    block([op('set_slot', scope.base, from), ...rules]),
    withinBounds(derived, scope.base),
  );
}
