import type { Option, Table } from '../../program/program.ts';
import type { Fields } from '../../values/type.ts';
import type { Instruction } from '../plan.ts';
import { and, apply, choose, constant, NONE, op, text } from './build.ts';
import { member } from './expression.ts';
import { Scope, type Declarations } from './scope.ts';

// Tables and large options are routines, so that a plan holds each once, however many rules use it.

export function optionRoutine({ value }: Option, declared: Declarations): Instruction {
  return new Scope(declared, []).toRoutine(constant(value));
}

/** Its one argument is the key. */
export function tableRoutine({ rows, partial, name }: Table, declared: Declarations): Instruction {
  const scope = new Scope(declared, [{ locals: 2 }]);
  const [key, row] = [0, 1];
  const table = rows.map(
    ({ key: rowKey, from = -Number.MAX_SAFE_INTEGER, to = Number.MAX_SAFE_INTEGER, value }): Fields =>
      rowKey === undefined ? { from, to, value } : { key: rowKey, value },
  );
  const fits = rows.some((each) => each.key === undefined)
    ? and(op('at_least', key, member(row, 'from')), op('at_least', member(row, 'to'), key))
    : op('same', member(row, 'key'), key);
  const missing = apply(
    'fail',
    constant('missing_row'),
    text([`table \`${name}\` has no row for \``, key, '`']),
  );
  return scope.toRoutine(
    choose(op('any', row, 1, constant(table), fits), member(row, 'value'), partial ? NONE : missing),
  );
}
