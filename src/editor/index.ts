/** What an editor needs, over plain text and offsets. Each works on rules files and scenario files alike. */
export type { EditorSettings } from './analysis.ts';
export { setOption, setSlot, setVariant } from './changes.ts';
export { complete, type Completion, type Completions } from './complete.ts';
export { diagnose, type PlacedDiagnostic } from './diagnose.ts';
export { highlight, type Highlight, type HighlightKind } from './highlight.ts';
export { findDefinition, hover, type Hover } from './hover.ts';
export { listRules, overrideRule, type ListedRule } from './override.ts';
export { applyEdits, type TextEdit } from './text-edit.ts';
export { appendItem, removeValue, setValue } from './yaml-edits.ts';
