import type { Statement } from '../program/code.ts';
import { equal } from '../values/data.ts';
import type { Value } from '../values/type.ts';
import { compileEmit, compileTimer } from './emit.ts';
import { compile } from './expression.ts';
import { CARRY_ON, counted, Refusal, RETURN, STOP, type Code, type Frame, type Signal } from './frame.ts';
import { compileLoop } from './loop.ts';
import { compileLoad, compileStore } from './place.ts';
import { compileCall } from './routine.ts';
import { constantOf, type Scope } from './scope.ts';
import { quietly } from './tracing.ts';

type Node<Op extends Statement['op']> = Extract<Statement, { op: Op }>;

export function compileBlock(statements: readonly Statement[], scope: Scope): Code<Signal> {
  const codes = statements.map((statement) => compileStatement(statement, scope));
  if (codes.length === 1) return codes[0]!;
  return (frame) => {
    for (let index = 0; index < codes.length; index++) {
      const signal = codes[index]!(frame);
      if (signal !== CARRY_ON) return signal;
    }
    return CARRY_ON;
  };
}

function compileStatement(node: Statement, scope: Scope): Code<Signal> {
  switch (node.op) {
    case 'set':
      return compileSet(node, scope);
    case 'if': {
      const test = compile(node.test, scope);
      const [body, otherwise] = [compileBlock(node.body, scope), compileBlock(node.otherwise, scope)];
      const known = constantOf(test);
      if (known !== undefined) return known ? body : otherwise;
      if (node.otherwise.length === 0) return (frame) => (test(frame) ? body(frame) : CARRY_ON);
      return (frame) => (test(frame) ? body(frame) : otherwise(frame));
    }
    case 'for':
      return compileFor(node, scope);
    case 'do': {
      const value =
        node.value.op === 'emit' ? compileEmit(node.value, scope, false) : compile(node.value, scope);
      return (frame) => (value(frame), CARRY_ON);
    }
    case 'perform':
      return compileCall(node, scope);
    case 'stop':
      return (frame) => (frame.run.entries?.push({ kind: 'stop' }), STOP);
    case 'return': {
      const value = compile(node.value ?? { op: 'value', value: null }, scope);
      return (frame) => ((frame.run.returned = value(frame)), RETURN);
    }
    case 'note': {
      const textOf = compile<string>(node.text, scope);
      return (frame) => {
        const text = frame.run.entries && quietly(frame, textOf);
        if (text) frame.run.entries!.push({ kind: 'note', text });
        return CARRY_ON;
      };
    }
    case 'warn':
    case 'refuse': {
      const textOf = compile<string>(node.text, scope);
      return (frame) => {
        const { run } = frame;
        const text = textOf(frame);
        run.entries?.push({ kind: node.op === 'warn' ? 'warning' : 'refusal', text });
        // oxlint-disable-next-line typescript/only-throw-error -- see Refusal
        if (node.op === 'refuse') throw new Refusal(text);
        run.spend(10);
        run.warnings.push({ severity: 'warning', code: 'rule_warning', message: text, ...frame.rule?.at });
        return CARRY_ON;
      };
    }
    case 'after':
    case 'cancel':
      return compileTimer(node, scope);
  }
}

function compileSet({ place, value, added }: Node<'set'>, scope: Scope): Code<Signal> {
  const valueOf = compile(value, scope);
  const { root, path } = place;
  const store = compileStore(place, scope);
  if (added && root.op === 'local' && root.slot === 0) {
    const addedOf = compile(added, scope);
    return (frame) => {
      const { tracer } = frame.run;
      if (tracer?.added && !frame.parent) tracer.added.push(...[quietly(frame, addedOf) ?? []].flat());
      store(frame, valueOf(frame));
      return CARRY_ON;
    };
  }
  if (root.op === 'local' && path.length === 0 && !scope.through.has(scope.slotOf(root))) {
    const slot = scope.slotOf(root);
    return (frame) => ((frame.slots[slot] = valueOf(frame)), CARRY_ON);
  }
  return (frame) => (store(frame, valueOf(frame)), CARRY_ON);
}

function compileFor({ loop, body, through }: Node<'for'>, scope: Scope): Code<Signal> {
  const { source, order, begin } = compileLoop(loop, body, scope);
  const slot = scope.local(loop.slot);
  const indexSlot = through ? scope.size++ : -1;
  if (through) {
    const [load, store] = [compileLoad(through, scope), compileStore(through, scope)];
    scope.through.set(slot, (frame, before, after) => {
      const list = (load(frame) ?? []) as readonly Value[];
      frame.run.spend(list.length >> 6);
      let index = frame.slots[indexSlot] as number;
      // The body may have added to the list or taken from it.
      if (!equal(list[index], before)) {
        frame.run.spend(list.length);
        index = list.findIndex((item) => equal(item, before));
      }
      if (index >= 0) store(frame, list.with(index, after));
    });
  }
  const block = compileBlock(body, scope);
  scope.through.delete(slot);

  function pass(frame: Frame, items: readonly Value[], index: number): Signal {
    if (through) frame.slots[indexSlot] = index;
    return begin(frame, items[index]!) ? block(frame) : CARRY_ON;
  }

  function stepwise(frame: Frame, items: readonly Value[], indexes: number[] | undefined): Signal {
    return counted(frame, slot, (indexes ?? items).length, (turn) =>
      pass(frame, items, indexes?.[turn] ?? turn),
    );
  }

  return (frame) => {
    const items = source(frame);
    const indexes = order?.(frame, items);
    if (frame.run.oracle.sequence) return stepwise(frame, items, indexes);
    for (let turn = 0; turn < (indexes ?? items).length; turn++) {
      const signal = pass(frame, items, indexes ? indexes[turn]! : turn);
      if (signal !== CARRY_ON) return signal;
    }
    return CARRY_ON;
  };
}
