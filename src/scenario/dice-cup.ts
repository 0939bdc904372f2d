import type { Problem, Span } from '../../grammar/source.ts';
import {
  type Asker,
  type Oracle,
  type Question,
  readChoice,
  readFace,
  type Roll,
  rollDice,
  type SeededFaces,
} from '../engine/oracle.ts';
import { type Dice, type DiceTerm, diceText } from '../values/dice.ts';
import type { Lexicon } from '../values/lexicon.ts';
import { Mistake } from '../values/mistake.ts';
import type { Value } from '../values/type.ts';
import type { Supply } from './scenario.ts';

/** What the rules are waiting for. Add the faces to the step's `dice`, or the choice to its `answers`. */
export type Request =
  (Asker & { readonly kind: 'roll'; readonly dice: Dice }) | (Question & { readonly kind: 'choice' });

/** Unwinds a step that cannot go on, because of a mistake or for want of an answer. */
export class Halt extends Error {
  readonly why: { readonly problem: Problem } | { readonly request: Request };

  constructor(why: Halt['why']) {
    super('The step has halted.');
    this.why = why;
  }
}

/** One showing of a step's `dice` or `answers`, used from the front. */
export class Queue<T> {
  readonly supply: Supply<T>;
  private used = 0;

  constructor(supply: Supply<T>) {
    this.supply = supply;
  }

  take(): Supply<T>['items'][number] | undefined {
    const item = this.supply.items[this.used];
    if (item) this.used += 1;
    return item;
  }

  get leftOver(): Supply<T>['items'] {
    return this.supply.items.slice(this.used);
  }
}

export interface Supplies {
  readonly dice?: Queue<number>;
  readonly answers?: Queue<unknown>;
}

export interface CupSettings {
  readonly lexicon: Lexicon;
  readonly seeded?: SeededFaces;
  /** A roll beyond a step's `dice` is a mistake. */
  readonly exactDice?: boolean;
  readonly pauseForChoices?: boolean;
}

/** Answers the rules during one event: from the step's own lists, then from the seed and the defaults. */
export class DiceCup implements Oracle {
  readonly faces: number[] = [];
  readonly answers: Value[] = [];
  private readonly supplies: Supplies;
  private readonly settings: CupSettings;

  constructor(supplies: Supplies, settings: CupSettings) {
    this.supplies = supplies;
    this.settings = settings;
  }

  roll(dice: Dice, asker: Asker): Roll {
    return rollDice(dice, (sides) => {
      const face = this.nextFace(sides, dice, asker);
      this.faces.push(face);
      return face;
    });
  }

  choose(question: Question): Value {
    const { lexicon, pauseForChoices } = this.settings;
    const given = this.supplies.answers?.take();
    if (!given && pauseForChoices) throw new Halt({ request: { ...question, kind: 'choice' } });
    const answer = given
      ? readAt(given.span, () => readChoice(given.value, question, lexicon))
      : question.default;
    this.answers.push(answer);
    return answer;
  }

  private nextFace(sides: DiceTerm['sides'], dice: Dice, asker: Asker): number {
    const { seeded, exactDice } = this.settings;
    const queue = this.supplies.dice;
    const given = queue?.take();
    const roll = (): string => `\`${asker.rule}\` rolls \`${diceText(dice)}\``;
    if (given)
      return readAt(
        given.span,
        () => readFace(given.value, sides),
        () => `${roll()} here`,
      );
    if (queue && exactDice) {
      const message = `${roll()}, but this step's dice have run out`;
      const hint = 'add a face for each die, or leave out `dice` to roll them all from the seed';
      throw new Halt({
        problem: { severity: 'error', code: 'too_few_dice', message, hint, span: queue.supply.span },
      });
    }
    if (!seeded) throw new Halt({ request: { rule: asker.rule, who: asker.who, kind: 'roll', dice } });
    return seeded.face(sides);
  }
}

/** A bad face or answer is shown where it was written, not at the rule that asked. */
function readAt<T>(span: Span, read: () => T, fallbackHint?: () => string): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const { code, message, hint = fallbackHint?.() } = error.complaint;
    throw new Halt({ problem: { severity: 'error', code, message, hint, span } });
  }
}
