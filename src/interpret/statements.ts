import { change, note, refuse, setField, stop, warn } from '../play/actions.ts';
import { storeOf } from '../play/schema.ts';
import { cancelTimers, setTimer } from '../play/timers.ts';
import type { Statement, StatementOf } from '../program/code.ts';
import { visit, type Visitor } from '../program/visit.ts';
import { actor, calling, eventArguments, expression, record, slotOf } from './expressions.ts';
import { type Evaluate, type Execute, type Frame, type Operand, read, RESULT, type Scope } from './frame.ts';
import { forLoop } from './loops.ts';

export function block(nodes: readonly Statement[], scope: Scope): Execute {
  const statements = nodes.map((node) => visit(node, STATEMENTS, scope));
  if (statements.length === 1) return statements[0]!;
  return (frame) => {
    for (const statement of statements) {
      const completion = statement(frame);
      if (completion !== 'normal') return completion;
    }
    return 'normal';
  };
}

/** Which of a rule's conditions is the first to fail, or -1. */
export function failingTest(frame: Frame, tests: readonly Operand[]): number {
  for (let place = 0; place < tests.length; place++) if (!read(frame, tests[place]!)) return place;
  return -1;
}

const STATEMENTS: Visitor<Statement, Scope, Execute> = {
  let: ({ variable, value }, scope) => writeSlot(scope.firstLocal + variable.slot, expression(value, scope)),
  set: (node, scope) => scope.globals.adapter?.assignment(node, scope) ?? assignment(node, scope),
  if(node, scope) {
    const test = expression(node.test, scope);
    const body = block(node.body, scope);
    if (node.otherwise.length === 0) return (frame) => (test(frame) ? body(frame) : 'normal');
    const otherwise = block(node.otherwise, scope);
    return (frame) => (test(frame) ? body(frame) : otherwise(frame));
  },
  for: (node, scope) => forLoop(node, block(node.body, scope), (inner) => expression(inner, scope), scope),
  do(node, scope) {
    const value = expression(node.value, scope);
    return (frame) => {
      value(frame);
      return 'normal';
    };
  },
  perform: (node, scope) => calling(node, scope, (completion) => (completion === 'stop' ? 'stop' : 'normal')),
  stop: () => (frame) => stop(frame.run),
  return(node, scope) {
    const value = node.value && expression(node.value, scope);
    return (frame) => {
      if (value) frame.slots[RESULT] = value(frame);
      return 'return';
    };
  },

  refuse(node, scope) {
    const text = expression<string>(node.text, scope);
    const told = node.told && expression<string>(node.told, scope);
    return (frame) => refuse(frame.run, text(frame), told && (() => told(frame)));
  },
  warn(node, scope) {
    const text = expression<string>(node.text, scope);
    const told = node.told && expression<string>(node.told, scope);
    return (frame) => {
      warn(frame.run, text(frame), told && (() => told(frame)));
      return 'normal';
    };
  },
  note(node, scope) {
    const text = expression<string>(node.text, scope);
    return (frame) => {
      if (frame.run.tracer) note(frame.run, text.bind(null, frame));
      return 'normal';
    };
  },
  occasion(node, scope) {
    const by = node.by && expression<string | null>(node.by, scope);
    const purpose = node.purpose && expression<string>(node.purpose, scope);
    return (frame) => {
      frame.run.occasions?.open(by?.bind(null, frame), purpose?.bind(null, frame));
      return 'normal';
    };
  },
  end_occasion: () => (frame) => {
    frame.run.occasions?.close();
    return 'normal';
  },

  after(node, scope) {
    const delay = expression<string>(node.delay, scope);
    const target = actor(node.target, scope);
    const args = eventArguments(node.event, node.args, scope);
    return (frame) => {
      setTimer(frame.run, delay(frame), node.event, target(frame), args(frame), node.repeats);
      return 'normal';
    };
  },
  cancel(node, scope) {
    const target = actor(node.target, scope);
    const wanted = record(node.args, scope);
    return (frame) => {
      cancelTimers(frame.run, node.event ?? null, target(frame), wanted(frame));
      return 'normal';
    };
  },
};

function writeSlot(slot: number, value: Evaluate): Execute {
  return (frame) => {
    frame.slots[slot] = value(frame);
    return 'normal';
  };
}

function assignment({ place, value: node, added }: StatementOf<'set'>, scope: Scope): Execute {
  const value = expression(node, scope);
  if (place.op === 'field') {
    const declared = scope.globals.declared.field(place.id);
    const field = { name: declared.name, store: storeOf(declared), id: declared.id };
    const owner = actor(place.of, scope);
    return (frame) => {
      const after = value(frame);
      setField(frame.run, owner(frame), field, after);
      return 'normal';
    };
  }
  const slot = slotOf(place, scope);
  if (place.op === 'event') {
    const { name } = place;
    return (frame) => {
      frame.slots[slot] = change(frame.run, name, value(frame), frame.slots[slot]!);
      return 'normal';
    };
  }

  const { onAdd } = scope;
  if (!onAdd || !added || place.slot !== 0) return writeSlot(slot, value);
  const addition = expression(added, scope);
  return writeSlot(slot, (frame) => {
    onAdd(frame.run.tracer!.quietly(() => addition(frame)));
    return value(frame);
  });
}
