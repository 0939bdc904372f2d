import type { Binding, Statement } from '../program/code.ts';
import { copy, equal, own, sortedMap } from '../values/data.ts';
import type { Fields, Value } from '../values/type.ts';
import { emit, resultOf } from './event.ts';
import type { EventPlan } from './event-plan.ts';
import { compile, compileActor, type Node } from './expression.ts';
import { CARRY_ON, type Code, type Frame, type Signal } from './frame.ts';
import { fixed, paid } from './operations.ts';
import type { Scope } from './scope.ts';
import { newTimer, setTimers, timersOf } from './timers.ts';

/** Evaluates arguments into `args`, and into the event's `slots` if it is to run now. */
type Arguments = (frame: Frame, args: Record<string, Value>, slots?: Value[]) => Fields;

function compileArguments(event: string | undefined, bindings: readonly Binding[], scope: Scope): Arguments {
  const takes = event === undefined ? [] : scope.book.eventTypes.get(event)!.takes;
  const codes = bindings.map(({ name, value }) => {
    const slot = takes.findIndex((parameter) => parameter.name === name);
    return { name, slot, code: compile(value, scope), check: scope.book.boundsCheck(takes[slot]!) };
  });
  return (frame, args, slots) => {
    for (const { name, slot, code, check } of codes) {
      const value = (args[name] = code(frame));
      check?.(paid(frame, value));
      if (slots) slots[slot] = value;
    }
    return args;
  };
}

export function compileEmit(node: Node<'emit'>, scope: Scope, wanted: boolean): Code {
  const targetOf = compileActor(node.target, scope);
  const fill = compileArguments(node.event, node.args, scope);
  let plan: EventPlan | undefined;
  return (frame) => {
    const { run } = frame;
    plan ??= run.book.event(node.event);
    const target = targetOf(frame);
    const slots = plan.slots.slice();
    const args = fill(frame, { ...plan.defaults }, slots);
    const reason = emit(run, plan, target, { event: node.event, args, slots }, node.tried);
    return wanted ? paid(frame, resultOf(plan, slots, reason)) : null;
  };
}

export function compileTimer(
  node: Extract<Statement, { op: 'after' | 'cancel' }>,
  scope: Scope,
): Code<Signal> {
  const delayOf = node.op === 'after' ? compile<string>(node.delay, scope) : undefined;
  const targetOf = compileActor(node.target, scope);
  const fill = compileArguments(node.event, node.args, scope);
  return (frame) => {
    const { run } = frame;
    const after = delayOf?.(frame);
    const target = targetOf(frame);
    const creature = target.name;
    const timers = timersOf(run, target);
    if (after !== undefined) {
      const event = node.event!;
      const given = paid(frame, fill(frame, { ...run.book.event(event).defaults }));
      const args = sortedMap(Object.entries(copy(given) as Fields));
      const others = timers.filter((timer) => timer.event !== event || !equal(timer.args, args));
      setTimers(run, target, [...others, newTimer(event, args, fixed(frame, after))]);
      run.entries?.push({ kind: 'timer', action: 'set', creature, event, after });
      return CARRY_ON;
    }
    const wanted = Object.entries(fill(frame, {}));
    const kept = timers.filter(({ event, args }) => {
      const named = node.event === undefined ? run.book.eventTypes.has(event) : event === node.event;
      const cancelled = named && wanted.every(([name, value]) => equal(own(args, name), value));
      if (cancelled) run.entries?.push({ kind: 'timer', action: 'cancel', creature, event });
      return !cancelled;
    });
    if (kept.length < timers.length) setTimers(run, target, kept);
    return CARRY_ON;
  };
}
