import { isScalar } from 'yaml';
import type { Rule } from '../../grammar/ast.ts';
import { parseDefinitions } from '../../grammar/parse.ts';
import type { Snippet, SourceFile, Span } from '../../grammar/source.ts';
import { splitId } from '../compose/ids.ts';
import { dotted } from '../compose/rules.ts';
import { fileKind, readYaml } from '../load/file.ts';
import { DEFAULT_LIMITS } from '../program/limits.ts';
import { applyEdits, type TextEdit } from './text-edit.ts';
import { YamlDraft } from './yaml-draft.ts';
import { setValue } from './yaml-edits.ts';
import { indentLines } from './yaml-writer.ts';

interface ListedRule {
  readonly id: string;
  readonly start: number;
  readonly end: number;
}

/** A file's rules, with spans that count within `snippet.text`, where YAML's indentation is already gone. */
interface RuleBlock {
  readonly snippet: Snippet;
  readonly rules: ReadonlyMap<string, Rule>;
}

function rulesIn(file: SourceFile): RuleBlock | undefined {
  const [document] = readYaml(file, DEFAULT_LIMITS).documents;
  const root = document?.get('ruleset') ?? document;
  const snippet = root?.get('rules')?.snippet();
  if (snippet === undefined) return undefined;
  const owner =
    (root?.get('slot') ?? root?.get('variant') ?? root?.get('common') ?? root?.get('name'))?.snippet().text ??
    'house';
  const block = { name: file.name, text: snippet.text };
  const spanOf = (start: number, end: number): Span => ({ file: block, start, end });
  const definitions = parseDefinitions({ text: block.text, spanOf }, DEFAULT_LIMITS).value;
  const rules = definitions.filter((definition) => definition.kind === 'rule');
  return { snippet, rules: new Map(rules.map((rule) => [`${owner}.${rule.name.text}`, rule])) };
}

export function listRules(file: SourceFile): ListedRule[] {
  const block = rulesIn(file);
  if (block === undefined) return [];
  return Array.from(block.rules, ([id, { span }]) => {
    const { start, end } = block.snippet.spanOf(span.start, span.end);
    return { id, start, end };
  });
}

/** Copies a rule into one's own ruleset or scenario, with `replaces`. Gives no edits if that is already done. */
export function overrideRule(own: SourceFile, from: SourceFile, id: string): TextEdit[] | undefined {
  const rule = rulesIn(from)?.rules.get(id);
  const ownRules = [...(rulesIn(own)?.rules.values() ?? [])];
  if (rule === undefined) return undefined;
  if (ownRules.some(({ replaces }) => replaces !== undefined && dotted(replaces) === id)) return [];
  const isTaken = ownRules.some(({ name }) => name.text === rule.name.text);
  const name = isTaken ? `${splitId(id).owner?.replace(/\W/g, '_')}_${rule.name.text}` : rule.name.text;
  return addRule(own, replacementFor(rule, id, name));
}

function replacementFor(rule: Rule, id: string, name: string): string {
  const { text } = rule.span.file;
  const headingEnd = text.indexOf('\n', (rule.sentence ?? rule.name).span.end);
  const replaces = rule.replaces
    ? { start: rule.replaces.span.start, end: rule.replaces.span.end, text: id }
    : { start: headingEnd, end: headingEnd, text: `\n  replaces ${id}` };
  const rename = { start: rule.name.span.start, end: rule.name.span.end, text: name };
  return `${applyEdits(text.slice(0, rule.span.end), [rename, replaces]).slice(rule.span.start)}\n`;
}

function addRule(own: SourceFile, rule: string): TextEdit[] | undefined {
  const draft = YamlDraft.of(own.text);
  if (draft === undefined) return undefined;
  const inScenario = fileKind(own, DEFAULT_LIMITS) !== 'rules';
  const base = draft.find(['ruleset'])?.node;
  if (inScenario && isScalar(base) && base.value !== null)
    return setValue(own.text, ['ruleset'], { extends: base.source, rules: rule });

  const path = inScenario ? ['ruleset', 'rules'] : ['rules'];
  const entry = draft.find(path);
  const block = isScalar(entry?.node) && typeof entry.node.value === 'string' ? entry.node : undefined;
  if (entry === undefined || block === undefined || block.source.trim() === '')
    return setValue(own.text, path, rule);
  if (block.type !== 'BLOCK_LITERAL') return setValue(own.text, path, `${block.source.trim()}\n\n${rule}`);
  const indent = /\n( *)\S/.exec(own.text.slice(entry.opening, entry.end))?.[1] ?? '';
  const end = draft.lineEnd(entry.end);
  return [draft.edit(end, end, `\n\n${indentLines(rule, indent)}`)];
}
