import { isSwitchedOff, stagesOfEvent, type Stage } from '../lower/events.ts';
import type { StagedEvent, RuleTelling } from '../play/back-end.ts';
import { consider, fire, skip } from '../play/events.ts';
import { layOver } from '../play/guards.ts';
import { inputOf } from '../play/schema.ts';
import { countEvent, passTime } from '../play/timers.ts';
import { wordedSentence } from '../program/phrases.ts';
import type { EventType, Handler, Variable } from '../program/program.ts';
import { own } from '../values/data.ts';
import type { Fields, Value } from '../values/type.ts';
import { expression } from './expressions.ts';
import {
  blankSlots,
  type Completion,
  type Execute,
  type Frame,
  type Globals,
  type Operand,
  operandOf,
  type Scope,
} from './frame.ts';
import { block, failingTest } from './statements.ts';

export function eventCode(event: EventType, globals: Globals): StagedEvent<Frame> {
  const { name, cost, routine, takes, gives, handlers, says } = event;
  const values = [...takes, ...gives];
  const scope = { globals, values: values.map((value) => value.name), firstLocal: values.length };
  const formulas = [...handlers, says, ...values.map(({ defaultFrom }) => defaultFrom)];
  const locals = formulas.reduce((most, each) => Math.max(most, each?.locals ?? 0), 0);
  const inputs = values.map(inputOf);
  const blank = [...inputs.map((input) => input.default ?? null), ...blankSlots(locals)];
  const computed = values.flatMap((value, slot) =>
    value.defaultFrom ? { slot, workOut: startingValue(value, slot < takes.length, scope) } : [],
  );
  const parameters = takes.map((take) => take.name);
  const all = stagesOfEvent(event, globals.declared.program);
  const stages = all.map((each) => stage(each, event, scope));
  const untraced = all.flatMap((each, place) =>
    each.kind === 'rule' && isSwitchedOff(each.handler) ? [] : stages[place]!,
  );
  const results = gives
    .filter(({ hidden }) => !hidden)
    .map((give) => ({ name: give.name, slot: values.indexOf(give) }));
  const blankResult = Object.fromEntries([
    ...results.map((each) => [each.name, null]),
    ['refused', false],
  ]) as Fields;
  return {
    name,
    cost,
    routine,
    begin(run, target, args) {
      const frame = { run, target, slots: blank.slice() };
      for (let slot = 0; slot < parameters.length; slot++) frame.slots[slot] = args[parameters[slot]!]!;
      for (const { slot, workOut } of computed) frame.slots[slot] = workOut(frame, args);
      return frame;
    },
    says: says && expression<string>(says.value, scope),
    play(frame) {
      for (const next of frame.run.tracer ? stages : untraced) if (playStage(frame, next) === 'stop') return;
    },
    result({ slots }) {
      const result = { ...blankResult };
      for (const { name: key, slot } of results) result[key] = slots[slot]!;
      return result;
    },
  };
}

/** For a value whose default is worked out, which may read those before it. The arguments hold every other parameter. */
function startingValue(
  variable: Variable,
  isParameter: boolean,
  scope: Scope,
): (frame: Frame, args: Fields) => Value {
  const input = inputOf(variable);
  const { name } = input;
  const workOut = expression(variable.defaultFrom!.value, scope);
  if (!isParameter) return workOut;
  if (input.computed === 'laid')
    return (frame, args) => layOver(frame.run, own(args, name), workOut(frame), input);
  return (frame, args) => (Object.hasOwn(args, name) ? args[name]! : workOut(frame));
}

/** A rule, or with no `telling` the engine's own work. */
interface ReadyStage {
  readonly telling: RuleTelling<Frame> | undefined;
  readonly tests: readonly Operand[];
  readonly body: Execute;
}

/** A `return` ends just the one rule, and a `stop` ends the event. */
function playStage(frame: Frame, { telling, tests, body }: ReadyStage): Completion {
  if (!telling) return body(frame);
  const { run } = frame;
  consider(run, telling);
  const failed = failingTest(frame, tests);
  if (failed >= 0) {
    skip(run, failed);
    return 'normal';
  }
  fire(run);
  return body(frame);
}

function stage(each: Stage, event: EventType, scope: Scope): ReadyStage {
  const untold = (body: Execute): ReadyStage => ({ telling: undefined, tests: [], body });
  switch (each.kind) {
    case 'rule': {
      const { handler } = each;
      const tests = handler.conditions.map(({ test }) => operandOf(expression(test, scope)));
      const rule = { telling: tellingOf(handler, scope), tests, body: block(handler.body, scope) };
      if (event.name !== 'created') return rule;
      const { starter } = scope.globals.declared.rule(handler.rule);
      return untold((frame) => (frame.run.started.includes(starter) ? 'normal' : playStage(frame, rule)));
    }
    case 'count_event':
      return untold(({ run, target }) => {
        countEvent(run, target, each.sizes);
        return 'normal';
      });
    case 'pass_time': {
      const slot = scope.values.indexOf('for');
      return untold(({ run, target, slots }) => {
        passTime(run, target, slots[slot] as string);
        return 'normal';
      });
    }
  }
}

function tellingOf({ rule: id, sentence, conditions }: Handler, scope: Scope): RuleTelling<Frame> {
  const { declared } = scope.globals;
  const { at, cite, summary } = declared.rule(id);
  return {
    id,
    at,
    cite: cite && wordedSentence(cite),
    options: declared.optionsOf(id),
    summary: wordedSentence(summary),
    sentence: sentence && expression<string>(sentence, scope),
    conditions: conditions.map(({ source, facts }) => ({
      source,
      facts: facts.map((fact) => ({ source: fact.source, shown: expression<string>(fact.shown, scope) })),
    })),
  };
}
