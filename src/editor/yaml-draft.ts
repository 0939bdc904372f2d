import { isCollection, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml';
import type { SourceFile, Span } from '../../grammar/source.ts';
import { lineAround } from '../load/lines.ts';
import type { Path } from '../load/located.ts';
import { nodeSpan } from '../load/yaml-tree.ts';
import { yamlSyntax } from '../load/yaml.ts';
import { DEFAULT_LIMITS } from '../program/limits.ts';
import type { TextEdit } from './text-edit.ts';
import { inline } from './yaml-writer.ts';

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

/** A key with its value, or an item of a list. */
export interface Entry {
  readonly parent: Collection;
  readonly index: number;
  readonly name: string;
  readonly node: ParsedNode | null;
  /** At its key, or at the `-` of an item. */
  readonly start: number;
  /** Just past the `:` or the `-`. */
  readonly opening: number;
  readonly end: number;
}

/** The first document of a text, ready to have parts of that text replaced. */
export class YamlDraft {
  readonly file: SourceFile;
  readonly root: ParsedNode | null;
  private readonly comments: readonly Span[];

  private constructor(file: SourceFile, root: ParsedNode | null, comments: readonly Span[]) {
    this.file = file;
    this.root = root;
    this.comments = comments;
  }

  /** Broken YAML cannot be edited safely. */
  static of(text: string): YamlDraft | undefined {
    const file = { name: '', text };
    const syntax = yamlSyntax(file, DEFAULT_LIMITS);
    if ('message' in syntax) return undefined;
    const [document] = syntax.documents;
    if (document === undefined || document.errors.length > 0) return undefined;
    return new YamlDraft(file, document.contents, syntax.comments);
  }

  entriesOf(parent: ParsedNode | null): Entry[] {
    const { text } = this.file;
    if (isSeq(parent)) {
      return parent.items.map((node, index) => {
        const start = parent.flow ? node.range[0] : this.dashBefore(node);
        const opening = parent.flow ? start : start + 1;
        return { parent, index, name: String(index), node, start, opening, end: this.endOf(node, opening) };
      });
    }
    if (!isMap(parent)) return [];
    return parent.items.map(({ key, value: node }, index) => {
      const opening = node === null ? key.range[1] : text.indexOf(':', key.range[1]) + 1;
      const name = isScalar(key) ? key.source : '';
      return { parent, index, name, node, start: key.range[0], opening, end: this.endOf(node, opening) };
    });
  }

  /** The entries along a path, for as far as it exists. */
  trail(path: Path): Entry[] {
    const trail: Entry[] = [];
    let node = this.root;
    for (const key of path) {
      const entry = this.entriesOf(node).find(({ name }) => name === String(key));
      if (entry === undefined) break;
      trail.push(entry);
      node = entry.node;
    }
    return trail;
  }

  find(path: Path): Entry | undefined {
    return this.trail(path)[path.length - 1];
  }

  indentOf({ start }: Entry): string {
    return ' '.repeat(start - lineAround(this.file, start).start);
  }

  lineEnd(offset: number): number {
    return lineAround(this.file, offset).end;
  }

  commentsIn(start: number, end: number): string[] {
    const inside = this.comments.filter((comment) => comment.start >= start && comment.end <= end);
    return inside.map((comment) => this.file.text.slice(comment.start, comment.end).trimEnd());
  }

  /** A file that is JSON stays JSON. */
  inline(value: unknown): string {
    return /^\s*\{\s*"/.test(this.file.text) ? JSON.stringify(value ?? null) : inline(value);
  }

  /** An edit that keeps to the file's own line breaks. */
  edit(start: number, end: number, text: string): TextEdit {
    return { start, end, text: this.file.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text };
  }

  /** A block's own range runs on over the comments after it. */
  private endOf(node: ParsedNode | null, opening: number): number {
    if (node === null || isBlank(node)) return opening;
    if (!isCollection(node) || node.flow) return nodeSpan(this.file, node).end;
    return this.entriesOf(node).at(-1)?.end ?? opening;
  }

  private dashBefore(node: ParsedNode): number {
    let dash = this.file.text.lastIndexOf('-', node.range[0] - 1);
    const commentAt = (offset: number): Span | undefined =>
      this.comments.find(({ start, end }) => start <= offset && offset < end);
    for (let comment = commentAt(dash); comment !== undefined; comment = commentAt(dash)) {
      dash = this.file.text.lastIndexOf('-', comment.start);
    }
    return dash;
  }
}

/** Nothing at all is written there. */
function isBlank(node: ParsedNode): boolean {
  return isScalar(node) && node.value === null && node.source === '';
}

export function isNull(node: ParsedNode | null): boolean {
  return node === null || (isScalar(node) && node.value === null);
}
