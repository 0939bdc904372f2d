import type { Condition, EventType, Handler, Variable } from '../../program/program.ts';
import { zeroValue } from '../../values/read.ts';
import type { Type } from '../../values/type.ts';
import type { EventPlan, Instruction, Parameter, Stage } from '../plan.ts';
import {
  apply,
  block,
  constant,
  constantOf,
  costOf,
  FALSE,
  is,
  items,
  NONE,
  not,
  NOTHING,
  op,
  quietly,
  record,
  recordOf,
  struct,
} from './build.ts';
import { lower, member } from './expression.ts';
import { memberOf, Scope, withinBounds, type Declarations } from './scope.ts';
import { lowerBlock } from './statement.ts';

interface LoweredStage {
  readonly code: Instruction;

  readonly cost: number;
}

/** Whether data of this type may be given in part, and laid over a default. */
export function isLaidOver(type: Type): boolean {
  return type.kind === 'optional' ? isLaidOver(type.of) : type.kind === 'map' || type.kind === 'record';
}

function isCompound(type: Type): boolean {
  return type.kind === 'optional' ? isCompound(type.of) : 'of' in type || type.kind === 'record';
}

export function lowerEvent(event: EventType, declared: Declarations): Instruction {
  const { name, takes, gives, handlers, says } = event;
  const values = [...takes, ...gives];
  const scope = new Scope(
    declared,
    [...handlers, ...values.map(({ defaultFrom }) => defaultFrom), says],
    values,
  );
  const stages = withTime(
    event,
    handlers.map((handler) => lowerStage(handler, scope)),
    scope,
  );
  const defaults = values.flatMap((value, slot) =>
    value.defaultFrom ? [lowerDefault(value, slot, slot < takes.length, scope)] : [],
  );
  const prepare = block(defaults);
  const shown = gives.filter(({ hidden }) => !hidden);
  const results = shown.map((give) => {
    const value = values.indexOf(give);
    // A copy, so that a host that edits the result cannot reach the plan's constants.
    return [give.name, isCompound(give.type) ? apply('copy', value) : value] as const;
  });
  const code = {
    prepare,
    says: says ? quietly(lower(says.value, scope)) : NONE,
    result: record([...results, ['refused', FALSE]]),
    stages: items(stages.map((stage) => stage.code)),
  };
  return struct<EventPlan>(
    {
      name,
      word: declared.lexicon.word(name),
      takes: takes.map(parameterOf),
      defaults: Object.fromEntries(
        takes
          .map(memberOf)
          .flatMap((take) => (take.default === undefined ? [] : [[take.name, take.default]])),
      ),
      slots: scope.blankSlots().map((_, slot) => (values[slot] && memberOf(values[slot]).default) ?? null),
      live: values.length,
      blank: Object.fromEntries(
        shown.map((give) => [give.name, give.default ?? zeroValue(give.type, declared.lexicon) ?? null]),
      ),
      cost: stages.reduce((cost, stage) => cost + stage.cost, 4 + costOf(prepare) + (values.length >> 2)),
    },
    code,
  );
}

function parameterOf(take: Variable): Parameter {
  return {
    ...memberOf(take),
    ...(take.defaultFrom && { computed: isLaidOver(take.type) ? 'laid' : 'whole' }),
  };
}

function lowerDefault(variable: Variable, slot: number, isParameter: boolean, scope: Scope): Instruction {
  const value = withinBounds(variable, lower(variable.defaultFrom!.value, scope));
  return isParameter
    ? op('fill', slot, value, isLaidOver(variable.type) ? memberOf(variable) : null)
    : op('set_slot', slot, value);
}

export function lowerSentence({ rule, sentence }: Handler, scope: Scope): Instruction {
  const text = quietly(lower(sentence, scope));
  return constantOf(text) === undefined
    ? op('otherwise', text, constant(scope.declared.rule(rule).summary))
    : text;
}

function lowerStage(handler: Handler, scope: Scope): LoweredStage {
  const { declared } = scope;
  const conditions = handler.conditions
    .map((condition) => ({ condition, test: lower(condition.test, scope) }))
    .filter(({ test }) => constantOf(test) !== true);
  const tests = conditions.map(({ test }) => test);
  // A rule that an option has switched off stays only so that a trace can say why it did not fire.
  const body = tests.some((test) => constantOf(test) === false) ? NOTHING : lowerBlock(handler.body, scope);

  const code = struct<Stage>(
    { rule: declared.ruleInfo(handler.rule), starter: declared.rule(handler.rule).starter },
    {
      tests: items(tests),
      body,
      sentence: lowerSentence(handler, scope),
      reasons: items(conditions.map(({ condition }) => lowerReason(condition, scope))),
    },
  );
  return { code, cost: costOf(...tests, body) };
}

/** A fact that cannot be worked out is left out. */
function lowerReason({ source, facts }: Condition, scope: Scope): Instruction {
  const told = facts.map((fact) =>
    recordOf({ source: constant(fact.source), shown: quietly(lower(fact.shown, scope)) }),
  );
  return scope.borrow(1, (fact) => {
    const known = op('collect', fact, 0, op('list', ...told), not(is(member(fact, 'shown'), null)), fact);
    return recordOf({ condition: constant(source), facts: known });
  });
}

/** Puts the engine's own work with timers among the rules. */
function withTime(
  { name, phases, handlers }: EventType,
  stages: LoweredStage[],
  scope: Scope,
): LoweredStage[] {
  const live = scope.values.length;
  if (name === 'wait') {
    const early = phases.slice(0, phases.indexOf('pass') + 1);
    const at = handlers.findLastIndex(({ phase }) => early.includes(phase!)) + 1;
    stages.splice(
      at,
      0,
      engineStage(op('pass_time', live, apply('seconds', lower({ op: 'event', name: 'for' }, scope)))),
    );
  }
  const units = scope.declared.program.units.filter(({ every }) => every === name);
  const sizes = Object.fromEntries(units.map((unit) => [unit.name, unit.seconds ?? 1]));
  return units.length > 0 ? [engineStage(op('count_event', live, sizes)), ...stages] : stages;
}

function engineStage(body: Instruction): LoweredStage {
  const code = struct<Stage>(
    { rule: null, starter: null },
    { tests: items([]), body, sentence: NONE, reasons: items([]) },
  );
  return { code, cost: 1 };
}
