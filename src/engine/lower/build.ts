import { isList, sizeOf } from '../../values/data.ts';
import type { Type, Value } from '../../values/type.ts';
import type { Closure } from '../frame.ts';
import type { INSTRUCTIONS } from '../instructions/link.ts';
import type { FUNCTIONS } from '../instructions/operations.ts';
import type { Instruction } from '../plan.ts';

type Instructions = typeof INSTRUCTIONS;

/** What stands in a plan for an operand that will be linked. */
type Operand<T> = T extends Closure<unknown> | readonly unknown[] ? Instruction : T;

type Operands<T> = { [Index in keyof T]: Operand<T[Index]> };

export function op<Name extends keyof Instructions>(
  name: Name,
  ...operands: Operands<Parameters<Instructions[Name]>>
): Instruction {
  return [name, ...(operands as unknown[])];
}

export function apply(name: keyof typeof FUNCTIONS, ...args: Instruction[]): Instruction {
  return ['apply', name, args[0], args[1] ?? NONE, args[2] ?? NONE];
}

export function items(operands: readonly unknown[]): Instruction {
  return ['items', ...operands];
}

/** A structure: `data` as it stands, with `code` linked. */
export function struct<T>(data: Partial<T>, code: { [Key in keyof T]?: Instruction | null }): Instruction {
  return ['struct', data, ...Object.entries(code).map(items)];
}

export function constant(value: Value | Type): Instruction {
  return { value: value as Value };
}

/** The value of an instruction that is known not to vary. */
export function constantOf(code: Instruction): Value | undefined {
  return typeof code === 'object' && 'value' in code ? code.value : undefined;
}

/** The operands of an instruction with this name. */
function operandsOf(code: Instruction, name: keyof Instructions): unknown[] | undefined {
  return isList(code) && code[0] === name ? code.slice(1) : undefined;
}

export function targetField(index: number): Instruction {
  return ~index;
}

export const NONE = constant(null);
export const TRUE = constant(true);
export const FALSE = constant(false);
export const ZERO = constant(0);
export const ONE = constant(1);
export const TARGET = op('target');

/** The statement that does nothing. */
export const NOTHING = ZERO;

export function choose(test: Instruction, yes: Instruction, no: Instruction): Instruction {
  const known = constantOf(test);
  if (known !== undefined) return known ? yes : no;
  return constantOf(no) === 0 ? op('when', test, yes) : op('if', test, yes, no);
}

export function and(a: Instruction, b: Instruction): Instruction {
  const known = constantOf(a);
  if (known !== undefined) return known ? b : a;
  return constantOf(b) === true ? a : op('and', a, b);
}

export function not(test: Instruction): Instruction {
  const known = constantOf(test);
  if (known !== undefined) return constant(!known);
  const [negated] = operandsOf(test, 'not') ?? [];
  if (negated !== undefined) return negated as Instruction;
  const [subject, value, wanted] = operandsOf(test, 'is') ?? [];
  if (subject !== undefined) return ['is', subject, value, !wanted];
  // Numbers are whole, so a comparison with a constant can be turned round.
  const [a, b] = (operandsOf(test, 'greater') ?? []) as Instruction[];
  const bound = b === undefined ? undefined : constantOf(b);
  return typeof bound === 'number' ? op('greater', constant(bound + 1), a!) : op('not', test);
}

/** Compares with a constant scalar. */
export function is(subject: Instruction, value: Exclude<Value, readonly unknown[]>): Instruction {
  const known = constantOf(subject);
  if (known !== undefined) return constant(known === value);
  return op('is', subject, value, true);
}

export function block(statements: readonly Instruction[]): Instruction {
  const flat = statements.flatMap(
    (each) => (operandsOf(each, 'block') as Instruction[] | undefined) ?? [each],
  );
  const doing = flat.filter((each) => constantOf(each) !== 0);
  return doing.length > 1 ? ['block', ...doing] : (doing[0] ?? NOTHING);
}

export function record(members: readonly (readonly [string, Instruction])[]): Instruction {
  const blank = Object.fromEntries(members.map(([name, code]) => [name, constantOf(code) ?? null]));
  return ['record', blank, ...members.filter(([, code]) => constantOf(code) === undefined).map(items)];
}

export function recordOf(members: Readonly<Record<string, Instruction>>): Instruction {
  return record(Object.entries(members));
}

export function text(pieces: readonly (string | Instruction)[]): Instruction {
  const codes = pieces.map((piece) => (typeof piece === 'string' ? constant(piece) : piece));
  const known = codes.map(constantOf);
  return known.includes(undefined)
    ? apply('text', ['list', ...codes])
    : constant((known as string[]).join(''));
}

/** Something that only the trace wants: none if it fails. */
export function quietly(code: Instruction): Instruction {
  return constantOf(code) === undefined ? op('quietly', code) : code;
}

/** How many instructions it comes to. */
function lengthOf(operand: unknown): number {
  if (!isList(operand)) return 1;
  if (operand[0] === 'quietly' || operand[0] === 'trace') return 1;
  return operand.reduce<number>(
    (length, inner) => length + lengthOf(inner),
    operand[0] === 'record' ? sizeOf(operand[1]) : 1,
  );
}

/** The steps that running code once is charged, apart from its own loops and calls. */
export function costOf(...codes: readonly (Instruction | null)[]): number {
  return 1 + (lengthOf(codes) >> 5);
}
