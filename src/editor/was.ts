import type { Rule } from '../../grammar/ast.ts';
import type { FormerNames } from '../../grammar/files.ts';
import type { SourceFile } from '../../grammar/source.ts';
import { formerNames } from '../compose/renames.ts';
import { fileKind, loadRulesFile } from '../load/file.ts';
import type { Located } from '../load/located.ts';
import { DEFAULT_LIMITS } from '../program/limits.ts';
import type { Declaration } from './names/declarations.ts';
import type { TextEdit } from './text-edit.ts';
import { YamlDraft } from './yaml-draft.ts';
import { setValue } from './yaml-edits.ts';

const VALUES = new Set(['field', 'derived value', 'option', 'parameter', 'result', 'member', 'column']);
const OWNERS = new Set(['ruleset', 'variant', 'common', 'slot']);

/** What a declaration says that it was called. */
export function formerNamesOf(declaration: Declaration): string[] {
  const { definition } = declaration;
  const names =
    definition?.kind === 'rule'
      ? definition.was
      : formerNames(holderOf(declaration)?.node.get('was') as Located<FormerNames> | undefined);
  return (names ?? []).map(({ text }) => text);
}

/** The edits that give a declaration these old names. They leave its name alone. None, if it can have no `was`. */
export function setFormerNames(
  file: SourceFile,
  declaration: Declaration,
  names: readonly string[],
): TextEdit[] {
  const { kind, span, definition } = declaration;
  const draft = YamlDraft.of(file.text);
  // Nothing else can use a ruleset that is written inside a scenario.
  if (draft === undefined || fileKind(file, DEFAULT_LIMITS) !== 'rules') return [];
  if (definition?.kind === 'rule') return inHeading(file, definition, names);
  const holder = holderOf(declaration);
  if (holder === undefined) return [];
  const { node, path } = holder;
  const was = names.length === 1 ? names[0] : names;
  if ((kind === 'value' || kind === 'phase') && typeof node.value === 'string') {
    const { start, end } = node.span;
    const more = `: ${draft.inline({ was })}`;
    const isJson = span.file.name.endsWith('.json');
    return isJson
      ? [draft.edit(start, start, '{ '), draft.edit(end, end, `${more} }`)]
      : [draft.edit(end, end, more)];
  }
  if (typeof node.value !== 'string') return setValue(file.text, [...path, 'was'], was) ?? [];
  // `name: int` is short for `name: { type: int }`.
  return [draft.edit(node.span.start, node.span.end, draft.inline({ type: node.value, was }))];
}

function holderOf({ kind, written, span }: Declaration): Declaration['written'] {
  if (OWNERS.has(kind)) {
    const { root } = loadRulesFile(span.file, DEFAULT_LIMITS);
    return root && { node: root as Located<unknown>, path: [] };
  }
  return VALUES.has(kind) || ['event', 'unit', 'value', 'phase', 'table'].includes(kind)
    ? written
    : undefined;
}

function inHeading(file: SourceFile, rule: Rule, names: readonly string[]): TextEdit[] {
  const [first, last] = [rule.was?.[0]?.span, rule.was?.at(-1)?.span];
  if (first && last) return [{ start: first.start, end: last.end, text: names.join(', ') }];
  const { end } = (rule.sentence ?? rule.name).span;
  // In a quoted text, as in JSON, a line ends in an escape.
  const [, rest = '', lineBreak] =
    /^(.*?)((?:\r?\n|\\n)[ \t]*)/.exec(file.text.slice(end, rule.span.end)) ?? [];
  const at = end + rest.length;
  return lineBreak === undefined ? [] : [{ start: at, end: at, text: `${lineBreak}was ${names.join(', ')}` }];
}
