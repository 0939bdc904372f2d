import { blankArguments } from '../lower/events.ts';
import { atStart } from '../play/actions.ts';
import type { Actor } from '../play/actor.ts';
import { emit, tryEmit } from '../play/events.ts';
import { boundsOf, lookUp, MISSING } from '../play/guards.ts';
import { joinText, show } from '../play/operations.ts';
import { ask, draw, ROLLS } from '../play/requests.ts';
import { storeOf } from '../play/schema.ts';
import type { Binding, Expression, ExpressionOf } from '../program/code.ts';
import { visit, type Visitor } from '../program/visit.ts';
import type { Fields, Type, Value } from '../values/type.ts';
import { type Completion, type Evaluate, type Frame, readSlot, RESULT, type Scope } from './frame.ts';
import { gathering } from './gatherings.ts';
import { operation } from './operations.ts';

/** The checker has made sure of the type, so the caller says what it is. */
export function expression<T = Value>(node: Expression, scope: Scope): Evaluate<T> {
  const plain = visit(node, EXPRESSIONS, scope);
  return (scope.globals.adapter?.expression(node, scope, plain) ?? plain) as Evaluate<T>;
}

const EXPRESSIONS: Visitor<Expression, Scope, Evaluate> = {
  value:
    ({ value }) =>
    () =>
      value,
  invalid() {
    throw new Error('a program with mistakes cannot be played');
  },
  option() {
    throw new Error('lowering replaces each option with its value');
  },
  target: () => (frame) => frame.target.name,
  local: (node, scope) => readSlot(slotOf(node, scope)),
  event: (node, scope) => readSlot(slotOf(node, scope)),

  field({ of, id }, scope) {
    const field = scope.globals.declared.field(id);
    const address = { name: field.name, store: storeOf(field) };
    const { name } = field;
    if (of.op === 'target' && !field.private) return (frame) => frame.target.data[name]!;
    const owner = actor(of, scope);
    return (frame) => owner(frame).get(address);
  },
  derived({ of, name }, scope) {
    const workOut = scope.globals.derived(name);
    if (of.op === 'target') return (frame) => workOut(frame.run, frame.target);
    const owner = actor(of, scope);
    return (frame) => workOut(frame.run, owner(frame));
  },
  member({ of, name }, scope) {
    if (of.op === 'local') {
      const slot = slotOf(of, scope);
      return (frame) => (frame.slots[slot] as Fields)[name]!;
    }
    const record = expression<Fields>(of, scope);
    return (frame) => record(frame)[name]!;
  },
  with_member(node, scope) {
    const record = expression<Fields>(node.of, scope);
    const value = expression(node.value, scope);
    const { name } = node;
    return (frame) => {
      const changed = { ...record(frame) };
      changed[name] = value(frame);
      return changed;
    };
  },
  bounded({ of, member }, scope) {
    const value = expression(of, scope);
    const check = boundsOf(member, scope.globals.lexicon);
    return (frame) => check(value(frame));
  },
  certain({ of, source, otherwise }, scope) {
    const value = expression(of, scope);
    return (frame) => value(frame) ?? MISSING[otherwise](source);
  },

  apply: (node, scope) => operation(node, (inner) => expression(inner, scope)),
  and(node, scope) {
    const [left, right] = sides(node, scope);
    return (frame) => left(frame) && right(frame);
  },
  or(node, scope) {
    const [left, right] = sides(node, scope);
    return (frame) => left(frame) || right(frame);
  },
  otherwise(node, scope) {
    const [left, right] = sides(node, scope);
    return (frame) => left(frame) ?? right(frame);
  },
  if(node, scope) {
    const test = expression(node.test, scope);
    const yes = expression(node.yes, scope);
    const no = expression(node.no, scope);
    return (frame) => (test(frame) ? yes(frame) : no(frame));
  },
  chain(node, scope) {
    const of = expression(node.of, scope);
    const next = expression(node.next, scope);
    const slot = scope.firstLocal + node.variable.slot;
    return (frame) => {
      frame.slots[slot] = of(frame);
      return frame.slots[slot] === null ? null : next(frame);
    };
  },

  list(node, scope) {
    const items = expressions(node.items, scope);
    return (frame) => items.map((item) => item(frame));
  },
  record: ({ members }, scope) => record(members, scope),
  gather: (node, scope) => gathering(node, (inner) => expression(inner, scope), scope),
  text(node, scope) {
    const pieces = expressions<string>(node.pieces, scope);
    return (frame) =>
      joinText(
        frame.run,
        pieces.map((piece) => piece(frame)),
      );
  },
  show({ of, translated }, scope) {
    const value = expression(of, scope);
    return (frame) => show(frame.run, value(frame), of.type, translated);
  },
  row(node, scope) {
    const table = scope.globals.declared.table(node.table);
    const key = expression(node.key, scope);
    return (frame) => lookUp(frame.run, table, key(frame));
  },
  call: (node, scope) => calling(node, scope, (_, slots) => slots[RESULT]!),
  at_start({ of }, scope) {
    const value = expression(of, scope);
    return (frame) => atStart(frame.run, () => value(frame));
  },

  roll({ kind, of }, scope) {
    const rolled = expression<never>(of, scope);
    const roll = ROLLS[kind];
    return (frame) => roll(frame.run, frame.target, rolled(frame));
  },
  draw(node, scope) {
    const items = expression<readonly Value[]>(node.items, scope);
    const count = expression<number>(node.count, scope);
    return (frame) => draw(frame.run, frame.target, items(frame), count(frame), node.type);
  },
  ask(node, scope) {
    const who = expression<string>(node.who, scope);
    const prompt = expression<string>(node.prompt, scope);
    const choices = expression<readonly Value[]>(node.choices, scope);
    const fallback = node.default && expression(node.default, scope);
    const told = node.told && expression<string>(node.told, scope);
    const { many } = node;
    const { of: type } = node.choices.type as { readonly of: Type };
    return (frame) => {
      const tell = told && (() => told(frame));
      const offer = { who: who(frame), prompt: prompt(frame), choices: choices(frame), many, type, tell };
      return ask(frame.run, offer, fallback && (() => fallback(frame)));
    };
  },
  emit(node, scope) {
    const target = actor(node.target, scope);
    const args = eventArguments(node.event, node.args, scope);
    const play = node.tried ? tryEmit : emit;
    const { event } = node;
    return (frame) => play(frame.run, frame.run.game.events.get(event)!.code, target(frame), args(frame));
  },
};

