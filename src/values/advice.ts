export interface AdvisedName {
  readonly kind: 'event' | 'field' | 'parameter' | 'tag';
  readonly name: string;
  /** A parameter's. */
  readonly event?: string;
}

/** Where a name that a ruleset lacks comes from. */
export interface Advice extends AdvisedName {
  /**
   * - `use`, `needs`: that key would add one of the modules, and take nothing away.
   * - `base`: the file is a variant that does not say which game it changes.
   * - `rival`: the modules' slot is filled by another, so nothing can simply be added.
   */
  readonly remedy: 'use' | 'needs' | 'base' | 'rival';
  readonly modules: readonly { readonly slot: string; readonly module: string }[];
  /** With `use`: a variant that adds the module along with those that it goes with. */
  readonly variant?: string;
}

/** The hint for an unknown name, if the advice has one. */
export function hintFor(
  advice: readonly Advice[],
  { kind, name, event }: { readonly kind: string; readonly name: string; readonly event?: string },
): string | undefined {
  const found = advice.find((each) => each.kind === kind && each.name === name && each.event === event);
  if (found === undefined) return undefined;
  const either = (write: (slot: string, module: string) => string): string =>
    [...new Set(found.modules.map(({ slot, module }) => `\`${write(slot, module)}\``))].join(' or ');
  switch (found.remedy) {
    case 'use':
      if (found.variant)
        return `\`${name}\` comes with a variant that this ruleset lacks: add \`+${found.variant}\` to the name after \`ruleset\` or \`extends\``;
      return `\`${name}\` comes with a module that this ruleset lacks: add ${either((slot, module) => `use: { ${slot}: ${module} }`)}`;
    case 'needs':
      return `\`${name}\` comes with another module: add ${either((slot) => `needs: [${slot}]`)}`;
    case 'base':
      return `\`${name}\` comes with the game that this variant changes: name that game with \`base\``;
    case 'rival':
      return `\`${name}\` belongs to ${either((slot, module) => `${slot}: ${module}`)}, which this game does not use`;
  }
}
