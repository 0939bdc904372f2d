import { Composer, Lexer, Parser, type CST } from 'yaml';
import type { Problem, SourceFile } from '../../grammar/source.ts';
import type { Limits } from '../program/limits.ts';
import type { Located } from './located.ts';
import { explainYamlErrors } from './yaml-errors.ts';
import { tooDeep, TreeReader } from './yaml-tree.ts';

export type YamlLimits = Pick<Limits, 'file_size' | 'nesting' | 'alias_values'>;

export interface YamlFile {
  /** Those that are empty, or too broken to trust, are left out. */
  readonly documents: Located<unknown>[];
  readonly problems: Problem[];
}

export function parseYaml(file: SourceFile, limits: YamlLimits): YamlFile {
  const tokens = refuseWhole(file, limits) ?? tokenize(file, limits);
  if (!Array.isArray(tokens)) return { documents: [], problems: [tokens] };

  const reader = new TreeReader(file, limits);
  const documents: Located<unknown>[] = [];
  const broken: Problem[] = [];
  // `uniqueKeys` takes quadratic time, so the reader looks for repeats itself.
  const composer = new Composer({ schema: 'core', uniqueKeys: false, merge: false, resolveKnownTags: false });
  for (const document of composer.compose(tokens, true, file.text.length)) {
    broken.push(...explainYamlErrors(file, document.errors));
    const root = document.errors.length === 0 ? reader.readDocument(document.contents) : undefined;
    if (root !== undefined && root.value !== null) documents.push(root);
  }
  return { documents, problems: [...broken, ...reader.problems] };
}

function refuseWhole(file: SourceFile, limits: YamlLimits): Problem | undefined {
  const span = { file: { name: file.name, text: '' }, start: 0, end: 0 };
  if (file.text.length > limits.file_size) {
    const message = `this file has more than ${limits.file_size} characters (the \`file_size\` limit)`;
    return { severity: 'error', code: 'limit', message, span, hint: 'split it into several files' };
  }
  if (!file.text.includes('\0')) return undefined;
  const hint = 'it may be UTF-16 ("Unicode" in some editors), or no text at all; save it as UTF-8';
  return { severity: 'error', code: 'encoding', message: 'this file is not UTF-8 text', span, hint };
}

/** Watches the depth as it goes, since the library recurses and would overflow the stack. */
function tokenize(file: SourceFile, limits: YamlLimits): CST.Token[] | Problem {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(file.text)) {
    const start = parser.offset;
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document, and the scalar being read.
    if (parser.stack.length > limits.nesting + 2) return tooDeep({ file, start, end: parser.offset }, limits);
    // After a stray token, every one that follows is an error too, and each is costly to make.
    if (tokens.at(-1)?.type === 'error') break;
  }
  tokens.push(...parser.end());
  return tokens;
}
