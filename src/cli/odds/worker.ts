import { parentPort } from 'node:worker_threads';
import { Engine } from '../../interpret/engine.ts';
import { tryExact } from '../../odds/compute.ts';
import { type Experiment, withEngine } from '../../odds/experiment.ts';
import { throttled } from '../../odds/progress.ts';
import { findSeeds } from '../../odds/simulation/replays.ts';
import { forSimulation, sampleBatches } from '../../odds/simulation/simulate.ts';
import { HouseruleError } from '../../program/diagnostic.ts';
import type { Done, Reply, Request, Work } from './messages.ts';

const MILLISECONDS_BETWEEN_REPORTS = 100;

const engines: Engine[] = [];
const onProgress = throttled((progress) => reply({ progress }), MILLISECONDS_BETWEEN_REPORTS);

parentPort!.on('message', async ({ row, work }: Request) => {
  try {
    const experiments = row.map(({ rules, experiment }, place) => {
      if (rules) engines[place] = new Engine(rules.program, { limits: rules.limits });
      return withEngine(experiment, engines[place]!);
    });
    reply({ done: await perform(experiments, work) });
  } catch (error) {
    if (!(error instanceof HouseruleError)) throw error;
    reply({ diagnostics: error.diagnostics });
  }
});

async function perform(row: readonly Experiment[], work: Work): Promise<Done> {
  if (work.kind === 'solve') return row.map((experiment) => tryExact(experiment, { onProgress }));
  const prepared = await Promise.all(row.map(forSimulation));
  if (work.kind === 'sample') {
    const { batches, isUnasked, spent } = work;
    const trials = batches.reduce((sum, batch) => sum + batch.trials, 0);
    const onPlay = (done: number): void => onProgress({ stage: 'simulating', done, trials });
    return sampleBatches(prepared, batches, { isUnasked, spent, onPlay });
  }
  prepared.forEach((experiment, column) => findSeeds(experiment, work.tallies[column]!));
  return work.tallies;
}

function reply(message: Reply): void {
  parentPort!.postMessage(message);
}
