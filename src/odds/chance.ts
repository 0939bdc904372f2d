import type { Query } from '../interpret/interpreter.ts';
import { toDiagnostic } from '../load/diagnostics.ts';
import { NOBODY } from '../play/actor.ts';
import { Answerer, type Cursor, type Fallback } from '../play/answers/answerer.ts';
import type { Question, Roll, RollRequest } from '../play/answers/oracle.ts';
import { readChoice } from '../play/answers/read.ts';
import { NO_FACES } from '../play/answers/roll.ts';
import type { Run } from '../play/run.ts';
import type { Formula } from '../program/code.ts';
import { HouseruleError } from '../program/diagnostic.ts';
import { locating } from '../scenario/findings.ts';
import type { Policy, WayToChoose, WrittenSupply } from '../scenario/scenario.ts';
import { badValue } from '../scenario/supplied.ts';
import type { Lexicon } from '../values/lexicon.ts';
import { type UnplacedDiagnostic, UnplacedError } from '../values/fail.ts';
import type { Value } from '../values/type.ts';
import { byRank, keyOf, rankOf } from './order.ts';

/** Finishes a roll whose first faces the scenario may have fixed. */
export type Chance = (request: Pick<RollRequest, 'dice' | 'wanted'>, first: readonly number[]) => Roll;

/** Answers the rules with nobody at the table: from the steps' own lists, then by chance and by the policy. */
export function oddsAnswerer(
  policy: Policy,
  lexicon: Lexicon,
  compile: (formula: Formula) => Query,
  chance: Chance,
  total?: Fallback['total'],
): Answerer<WrittenSupply> {
  const rollOne = (sides: number): number =>
    chance({ dice: { terms: [{ sign: 1, count: 1, sides }], constant: 0 }, wanted: 'total' }, NO_FACES).total;

  const queries = new Map(Array.from(policy, ([rule, { query }]) => [rule, query && compile(query)]));

  function choose(question: Question, run: Run): Value {
    const way = policy.get(question.rule);
    if (!way) return question.default;
    const picked = byStrategy(way.value, question, lexicon, rollOne);
    if (picked !== undefined) return picked;
    const asWritten = onOffer(way.value, question, way, run);
    if (!(asWritten instanceof HouseruleError)) return asWritten;
    const query = queries.get(question.rule);
    if (!query) throw way.mistakes ? new HouseruleError(way.mistakes) : asWritten;
    const given = [null, question.choices, question.who];
    const answer = locating(way.span, () => run.guard(() => query(run, NOBODY, given)));
    const chosen = onOffer(answer, question, way, run);
    if (chosen instanceof HouseruleError) throw chosen;
    return chosen;
  }

  return new Answerer({ roll: chance, total, choose, blame }, lexicon);
}

function onOffer(
  answer: unknown,
  question: Question,
  { span }: WayToChoose,
  run: Run,
): Value | HouseruleError {
  try {
    return readChoice(answer, question, run);
  } catch (error) {
    if (!(error instanceof UnplacedError)) throw error;
    const { code, message, hint } = error.diagnostic;
    return new HouseruleError([toDiagnostic({ severity: 'error', code, message, hint, span })]);
  }
}

function blame(diagnostic: UnplacedDiagnostic, at: Cursor<WrittenSupply>): Error {
  return new HouseruleError([toDiagnostic(badValue(diagnostic, at))]);
}

/** Nothing, unless `strategy` is one of the words that a policy knows. */
function byStrategy(
  strategy: unknown,
  { choices, many, type, default: usual }: Question,
  lexicon: Lexicon,
  rollOne: (sides: number) => number,
): Value | undefined {
  const only = (choice: Value): Value => (many ? [choice] : choice);
  const rising = (): Value[] =>
    choices
      .map((value) => ({ value, key: keyOf(value), rank: rankOf(value, type, lexicon) }))
      .sort(byRank)
      .map(({ value }) => value);
  switch (strategy) {
    case 'default':
      return usual;
    case 'first':
      return only(choices[0]!);
    case 'last':
      return only(choices.at(-1)!);
    case 'lowest':
      return only(rising()[0]!);
    case 'highest':
      return only(rising().at(-1)!);
    case 'all':
      return many ? choices : undefined;
    case 'random':
      return many ? choices.filter(() => rollOne(2) === 1) : choices[rollOne(choices.length) - 1];
    default:
      return undefined;
  }
}
