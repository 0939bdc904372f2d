/** The ways into the grammar. None throws: a mistake is a diagnostic, and the tree holds all that could be read. */
import type { Definition, Expression, Text, TypeSyntax } from './ast.ts';
import { balanceBlocks } from './blocks.ts';
import { DefinitionParser } from './definition-parser.ts';
import { translateEquals, translateForeignStatements } from './foreign-statements.ts';
import { translateForeignWords } from './foreign-words.ts';
import { joinLines } from './lines.ts';
import { SyntaxDiagnostics, tooManyTokens, type SyntaxLimits } from './diagnostics.ts';
import { scanLines, scanTemplate, type Line } from './scan.ts';
import type { SourceDiagnostic, Snippet } from './source.ts';
import { readOwnUntil } from './tokens.ts';

interface Parsed<Value> {
  readonly value: Value;
  readonly diagnostics: SourceDiagnostic[];
}

let parser: DefinitionParser | undefined;

function parserOn(
  lines: readonly Line[],
  diagnostics: SyntaxDiagnostics,
  limits: SyntaxLimits,
): DefinitionParser {
  parser ??= new DefinitionParser();
  parser.begin(lines, diagnostics, limits);
  return parser;
}

function translated(lines: readonly Line[], diagnostics: SyntaxDiagnostics): Line[] {
  return lines.flatMap((line) => translateForeignWords(line, diagnostics));
}

function asOneLine(lines: readonly Line[]): Line {
  return { tokens: lines.flatMap((line) => line.tokens), indent: 0 };
}

/** `tags` are the ruleset's tags and units, which matter only if one is spelt like a keyword. */
export function parseDefinitions(
  snippet: Snippet,
  limits: SyntaxLimits,
  tags?: ReadonlySet<string>,
): Parsed<Definition[]> {
  const diagnostics = new SyntaxDiagnostics(snippet);
  const lines = scanLines(snippet.text);
  let count = 0;
  const past = lines.find(({ tokens }) => (count += tokens.length) > limits.file_tokens)?.tokens[0]
    ?.startOffset;
  if (past !== undefined)
    return { value: [], diagnostics: [tooManyTokens(snippet.spanOf(past, past), limits)] };
  const joined = joinLines(translated(lines, diagnostics));
  if (tags !== undefined) for (const { tokens } of joined) readOwnUntil(tokens, tags);
  const statements = translateForeignStatements(joined, diagnostics);
  const value = parserOn(balanceBlocks(statements, diagnostics), diagnostics, limits).definitions();
  return { value, diagnostics: diagnostics.diagnostics() };
}

export function parseExpression(snippet: Snippet, limits: SyntaxLimits): Parsed<Expression> {
  const diagnostics = new SyntaxDiagnostics(snippet);
  const line = asOneLine(translated(scanLines(snippet.text), diagnostics));
  translateEquals(line, false, diagnostics);
  const value = parserOn([line], diagnostics, limits).expressionAlone();
  return { value, diagnostics: diagnostics.diagnostics() };
}

export function parseType(snippet: Snippet, limits: SyntaxLimits): Parsed<TypeSyntax> {
  const diagnostics = new SyntaxDiagnostics(snippet);
  const value = parserOn([asOneLine(scanLines(snippet.text))], diagnostics, limits).typeAlone();
  return { value, diagnostics: diagnostics.diagnostics() };
}

/** Text with `{expressions}` in it, and no quotes around it. */
export function parseTemplate(snippet: Snippet, limits: SyntaxLimits): Parsed<Text> {
  const diagnostics = new SyntaxDiagnostics(snippet);
  const line = asOneLine(translated([scanTemplate(snippet.text)], diagnostics));
  translateEquals(line, false, diagnostics);
  const value = parserOn([line], diagnostics, limits).templateAlone();
  return { value, diagnostics: diagnostics.diagnostics() };
}
