import { fileKind, loadScenarioFile } from '../../src/load/file.ts';
import { DEFAULT_LIMITS } from '../../src/program/limits.ts';
import { equal } from '../../src/values/data.ts';
import { documentsIn, isWithin } from '../work/documents.ts';
import { scenarioOf } from '../work/files.ts';
import type { Work } from '../work/work.ts';

/** Where a scenario is: a file, and a document in it. */
interface Place {
  readonly file: string;
  readonly index: number;
}

interface Listed extends Place {
  readonly label: string;
}

/** Every scenario that could be the table, those with errors included. */
export function scenariosIn(work: Work): Listed[] {
  const files = work.files.filter(
    (file) => file.name === work.scenario || fileKind(file, DEFAULT_LIMITS) === 'scenarios',
  );
  return files.flatMap((file) => {
    const { scenarios } = loadScenarioFile(file, DEFAULT_LIMITS);
    const found = documentsIn(file.text);
    const documents = found.length > 0 ? found : [{ start: 0, end: 0 }];
    return documents.map((document, index) => {
      const name = scenarios.find(({ span }) => isWithin(document, span.start))?.value.name;
      const title = name ?? (documents.length > 1 ? `Scenario ${index + 1}` : undefined);
      const label = title && files.length > 1 ? `${title} (${file.name})` : (title ?? file.name);
      return { file: file.name, index, label };
    });
  });
}

/** The form and the question speak of creatures and events, so they stay only where those do. */
export function withScenario(work: Work, { file, index }: Place): Work {
  const next: Work = { files: work.files, scenario: file, ...(index > 0 && { document: index }) };
  const [before, after] = [scenarioOf(work)?.value ?? {}, scenarioOf(next)?.value ?? {}];
  const isSameCast = Object.keys(before.creatures ?? {}).every((name) =>
    Object.hasOwn(after.creatures ?? {}, name),
  );
  const { ready, question } = work;
  return isSameCast && equal(before.ruleset, after.ruleset) ? { ...next, ready, question } : next;
}
