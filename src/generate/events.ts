import { stagesOfEvent, type Stage } from '../lower/events.ts';
import { inputOf } from '../play/schema.ts';
import { wordedSentence } from '../program/phrases.ts';
import type { EventType, Handler, Variable } from '../program/program.ts';
import { arrow, expression, negation } from './expressions.ts';
import {
  braced,
  bracketed,
  indent,
  literal,
  object,
  oneLine,
  property,
  stringLiteral,
} from './javascript.ts';
import { ruleBlock } from './routines.ts';
import { IN_EVENT, Scope } from './scope.ts';
import { block } from './statements.ts';
import type { Unit } from './unit.ts';

const FRAME = '{ run, target, event }';

/** An `EventCode`, and after it whatever functions it has of its own. */
export function writeEvent(event: EventType, unit: Unit): string[] {
  const { name, cost, routine = false } = event;
  const scope = new Scope(unit, name, IN_EVENT, { return: 'break rule;', stop: 'break rules;' });
  const rules: string[] = [];
  const members = [
    `name: ${stringLiteral(name)}`,
    `cost: ${cost}`,
    ...(routine ? ['routine: true'] : []),
    ...(unit.isTraceable ? writeStaged(event, rules, scope) : [writeWhole(event, scope)]),
  ];
  const declaration = [
    `const ${unit.nameOf('EVENT', name)} = {`,
    ...members.map((member) => `${indent(member)},`),
    '};',
  ];
  return [scope.finish(declaration.join('\n')), ...rules];
}

/** A trace comes between the stages. Each rule is a function, which is added to `rules`. */
function writeStaged(event: EventType, rules: string[], scope: Scope): string[] {
  const { unit } = scope;
  const stages = stagesOfEvent(event, unit.declared.program).map((stage) => {
    if (stage.kind !== 'rule') return writeTimerStage(stage, 'frame.', unit);
    const rule = unit.fresh('rule', stage.handler.rule);
    rules.push(writeRule(rule, stage.handler, unit));
    return `if (${[...guardsOf(stage.handler, event, 'frame.', unit), `${rule}(frame)`].join(' && ')}) return;`;
  });
  return [
    braced('begin(run, target, args)', [...writeBeginning(event, scope), `return ${FRAME};`]),
    ...(event.says ? [`says: ${arrow(FRAME, event.says.value, scope)}`] : []),
    braced('play(frame)', stages),
    `result: ({ event }) => (${writeResult(event)})`,
  ];
}

function writeWhole(event: EventType, scope: Scope): string {
  const { unit } = scope;
  const stages = stagesOfEvent(event, unit.declared.program).flatMap((stage) =>
    stage.kind === 'rule'
      ? ruleBlock(stage.handler, scope, guardsOf(stage.handler, event, '', unit))
      : writeTimerStage(stage, '', unit),
  );
  return braced('playWhole(run, target, args)', [
    `const entered = ${unit.call('enter', 'run', unit.nameOf('EVENT', event.name))};`,
    ...writeBeginning(event, scope),
    braced('rules:', stages),
    `${unit.call('leave', 'run', 'entered')};`,
    `return ${writeResult(event)};`,
  ]);
}

function writeResult({ gives }: EventType): string {
  const shown = gives.filter(({ hidden }) => !hidden);
  return object([...shown.map(({ name }) => [name, property('event', name)] as const), ['refused', 'false']]);
}

/** The arguments hold every parameter whose default is constant. The rest are worked out in order. */
function writeBeginning({ takes, gives }: EventType, scope: Scope): string[] {
  const { unit } = scope;
  const constantOf = (give: Variable): string => unit.constant(inputOf(give).default ?? null, give.name);
  const values = object([
    ...takes.map(({ name, defaultFrom }) => [name, defaultFrom ? 'null' : property('args', name)] as const),
    ...gives.map((give) => [give.name, constantOf(give)] as const),
  ]);
  const computed = [...takes, ...gives].flatMap((variable) => {
    if (!variable.defaultFrom) return [];
    const fallback = expression(variable.defaultFrom.value, scope);
    const value = takes.includes(variable) ? parameter(variable, fallback, unit) : fallback;
    return `${property('event', variable.name)} = ${value};`;
  });
  return [`const event = ${values};`, ...computed];
}

function parameter(take: Variable, fallback: string, unit: Unit): string {
  const input = inputOf(take);
  const name = stringLiteral(take.name);
  return input.computed === 'laid'
    ? unit.call('layOver', 'run', unit.call('own', 'args', name), fallback, unit.constant(input, take.name))
    : `Object.hasOwn(args, ${name}) ? ${property('args', take.name)} : ${fallback}`;
}

/** `from` is what goes before `run`, `target` and `event`. */
function writeTimerStage(stage: Exclude<Stage, { kind: 'rule' }>, from: string, unit: Unit): string {
  const operands = [`${from}run`, `${from}target`];
  return stage.kind === 'count_event'
    ? `${unit.call('countEvent', ...operands, unit.constant(stage.sizes, 'units'))};`
    : `${unit.call('passTime', ...operands, `${from}event.for`)};`;
}

/** A creature meets each rule on `created` only once. */
function guardsOf({ rule }: Handler, event: EventType, from: string, unit: Unit): string[] {
  const { starter } = unit.declared.rule(rule);
  return event.name === 'created' ? [`!${from}run.started.includes(${stringLiteral(starter)})`] : [];
}

function writeRule(name: string, handler: Handler, unit: Unit): string {
  const scope = new Scope(unit, handler.rule, IN_EVENT);
  const telling = unit.fresh('RULE', handler.rule);
  const conditions = handler.conditions.map(
    ({ test }, place) => `if (${negation(test, scope)}) return ${unit.call('skip', 'run', literal(place))};`,
  );
  const body = [
    `${unit.call('consider', 'run', telling)};`,
    ...conditions,
    `${unit.call('fire', 'run')};`,
    ...block(handler.body, scope),
  ];
  unit.tellings.push(`const ${telling} = ${oneLine(writeTelling(handler, scope))};`);
  return scope.finish(braced(`function ${name}(${FRAME})`, body));
}

function writeTelling({ rule: id, sentence, conditions }: Handler, scope: Scope): string {
  const { unit } = scope;
  const { at, cite, summary } = unit.declared.rule(id);
  const options = Object.entries(unit.declared.optionsOf(id));
  const reasons = conditions.map(({ source, facts }) => {
    const shown = facts.map((fact) =>
      object([
        ['source', stringLiteral(fact.source)],
        ['shown', arrow(FRAME, fact.shown, scope)],
      ]),
    );
    return object([
      ['source', stringLiteral(source)],
      ['facts', bracketed('[', shown, ']')],
    ]);
  });
  const standIn = wordedSentence(summary);
  const isPlain = sentence === undefined || (sentence.op === 'value' && sentence.value === standIn);
  return object([
    ['id', stringLiteral(id)],
    ['summary', stringLiteral(standIn)],
    ...(isPlain ? [] : [['sentence', arrow(FRAME, sentence, scope)] as const]),
    ['at', literal(at)],
    ...(cite ? [['cite', stringLiteral(wordedSentence(cite))] as const] : []),
    ['options', object(options.map(([option, value]) => [option, unit.constant(value, option)]))],
    ['conditions', bracketed('[', reasons, ']')],
  ]);
}
