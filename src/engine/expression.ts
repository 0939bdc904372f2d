import type { Expression } from '../program/code.ts';
import { own, sizeOf } from '../values/data.ts';
import { fail, quote, within } from '../values/mistake.ts';
import { showValue } from '../values/show.ts';
import type { Fields, Value } from '../values/type.ts';
import type { Actor } from './actor.ts';
import { derive, type DerivedPlan } from './derived.ts';
import { compileEmit } from './emit.ts';
import type { Code, Frame } from './frame.ts';
import { compileGather } from './loop.ts';
import { OPERATIONS, paid } from './operations.ts';
import { OPERATORS } from './operators.ts';
import { compileAsk, compileRoll } from './requests.ts';
import { compileCall } from './routine.ts';
import { constant, constantOf, type Scope } from './scope.ts';

export type Node<Op extends Expression['op']> = Extract<Expression, { op: Op }>;

/** The checker has settled the expression's type, so the caller may say what it is. */
export function compile<T = Value>(expression: Expression, scope: Scope): Code<T> {
  return compileNode(expression, scope) as Code<T>;
}

function compileNode(node: Expression, scope: Scope): Code {
  const { book } = scope;
  switch (node.op) {
    case 'value':
      return constant(node.value);
    case 'option':
      return constant(book.options.get(node.id)!.value);
    case 'target':
      return (frame) => frame.target.name;
    case 'local':
    case 'event': {
      const slot = scope.slotOf(node);
      return (frame) => frame.slots[slot]!;
    }
    case 'field': {
      const plan = book.fields.get(node.id)!;
      if (node.of.op === 'target') return (frame) => frame.target.get(plan);
      const actor = compileActor(node.of, scope);
      return (frame) => actor(frame).get(plan);
    }
    case 'derived': {
      const actor = compileActor(node.of, scope);
      let plan: DerivedPlan | undefined;
      return (frame) => derive((plan ??= book.derived(node.name)), frame.run, actor(frame));
    }
    case 'member': {
      const { name } = node;
      const of = compile<Fields>(node.of, scope);
      return (frame) => of(frame)[name]!;
    }
    case 'apply':
      return compileApply(node, scope);
    case 'and':
    case 'or':
    case 'otherwise':
      return compileShortCircuit(node, scope);
    case 'if': {
      const [test, yes, no] = [compile(node.test, scope), compile(node.yes, scope), compile(node.no, scope)];
      const known = constantOf(test);
      if (known !== undefined) return known ? yes : no;
      return (frame) => (test(frame) ? yes(frame) : no(frame));
    }
    case 'chain': {
      const [of, next, slot] = [compile(node.of, scope), compile(node.next, scope), scope.local(node.slot)];
      return (frame) => ((frame.slots[slot] = of(frame)) === null ? null : next(frame));
    }
    case 'list': {
      const items = node.items.map((item) => compile(item, scope));
      const known = items.map(constantOf);
      if (!known.includes(undefined)) return constant(known as Value[]);
      return (frame) =>
        paid(
          frame,
          items.map((item) => item(frame)),
        );
    }
    case 'record':
      return compileRecord(node, scope);
    case 'gather':
      return compileGather(node, scope);
    case 'text':
      return compileText(node, scope);
    case 'show': {
      const of = compile(node.of, scope);
      return (frame) => {
        const value = of(frame);
        frame.run.spend(sizeOf(value));
        return showValue(value, node.type, book.lexicon);
      };
    }
    case 'row':
      return compileRow(node, scope);
    case 'call': {
      const call = compileCall(node, scope);
      return (frame) => (call(frame), frame.run.returned);
    }
    case 'at_start':
      return compileAtStart(compile(node.of, scope));
    case 'roll':
      return compileRoll(node, scope);
    case 'ask':
      return compileAsk(node, scope);
    case 'emit':
      return compileEmit(node, scope, true);
  }
}

export function compileActor(creature: Expression, scope: Scope): Code<Actor> {
  if (creature.op === 'target') return (frame) => frame.target;
  const name = compile<string>(creature, scope);
  return (frame) => frame.run.actor(name(frame));
}

const FOLDED = new Set(['not', 'same', 'differs', 'less', 'at_most', 'greater', 'at_least']);

function compileApply({ operation, args }: Node<'apply'>, scope: Scope): Code {
  const codes = args.map((arg) => compile<never>(arg, scope));
  const [a, b = constant(null) as Code<never>, ...more] = codes;
  const operator = own<(a: Code<never>, b: Code<never>) => Code>(OPERATORS, operation);
  if (!operator) {
    const operate = own<(frame: Frame, a: never, b: never) => Value>(OPERATIONS, operation)!;
    return (frame) => operate(frame, a!(frame), b(frame));
  }
  const code = more.reduce<Code>((left, right) => operator(left as Code<never>, right), operator(a!, b));
  // These cannot fail and need no frame, so a test of an option is settled here and now.
  const settled = FOLDED.has(operation) && codes.every((arg) => constantOf(arg) !== undefined);
  return settled ? constant(code(undefined as never)) : code;
}

function compileShortCircuit(node: Node<'and' | 'or' | 'otherwise'>, scope: Scope): Code {
  const [left, right] = [compile(node.left, scope), compile(node.right, scope)];
  const known = constantOf(left);
  if (known !== undefined) return known === { and: true, or: false, otherwise: null }[node.op] ? right : left;
  if (node.op === 'and') return (frame) => left(frame) && right(frame);
  if (node.op === 'or') return (frame) => left(frame) || right(frame);
  return (frame) => left(frame) ?? right(frame);
}

function compileRecord({ members }: Node<'record'>, scope: Scope): Code {
  const blank = Object.fromEntries(members.map(({ name }) => [name, null]));
  const codes = members.map(({ name, value }) => ({ name, code: compile(value, scope) }));
  return (frame) => {
    const record: Record<string, Value> = { ...blank };
    for (const { name, code } of codes) record[name] = code(frame);
    return paid(frame, record);
  };
}

function compileText({ pieces }: Node<'text'>, scope: Scope): Code {
  const codes = pieces.map((piece) =>
    typeof piece === 'string' ? constant(piece) : compile<string>(piece, scope),
  );
  return (frame) => {
    let text = '';
    for (const code of codes) text += code(frame);
    within(frame.run.limits, 'text_length', text.length);
    return paid(frame, text);
  };
}

function compileRow(node: Node<'row'>, scope: Scope): Code {
  const { rows, partial, name } = scope.book.tables.get(node.table)!;
  const keyOf = compile<string | number>(node.key, scope);
  return (frame) => {
    const key = keyOf(frame);
    frame.run.spend(rows.length >> 4);
    const row = rows.find(({ key: rowKey, from = -Infinity, to = Infinity }) =>
      rowKey === undefined ? (key as number) >= from && (key as number) <= to : rowKey === String(key),
    );
    if (row) return row.value;
    return partial ? null : fail('missing_row', `table \`${name}\` has no row for ${quote(key)}`);
  };
}

function compileAtStart(of: Code): Code {
  return (frame) => {
    const { run } = frame;
    const now = run.snapshot();
    run.restore(run.origin);
    try {
      return of(frame);
    } finally {
      run.restore(now);
    }
  };
}
