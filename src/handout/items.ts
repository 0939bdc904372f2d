import type { Rule } from '../program/program.ts';
import { capitalized, labelOf, spoken } from '../scenario/wording.ts';
import type { Lexicon } from '../values/lexicon.ts';
import type { OptionEntry, RuleEntry } from './chapters.ts';
import { fullStop, type Item, mark, quiet, strong, type Text } from './document.ts';

/** A rule with no sentence is still listed, so that no player is surprised by it. */
export function ruleSentence({ summary, name }: Rule): string {
  return fullStop(capitalized(summary || name.replaceAll('_', ' ')));
}

export function ruleItem({ rule, isHouseRule, was }: RuleEntry): Item {
  return {
    text: [
      ...flag(isHouseRule, 'House rule'),
      ruleSentence(rule),
      ...(rule.cite === undefined ? [] : [' ', quiet(`(${rule.cite})`)]),
    ],
    notes: [
      ...(was ? [[mark('Was'), ` ${ruleSentence(was)}`]] : []),
      ...rule.rulings.map((ruling) => [mark('Ruling'), ` ${ruling}`]),
    ],
  };
}

export function optionItem({ option, was }: OptionEntry, lexicon: Lexicon): Item {
  const about = (option.about ?? capitalized(labelOf(option, lexicon))).replace(/\.$/, '');
  return {
    text: [
      ...flag(option.ruling, 'Ruling'),
      `${about}: `,
      strong(spoken(option.value, option.type, lexicon)),
      was ? ` (was ${spoken(was.value, was.type, lexicon)}).` : '.',
    ],
  };
}

function flag(isSet: boolean, word: string): Text {
  return isSet ? [mark(word), ' '] : [];
}