function expressions<T = Value>(nodes: readonly Expression[], scope: Scope): Evaluate<T>[] {
  return nodes.map((node) => expression<T>(node, scope));
}

function sides(
  { left, right }: ExpressionOf<'and' | 'or' | 'otherwise'>,
  scope: Scope,
): [Evaluate, Evaluate] {
  return [expression(left, scope), expression(right, scope)];
}

export function slotOf(place: ExpressionOf<'local' | 'event'>, { firstLocal, values }: Scope): number {
  return place.op === 'local' ? firstLocal + place.slot : values.indexOf(place.name);
}

/** A creature is held as its name. This finds it. */
export function actor(creature: Expression, scope: Scope): Evaluate<Actor> {
  if (creature.op === 'target') return (frame) => frame.target;
  const name = expression<string>(creature, scope);
  return (frame) => frame.run.actor(name(frame));
}

/** `blank` settles the order of the keys, and the members are worked out in their own. */
export function record(
  members: readonly Binding[],
  scope: Scope,
  blank: Fields = Object.fromEntries(members.map(({ name }) => [name, null])),
): Evaluate<Fields> {
  const bindings = members.map(({ name, value }) => ({ name, value: expression(value, scope) }));
  return (frame) => {
    const made = { ...blank };
    for (const { name, value } of bindings) made[name] = value(frame);
    return made;
  };
}

export function eventArguments(event: string, args: readonly Binding[], scope: Scope): Evaluate<Fields> {
  return record(args, scope, blankArguments(scope.globals.declared.event(event), args));
}

/** Calls a function or a procedure in a frame of its own. `finish` says what comes of that. */
export function calling<T>(
  { routine, args }: { readonly routine: string; readonly args: readonly Expression[] },
  scope: Scope,
  finish: (completion: Completion, slots: Frame['slots']) => T,
): Evaluate<T> {
  const { cost, blank, body } = scope.globals.routine(routine);
  const values = expressions(args, scope);
  return (frame) => {
    const { run, target } = frame;
    const slots = blank.slice();
    for (let place = 0; place < values.length; place++) slots[RESULT + 1 + place] = values[place]!(frame);
    run.spend(cost);
    return finish(body({ run, target, slots }), slots);
  };
}
