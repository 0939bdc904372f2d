import { parse } from 'yaml';
import type { Declarations, ModuleFile } from '../grammar/files.ts';
import { listFiles, readText, writeIfChanged } from './project-files.ts';

type File = Declarations & Partial<Pick<ModuleFile, 'slot' | 'module' | 'needs'>>;

interface Variant {
  readonly variant: string;
  readonly use?: Readonly<Record<string, string>>;
}

/** The keys with which a variant only describes itself. */
const DESCRIBING = ['variant', 'base', 'title', 'about', 'gives_way', 'examples'];

/** Lists the names that each shipped module brings, so that a hint can name a module without reading them all. */
export function generateProvisions(): void {
  const sets = listFiles('rulesets/variants', '.yaml')
    .map((name) => parse(readText(name)) as Variant)
    .filter(isSetOfModules);
  const modules = listFiles('rulesets/modules', '.yaml').map((name) => {
    const [own = {}, ...included] = withIncluded(name);
    return {
      slot: own.slot,
      module: own.module,
      needs: own.needs ?? [],
      license: own.license,
      variant: sets.find(({ use }) => use![own.slot!] === own.module)?.variant,
      declares: namesIn([own]),
      // A tag is better declared than had by taking on a mechanic that happens to include it.
      includes: namesIn(included.map((file) => ({ ...file, tags: [] }))),
    };
  });
  writeIfChanged(
    'src/compose/generated/provisions.ts',
    '// Generated from rulesets/ by `npm run generate`.\n' +
      "import type { Provisions } from '../provisions.ts';\n" +
      `export const PROVISIONS: readonly Provisions[] = ${JSON.stringify(modules)};\n`,
  );
}

function isSetOfModules({ use = {}, ...rest }: Variant): boolean {
  return Object.keys(use).length > 1 && Object.keys(rest).every((key) => DESCRIBING.includes(key));
}

function withIncluded(module: string): File[] {
  const names = new Set([module]);
  const files: File[] = [];
  for (const name of names) {
    const file = parse(readText(name)) as File;
    files.push(file);
    for (const common of file.include ?? []) names.add(`rulesets/common/${common}.yaml`);
  }
  return files;
}

function namesIn(files: readonly File[]): object[] {
  return files.flatMap(({ events = {}, fields, derived, tags = [] }) => [
    ...Object.entries(events).flatMap(([event, declared]) => [
      // With no `about`, it only adds to another module's event.
      ...(declared?.about === undefined ? [] : [{ kind: 'event', name: event }]),
      ...Object.keys(declared?.takes ?? {}).map((name) => ({ kind: 'parameter', name, event })),
    ]),
    ...Object.entries({ ...fields, ...derived })
      .filter(([, value]) => typeof value === 'string' || !value.private)
      .map(([name]) => ({ kind: 'field', name })),
    ...(Array.isArray(tags) ? tags : [...(tags.types ?? []), ...(tags.traits ?? [])]).map((name) => ({
      kind: 'tag',
      name,
    })),
  ]);
}
