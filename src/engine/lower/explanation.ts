import type { Derived } from '../../program/program.ts';
import type { Instruction } from '../plan.ts';
import { block, choose, constant, NOTHING, op } from './build.ts';
import { localsOf, lowerConditions } from './derived.ts';
import { lowerSentence } from './event.ts';
import { lower } from './expression.ts';
import { Scope, type Declarations } from './scope.ts';
import { lowerBlock, trace } from './statement.ts';

/**
 * A routine that works out a derived value and traces how: `before` each rule that fires, what it `added` to sets,
 * and the value `after` it.
 */
export function lowerExplanation(derived: Derived, declared: Declarations): Instruction {
  const scope = new Scope(declared, [{ locals: localsOf(derived) }]);
  const value = scope.base;
  scope.explaining = true;
  const rules = derived.handlers.map((handler) => {
    const before = trace('before', {
      rule: constant(handler.rule),
      sentence: lowerSentence(handler, scope),
      value,
    });
    const body = op('body', declared.ruleInfo(handler.rule), lowerBlock(handler.body, scope));
    const fired = scope.keep(body, (signal) => op('do_then', trace('after', { value }), signal));
    return choose(lowerConditions(handler, scope), block([before, fired]), NOTHING);
  });
  return scope.toRoutine(block([op('set_slot', value, lower(derived.from.value, scope)), ...rules]));
}
