import type { Changes } from '../../grammar/files.ts';
import type { Span } from '../../grammar/source.ts';
import type { Located } from '../load/located.ts';
import { referenceAt, RULESETS, VARIANTS, type FileReference, type Finder } from './finder.ts';
import { byOwner, kindOf, originOf, type Amendment, type AnyFile, type Origin } from './origin.ts';

export type Overlay = Located<Changes & { variants?: string[] }>;

/** Follows `extends` and `variants`, and lays the files out from the first base to the last word. */
export class Lineage {
  readonly amendments: Amendment[] = [];
  /** A module or common file that is being used on its own. */
  alone: Origin | undefined;
  private readonly open: Located<AnyFile>[] = [];
  private readonly applied = new Set<Located<AnyFile>>();
  private last: Origin | undefined;
  private layer = 0;
  private generation = 0;

  constructor(private readonly finder: Finder) {}

  /** The file that names the whole: the last that was added as a ruleset, or on its own. */
  main(): Origin | undefined {
    return this.alone ?? this.last;
  }

  /** `base+variant+variant`, unless a file really has such a name. */
  addReference(reference: FileReference): void {
    const isSum = reference.name.includes('+') && !this.finder.exists(reference);
    const [base = reference, ...variants] = isSum ? splitAtPlus(reference) : [];
    const root = this.finder.find(base, RULESETS);
    if (root !== undefined) this.addFile(root, base.span);
    if (variants.length === 0) return;
    this.generation += 1;
    this.addVariants(variants);
  }

  addFile(root: Located<AnyFile>, via: Span): void {
    const kind = kindOf(root.value);
    if (kind === 'module' || kind === 'common') {
      if (this.open.length === 0) this.alone = originOf(root, 0);
      else this.refuseKind(root, via, 'a ruleset');
      return;
    }
    if (!this.mayOpen(root, via)) return;
    this.open.push(root);
    const base = root.get('extends') ?? root.get('base');
    if (base !== undefined) this.addReference(referenceAt(base));
    this.open.pop();
    this.applied.add(root);
    this.addChanges(root, (layer) => originOf(root, layer));
    this.last = this.amendments.at(-1)?.origin;
  }

  addChanges(changes: Overlay, originAt?: (layer: number) => Origin): void {
    this.generation += 1;
    this.addVariants(changes.get('variants')?.items().map(referenceAt) ?? []);
    this.layer += 1;
    const { layer, generation } = this;
    this.amendments.push({ changes, layer, generation, origin: originAt?.(layer) });
  }

  private addVariants(references: readonly FileReference[]): void {
    this.layer += 1;
    const origins: Origin[] = [];
    for (const reference of references) {
      const root = this.finder.find(reference, VARIANTS);
      if (root === undefined || this.applied.has(root)) continue;
      this.applied.add(root);
      if (kindOf(root.value) === 'variant') origins.push(originOf(root, this.layer));
      else this.refuseKind(root, reference.span, 'a variant');
    }
    for (const origin of origins.toSorted(byOwner)) {
      this.amendments.push({ changes: origin.root, layer: this.layer, generation: this.generation, origin });
    }
  }

  private mayOpen(root: Located<AnyFile>, via: Span): boolean {
    const { extends_depth: most } = this.finder.limits;
    if (this.open.includes(root)) {
      const circle = [...this.open.slice(this.open.indexOf(root)), root].map(({ span }) => span.file.name);
      const hint = 'one of these must extend something else, or nothing';
      this.finder.fail(via, 'extends_cycle', `a ruleset extends itself: ${circle.join(' -> ')}`, hint);
      return false;
    }
    if (this.open.length <= most) return true;
    this.finder.fail(via, 'limit', `\`extends\` goes more than ${most} files deep (limit \`extends_depth\`)`);
    return false;
  }

  private refuseKind(root: Located<AnyFile>, via: Span, wanted: string): void {
    const kind = kindOf(root.value);
    const hints = {
      module: `a module goes in its slot: \`use: { ${root.value.slot ?? 'SLOT'}: ... }\``,
      common: 'list it under `include`',
      ruleset: 'build on it with `extends`; a variant starts with `variant: NAME`',
      variant: 'list it under `variants`',
    };
    const what = kind === 'common' ? 'a common file' : `a ${kind}`;
    this.finder.fail(via, 'wrong_kind_of_file', `this is ${what}, and ${wanted} belongs here`, hints[kind]);
  }
}

function splitAtPlus({ name, span, from }: FileReference): FileReference[] {
  const offset = span.file.text.slice(span.start, span.end).indexOf(name);
  return Array.from(name.matchAll(/[^+\s](?:[^+]*[^+\s])?/g), ({ 0: part, index }) => {
    const start = span.start + offset + index;
    return { name: part, from, span: offset < 0 ? span : { ...span, start, end: start + part.length } };
  });
}
