/** The ways into the grammar. None throws: a mistake is a problem, and the tree holds all that could be read. */
import type { Definition, Expression, Text, TypeSyntax } from './ast.ts';
import { balanceBlocks } from './blocks.ts';
import { DefinitionParser } from './definition-parser.ts';
import { translateEquals, translateForeignStatements } from './foreign-statements.ts';
import { translateForeignWords } from './foreign-words.ts';
import { joinLines } from './lines.ts';
import { Mistakes, tooManyTokens, type SyntaxLimits } from './mistakes.ts';
import { scanLines, scanTemplate, type Line } from './scan.ts';
import type { Problem, Snippet } from './source.ts';

interface Parsed<Value> {
  readonly value: Value;
  readonly problems: Problem[];
}

let parser: DefinitionParser | undefined;

function parserOn(lines: readonly Line[], mistakes: Mistakes, limits: SyntaxLimits): DefinitionParser {
  parser ??= new DefinitionParser();
  parser.begin(lines, mistakes, limits);
  return parser;
}

function translated(lines: readonly Line[], mistakes: Mistakes): Line[] {
  return lines.flatMap((line) => translateForeignWords(line, mistakes));
}

function asOneLine(lines: readonly Line[]): Line {
  return { tokens: lines.flatMap((line) => line.tokens), indent: 0 };
}

export function parseDefinitions(snippet: Snippet, limits: SyntaxLimits): Parsed<Definition[]> {
  const mistakes = new Mistakes(snippet);
  const lines = scanLines(snippet.text);
  let count = 0;
  const past = lines.find(({ tokens }) => (count += tokens.length) > limits.file_tokens)?.tokens[0]
    ?.startOffset;
  if (past !== undefined) return { value: [], problems: [tooManyTokens(snippet.spanOf(past, past), limits)] };
  const statements = translateForeignStatements(joinLines(translated(lines, mistakes)), mistakes);
  const value = parserOn(balanceBlocks(statements, mistakes), mistakes, limits).definitions();
  return { value, problems: mistakes.problems() };
}

export function parseExpression(snippet: Snippet, limits: SyntaxLimits): Parsed<Expression> {
  const mistakes = new Mistakes(snippet);
  const line = asOneLine(translated(scanLines(snippet.text), mistakes));
  translateEquals(line, false, mistakes);
  const value = parserOn([line], mistakes, limits).expressionAlone();
  return { value, problems: mistakes.problems() };
}

export function parseType(snippet: Snippet, limits: SyntaxLimits): Parsed<TypeSyntax> {
  const mistakes = new Mistakes(snippet);
  const value = parserOn([asOneLine(scanLines(snippet.text))], mistakes, limits).typeAlone();
  return { value, problems: mistakes.problems() };
}

/** Text with `{expressions}` in it, and no quotes around it. */
export function parseTemplate(snippet: Snippet, limits: SyntaxLimits): Parsed<Text> {
  const mistakes = new Mistakes(snippet);
  const line = asOneLine(translated([scanTemplate(snippet.text)], mistakes));
  translateEquals(line, false, mistakes);
  const value = parserOn([line], mistakes, limits).templateAlone();
  return { value, problems: mistakes.problems() };
}
