import type { CurveTally } from '../curve.ts';
import type { Distribution } from '../math/distribution.ts';
import { toNumber } from '../math/ratio.ts';
import type { Curve } from '../odds.ts';
import type { Flow, Lap } from './flow.ts';
import type { RepeatStage } from './plan.ts';
import type { State } from './states.ts';

type Chances = readonly (readonly [Lap, number])[];

/** A chart needs no fractions, so this follows the passes that `flow` has found in plain numbers. */
export function curveOf(
  stage: RepeatStage,
  before: Distribution<State>,
  flow: Flow,
  tally: CurveTally,
): Curve {
  const values = new Map<Lap, readonly string[]>();
  const onward = new Map<Lap, Chances>();
  let laps = new Map(chancesOf(flow.firstLaps(stage, before)));
  const total = [...laps.values()].reduce((sum, chance) => sum + chance, 0);
  for (let pass = 0; pass <= tally.mostPasses && laps.size > 0; pass++) {
    const next = new Map<Lap, number>();
    for (const [lap, chance] of laps) {
      const over = lap.over || pass === stage.step.times;
      if (!values.has(lap)) values.set(lap, tally.read(lap.state.creatures));
      tally.add(pass, over, values.get(lap)!, chance);
      if (over) continue;
      if (!onward.has(lap)) onward.set(lap, chancesOf(flow.nextLaps(stage, lap)));
      for (const [later, step] of onward.get(lap)!) next.set(later, (next.get(later) ?? 0) + chance * step);
    }
    laps = next;
  }
  return tally.curve(total);
}

function chancesOf({ weights, total }: Distribution<Lap>): Chances {
  return Array.from(weights, ([lap, numerator]) => [lap, toNumber({ numerator, denominator: total })]);
}
