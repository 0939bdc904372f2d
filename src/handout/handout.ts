import type { SourceFile } from '../../grammar/source.ts';
import type { Engine } from '../engine/engine.ts';
import type { Program, Source } from '../program/program.ts';
import type { PrepareSettings } from '../scenario/prepare.ts';
import { bookkeepingRules } from './bookkeeping.ts';
import { type Chapter, chaptersOf } from './chapters.ts';
import { type Block, type Document, list, mark, paragraph, section } from './document.ts';
import { workedExamples } from './examples.ts';
import { credits, opening, titleOf } from './front-matter.ts';
import { optionItem, ruleItem, ruleSentence } from './items.ts';
import { changedChapters } from './since.ts';
import { printTable } from './tables.ts';

/** A compiled ruleset. `settings` must compile it again, so that examples can be played under it. */
export interface Game {
  readonly engine: Engine;
  readonly files: readonly SourceFile[];
  readonly settings: PrepareSettings;
}

/** The rules for players, a mechanic at a time. With `base`, only what differs from that. */
export function handout(game: Game, base?: Engine): Document {
  const { engine } = game;
  const { program } = engine;
  const all = chaptersOf(program, game.files);
  const chapters = base ? changedChapters(all, engine, base) : all;
  const minor = bookkeepingRules(program);
  const body = chapters.flatMap((chapter) => printChapter(chapter, game, minor));
  const hasRulings = chapters.some(
    ({ rules, options }) =>
      rules.some(({ rule }) => rule.rulings.length > 0) || options.some(({ option }) => option.ruling),
  );
  const legend = [mark('Ruling'), " The game's text is silent or unclear here, and this is how we read it."];
  return {
    title: titleOf(program.about),
    blocks: [
      ...opening(program),
      ...paragraph(base && scopeOf(base.program, body.length > 0)),
      ...paragraph(hasRulings ? legend : [], 'fine'),
      ...body,
      ...credits(program),
    ],
  };
}

function scopeOf(base: Program, differs: boolean): string {
  const title = titleOf(base.about);
  return differs ? `We play ${title}, with only these changes.` : `We play ${title}, with no changes.`;
}

function printChapter(chapter: Chapter, game: Game, minor: ReadonlySet<string>): Block[] {
  const { title, source, remark, rules, options, tables, dropped } = chapter;
  const { lexicon, program } = game.engine;
  const isSmallPrint = ({ rule, isHouseRule, was }: Chapter['rules'][number]): boolean =>
    minor.has(rule.id) &&
    !isHouseRule &&
    was === undefined &&
    rule.rulings.length === 0 &&
    source?.kind !== 'ruleset' &&
    source?.kind !== 'variant';
  const smallPrint = rules.filter(isSmallPrint).map(({ rule }) => ruleSentence(rule));
  const blocks = [
    ...list([
      ...rules.filter((entry) => !isSmallPrint(entry)).map(ruleItem),
      ...options.map((entry) => optionItem(entry, lexicon)),
      ...dropped.map((text) => ({ text: [mark('Not used'), ` ${text}`] })),
    ]),
    ...paragraph(smallPrint.length > 0 ? `Also: ${smallPrint.join(' ')}` : undefined, 'fine'),
    ...tables.flatMap((table) => printTable(table, lexicon)),
    ...(source && chapter.isWhole ? examplesOf(source, game) : []),
  ];
  const about = chapter.isWhole && source?.about !== program.about.about ? source?.about : undefined;
  const isWorthAHeading =
    blocks.length > 0 || remark !== undefined || (source?.kind === 'variant' && about !== undefined);
  return isWorthAHeading ? section(title, paragraph(about, 'lead'), paragraph(remark), blocks) : [];
}

/** One is enough for a module. A table's own examples are all there for its players. */
function examplesOf(source: Source, { engine, files, settings }: Game): Block[] {
  const file = files.find(({ name }) => name === source.file);
  return file ? workedExamples(file, source.kind === 'ruleset' ? Infinity : 1, engine, settings) : [];
}
