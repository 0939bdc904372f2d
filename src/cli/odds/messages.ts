import type { Engine } from '../../interpret/engine.ts';
import type { Attempt } from '../../odds/compute.ts';
import type { ExperimentData } from '../../odds/experiment.ts';
import type { Progress } from '../../odds/odds.ts';
import type { Batch } from '../../odds/simulation/sampler.ts';
import type { Spent } from '../../odds/simulation/simulate.ts';
import type { Tally } from '../../odds/simulation/tally.ts';
import type { Diagnostic } from '../../program/diagnostic.ts';

/** What to do with a row of experiments. The answer is a list, with an item for each. */
export type Work =
  /** Gives attempts at exact odds. */
  | { readonly kind: 'solve' }
  /** Gives the tallies of a part of a simulation. */
  | {
      readonly kind: 'sample';
      readonly batches: readonly Batch[];
      readonly isUnasked: boolean;
      readonly spent?: readonly Spent[];
    }
  /** Gives these tallies back, with seeds for their outcomes. */
  | { readonly kind: 'find_seeds'; readonly tallies: readonly Tally[] };

export type Done = Attempt[] | readonly Tally[];

export interface Request {
  readonly row: readonly {
    /** Absent when they are the same as the last that were sent in this place. */
    readonly rules?: Pick<Engine, 'program' | 'limits'>;
    readonly experiment: ExperimentData;
  }[];
  readonly work: Work;
}

export type Reply =
  { readonly progress: Progress } | { readonly done: Done } | { readonly diagnostics: readonly Diagnostic[] };
