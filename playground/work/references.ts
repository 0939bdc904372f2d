import { isPair, isScalar, visit } from 'yaml';
import type { SourceFile } from '../../grammar/source.ts';
import type { TextEdit } from '../../src/editor/text-edit.ts';
import { inline } from '../../src/editor/yaml-writer.ts';
import { yamlSyntax } from '../../src/load/yaml.ts';
import { DEFAULT_LIMITS } from '../../src/program/limits.ts';
import { baseName } from './files.ts';

/** The keys that can name a file, from the top of a document, an example or a ruleset written in place. */
const NAMING = /^(examples\/)?(ruleset\/)?(ruleset|extends|base|bestiary|variants|include|use\/[^/]+)$/;

/** The edits that make a file say `to` wherever it names the file `from`. Nothing, if it may but cannot be read. */
export function redirections(file: SourceFile, from: string, to: string): TextEdit[] | undefined {
  if (!file.text.includes(from)) return [];
  const syntax = yamlSyntax(file, DEFAULT_LIMITS);
  if ('message' in syntax) return undefined;
  const edits: TextEdit[] = [];
  for (const document of syntax.documents) {
    if (document.errors.length > 0) return undefined;
    visit(document, {
      Scalar(role, { value, range }, ancestors) {
        const keys = ancestors.filter(isPair).map(({ key }) => (isScalar(key) ? key.source : ''));
        if (role === 'key' || typeof value !== 'string' || !range || !NAMING.test(keys.join('/'))) return;
        // `rules.yaml+ours.yaml` names a ruleset and a variant.
        const paths = baseName(value) === from ? [value] : value.split('+');
        if (!paths.some((path) => baseName(path) === from)) return;
        const moved = paths.map((path) =>
          baseName(path) === from ? path.slice(0, -from.length) + to : path,
        );
        edits.push({ start: range[0], end: range[1], text: inline(moved.join('+')) });
      },
    });
  }
  return edits;
}

export function namesFile(file: SourceFile, name: string): boolean {
  return file.name !== name && redirections(file, name, name)?.length !== 0;
}
