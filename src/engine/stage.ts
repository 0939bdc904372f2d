import type { Handler, Rule } from '../program/program.ts';
import { compile } from './expression.ts';
import { CARRY_ON, STOP, type Code, type Frame, type Signal } from './frame.ts';
import { constantOf, costOf, type Scope } from './scope.ts';
import { compileBlock } from './statement.ts';

/** One rule on an event or a derived value, or else the passing of time. */
export interface Stage {
  readonly rule: Rule | undefined;
  readonly handler: Handler | undefined;
  /** The conditions that are not always true. */
  readonly tests: readonly Code<boolean>[];
  /** For each test, which of the handler's conditions it is. */
  readonly conditions: readonly number[];
  readonly body: Code<Signal>;
}

export function compileStage(handler: Handler, scope: Scope): Stage {
  const tests = handler.conditions.map(({ test }) => compile<boolean>(test, scope));
  const conditions = [...tests.keys()].filter((index) => constantOf(tests[index]!) !== true);
  return {
    rule: scope.book.rules.get(handler.rule),
    handler,
    tests: conditions.map((index) => tests[index]!),
    conditions,
    body: compileBlock(handler.body, scope),
  };
}

export function engineStage(body: Code<Signal>): Stage {
  return { rule: undefined, handler: undefined, tests: [], conditions: [], body };
}

/** False for a rule that an option has switched off. */
export function canFire({ tests: [first] }: Stage): boolean {
  return !first || constantOf(first) !== false;
}

export function costOfHandlers(handlers: readonly Handler[]): number {
  return (
    handlers.length +
    costOf(handlers.map(({ conditions, body }) => [conditions.map(({ test }) => test), body]))
  );
}

/** Which of the stage's tests fails first, or -1. */
export function failingTest({ rule, tests }: Stage, frame: Frame): number {
  frame.rule = rule;
  for (let index = 0; index < tests.length; index++) if (!tests[index]!(frame)) return index;
  return -1;
}

/** A `return` ends just the one rule. */
export function runStage(stage: Stage, frame: Frame): Signal {
  return failingTest(stage, frame) < 0 && stage.body(frame) === STOP ? STOP : CARRY_ON;
}

export function runStages(stages: readonly Stage[], frame: Frame): void {
  for (let index = 0; index < stages.length; index++) if (runStage(stages[index]!, frame) === STOP) return;
}
