import type { ScenarioStep, Supply } from '../scenario/scenario.ts';

/** How far play has come in a step's list, and in the enclosing step's list that it hides. */
interface Cursor<T> {
  readonly items: Supply<T>['items'];
  readonly used: number;
  readonly outer: Cursor<T> | undefined;
}

/** The dice and answers that the scenario fixes. It never changes, so it can be part of a state. */
export interface Given {
  readonly dice?: Cursor<number>;
  readonly answers?: Cursor<unknown>;
}

export const NOTHING_GIVEN: Given = {};

export function givesAny(step: ScenarioStep): boolean {
  return step.dice !== undefined || step.answers !== undefined;
}

export function entering(step: ScenarioStep, { dice, answers }: Given): Given {
  return {
    dice: step.dice ? { items: step.dice.items, used: 0, outer: dice } : dice,
    answers: step.answers ? { items: step.answers.items, used: 0, outer: answers } : answers,
  };
}

export function leaving(step: ScenarioStep, { dice, answers }: Given): Given {
  return { dice: step.dice ? dice?.outer : dice, answers: step.answers ? answers?.outer : answers };
}

export function givenKey({ dice, answers }: Given): string {
  return cursorKey(dice) + '/' + cursorKey(answers);
}

function cursorKey(cursor: Cursor<unknown> | undefined): string {
  return cursor ? `${cursor.items[0]?.span.start}:${cursor.used},${cursorKey(cursor.outer)}` : '';
}
