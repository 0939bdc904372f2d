import { DIFF_PHRASES } from '../diff/phrases.ts';
import { HANDOUT_PHRASES } from '../handout/phrases.ts';
import { SUMMARY_PHRASES } from '../program/phrases.ts';
import { STORY_PHRASES } from '../story/phrases.ts';

/** What the engine says through a phrasebook, by its prefix. */
export const PHRASEBOOKS = {
  story: STORY_PHRASES,
  handout: HANDOUT_PHRASES,
  summary: SUMMARY_PHRASES,
  diff: DIFF_PHRASES,
};

/** The words in a filter. */
export const FILTER_WORDS = ['and', 'or', 'not', 'any'];

/** These are made where there is no language, and are translated as they are shown, as a ruleset's values are. */
export const SHOWN_TEXTS = {
  'show.none': 'none',
  'show.true': 'true',
  'show.false': 'false',
  'odds.exact': 'exact',
  'odds.decimals': 'every path counted, in decimals',
  'odds.simulated': 'simulated: {plays}, seed {seed}, 95% intervals',
  'odds.partly_simulated': 'simulated where marked ±: {plays}, seed {seed}, 95% intervals',
  'odds.one_play': '1 play',
  'odds.fewest_plays': 'at least {count} plays',
  'odds.plays': '{count} plays',
  'odds.mean': 'mean',
  'odds.deviation': 'standard deviation {figure}',
  'odds.chances': 'Chances',
  'odds.averages': 'On average',
  'odds.replay': 'To watch one play',
  'odds.passes': 'Passes until {test}',
  'odds.endless': 'Endless repeats',
  'odds.never_ends': 'never ends',
  'odds.no_end': 'no end in sight',
  'odds.unended': 'A play with no end counts toward no other figure, whatever happened in it.',
  'odds.skipped': 'Where a {event} is skipped, its results count as none or 0.',
  'odds.result_left_out': 'The result of {event} is left out, since {later} comes after it.',
  'odds.last_alone': 'These are of the last {event} alone: {headings}.',
  'odds.others': '{count} others',
  'odds.creature': 'creature',
  'odds.creatures': 'Creatures',
  'odds.changed': 'changed',
  'odds.some_change': 'it changes for {count} of {all} creatures; {flag} shows them all',
  'odds.change': 'it changes for {count} of {all} creatures',
  'odds.from_to': 'From {first} to {second}',
  'odds.same': 'The slots, options, rules and tables are the same.',
  'odds.added': 'added: {what}',
  'odds.removed': 'removed: {what}',
  'odds.rewritten': 'changed: {what}',
  'odds.slot': 'slot',
  'odds.rule': 'rule',
  'odds.option': 'option',
  'odds.table': 'table',
};

/** What a host is asked, the longest first. */
export const PROMPTS = {
  'request.draw': 'Roll {dice} to draw {count} of {all}',
  'request.more': 'Roll {more} more for {dice}',
  'request.roll': 'Roll {dice}',
};
