import { isSwitchedOff } from '../lower/events.ts';
import { hasBounds } from '../lower/guard.ts';
import { isInert } from '../lower/inert.ts';
import type { Formula } from '../program/code.ts';
import type { Derived, Handler, Routine } from '../program/program.ts';
import { expression, operand } from './expressions.ts';
import { boundsOf } from './held.ts';
import { braced, call, literal } from './javascript.ts';
import { ELSEWHERE, Scope } from './scope.ts';
import { block } from './statements.ts';
import type { Unit } from './unit.ts';

export function writeRoutine({ name, parameters, cost, body }: Routine, unit: Unit): string {
  const scope = new Scope(unit, name, ELSEWHERE);
  const names = [...ELSEWHERE, ...parameters.map((each) => scope.declare(each))];
  const actors = parameters.flatMap((each) => scope.findOnce(each));
  const heading = `function ${unit.nameOf('routine', name)}(${names.join(', ')})`;
  return scope.finish(braced(heading, [`run.spend(${cost});`, ...actors, ...block(body, scope)]));
}

export function writeFormula(
  identifier: string,
  field: string,
  { value, cost }: Formula,
  unit: Unit,
): string {
  const scope = new Scope(unit, field, ELSEWHERE);
  const body = [`run.spend(${cost});`, `return ${expression(value, scope)};`];
  return scope.finish(braced(`function ${identifier}(run, target)`, body));
}

/** Its rules run within it, each in a block that a `return` leaves, and all in one that a `stop` leaves. */
export function writeDerived(derived: Derived, unit: Unit): string {
  const { name, from, handlers, cost } = derived;
  const scope = new Scope(unit, name, ELSEWHERE, { return: 'break rule;', stop: 'break rules;' });
  const start = expression(from.value, scope);
  const value = scope.declare({ slot: 0, name: 'value' });
  const rules = handlers.flatMap((handler) => ruleBlock(handler, scope));
  const body = [
    `run.spend(${cost});`,
    `let ${value} = ${start};`,
    ...(rules.length > 0 ? ['const reader = run.rule;', braced('rules:', rules), 'run.rule = reader;'] : []),
    `return ${hasBounds(derived) ? call(boundsOf(derived, unit), value) : value};`,
  ];
  return scope.finish(braced(`function ${unit.nameOf('derived', name)}(run, target)`, body));
}

/** A rule that no trace tells, in a block that `break rule` leaves. `guards` are tested before its conditions. */
export function ruleBlock(handler: Handler, scope: Scope, guards: readonly string[] = []): string[] {
  if (isSwitchedOff(handler)) return [];
  const { rule: id, conditions, body } = handler;
  const cannotFail = conditions.every(({ test }) => isInert(test));
  const { unit } = scope;
  const { at } = unit.declared.rule(id);
  const rule = unit.support('RULE', id, id, (own) => `const ${own} = ${literal({ id, at })};`);
  const tests = [...guards, ...conditions.map(({ test }) => operand(test, scope, '&&'))];
  const heading = tests.length > 0 ? `rule: if (${tests.join(' && ')})` : 'rule:';
  // Errors and requests name the rule.
  const naming = `run.rule = ${rule};`;
  const lines = block(body, scope);
  return cannotFail ? [braced(heading, [naming, ...lines])] : [naming, braced(heading, lines)];
}
