import type { ScenarioFile } from '../../grammar/files.ts';
import type { SourceFile } from '../../grammar/source.ts';
import { declarationsOf } from '../../src/compose/catalog.ts';
import { SHIPPED } from '../../src/compose/generated/shipped.ts';
import type { Resolver } from '../../src/compose/resolver.ts';
import { loadScenarioFile } from '../../src/load/file.ts';
import type { Located } from '../../src/load/located.ts';
import { DEFAULT_LIMITS } from '../../src/program/limits.ts';
import { documentsIn, isWithin, type Stretch } from './documents.ts';
import { fileOf, textOf, type Work } from './work.ts';

/** A browser gives files no folders, so only the last part of a path counts. */
export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function resolverFor(files: readonly SourceFile[]): Resolver {
  return (reference) => files.find(({ name }) => name === baseName(reference));
}

/** One of the work's files, or a shipped one. */
export function anyFile(work: Work, name: string): SourceFile | undefined {
  const text = SHIPPED.get(name);
  return fileOf(work, name) ?? (text === undefined ? undefined : { name, text });
}

export function scenarioFileOf(work: Work): SourceFile {
  return fileOf(work, work.scenario) ?? { name: work.scenario, text: '' };
}

/** The part of a file that the menus and forms read and write: in the table's file, only its own scenario. */
export function partInPlay(work: Work, name: string): Stretch {
  const text = textOf(work, name);
  const documents = name === work.scenario ? documentsIn(text) : [];
  const chosen = documents.length > 1 ? (documents[work.document ?? 0] ?? documents.at(-1)) : undefined;
  return chosen ?? { start: 0, end: text.length };
}

export function scenarioOf(work: Work): Located<ScenarioFile> | undefined {
  const part = partInPlay(work, work.scenario);
  const { scenarios } = loadScenarioFile(scenarioFileOf(work), DEFAULT_LIMITS);
  return scenarios.find(({ span }) => isWithin(part, span.start));
}

/** The keys of a scenario that say which rules it is played by. */
export function rulesChosenIn({ ruleset, variants, use, set, remove }: ScenarioFile): ScenarioFile {
  return { ruleset, variants, use, set, remove };
}

/** The file that the scenario names as its ruleset, if it is one of the work's own. */
export function rulesFileOf(work: Work): SourceFile | undefined {
  const ruleset = scenarioOf(work)?.value.ruleset;
  return typeof ruleset === 'string' ? fileOf(work, baseName(ruleset)) : undefined;
}

/** Where the menus write. A scenario with no rules file of its own can hold the same keys. */
export function changesFileOf(work: Work): SourceFile {
  return rulesFileOf(work) ?? scenarioFileOf(work);
}

export function titleOfWork(work: Work): string {
  return scenarioOf(work)?.value.name ?? declarationsOf(rulesFileOf(work))?.title ?? work.scenario;
}

/** `rules.yaml`, or failing that `rules-2.yaml`, and so on. */
export function freeName(work: Work, wanted: string): string {
  let name = wanted;
  for (let count = 2; fileOf(work, name); count++) name = wanted.replace(/(\.\w+)?$/, `-${count}$1`);
  return name;
}
