import type { AdvisedName } from '../values/advice.ts';

/** The names that a shipped module brings to a ruleset. */
export interface Provisions {
  readonly slot: string;
  readonly module: string;
  readonly needs: readonly string[];
  /** Its own, if it is not the project's. */
  readonly license?: string;
  /** The shipped variant that does nothing but bring this module along with others. */
  readonly variant?: string;
  readonly declares: readonly AdvisedName[];
  /** Those of the common files that it includes. */
  readonly includes: readonly AdvisedName[];
}
