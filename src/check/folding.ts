import type { Expression, Operation } from '../program/code.ts';
import type { Value } from '../values/type.ts';

const ON_NUMBERS: Partial<Record<Operation, (a: number, b: number) => Value>> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  floor_divide: (a, b) => Math.floor(a / b),
  ceil_divide: (a, b) => Math.ceil(a / b),
  min: Math.min,
  max: Math.max,
  less: (a, b) => a < b,
  at_most: (a, b) => a <= b,
  greater: (a, b) => a > b,
  at_least: (a, b) => a >= b,
};

/** What an expression gives whatever the creatures are like, where that is plain to see. */
export function valueOf(code: Expression, options: ReadonlyMap<string, Value>): Value | undefined {
  switch (code.op) {
    case 'value':
      return code.value;
    case 'option':
      return options.get(code.id);
    case 'member': {
      const holder = valueOf(code.of, options);
      return holder ? new Map(Object.entries(holder)).get(code.name) : undefined;
    }
    case 'if': {
      const test = valueOf(code.test, options);
      return test === undefined ? undefined : valueOf(test ? code.yes : code.no, options);
    }
    case 'and':
    case 'or': {
      const sides = [code.left, code.right].map((side) => valueOf(side, options));
      const decisive = code.op === 'or';
      if (sides.includes(decisive)) return decisive;
      return sides.includes(undefined) ? undefined : !decisive;
    }
    case 'apply':
      return applied(
        code.operation,
        code.args.map((arg) => valueOf(arg, options)),
      );
    default:
      return undefined;
  }
}

function applied(operation: Operation, args: readonly (Value | undefined)[]): Value | undefined {
  const [a, b] = args;
  if (args.includes(undefined)) return undefined;
  if (operation === 'not') return !a;
  if (operation === 'same' || operation === 'differs') return (a === b) === (operation === 'same');
  if (operation === 'contains' && Array.isArray(a) && typeof b !== 'object') return a.includes(b);
  return typeof a === 'number' && typeof b === 'number' ? ON_NUMBERS[operation]?.(a, b) : undefined;
}
