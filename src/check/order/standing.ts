import { givesWay } from '../../compose/origin.ts';
import type { Handler, Program } from '../../program/program.ts';
import type { Hooked } from '../declarations/handlers.ts';
import { EffectGraph } from './effect-graph.ts';

/**
 * A program's effects without the rules that came with an event, a derived value or a phase that gives way.
 * Only a conflict asks for them, so they are worked out on demand.
 */
export function standingEffects(
  program: Program,
  hooked: ReadonlyMap<string, readonly Hooked[]>,
): () => EffectGraph {
  const thinned = <T extends { name: string }>(declared: T): T & { handlers: Handler[] } => ({
    ...declared,
    handlers: (hooked.get(declared.name) ?? []).filter(stands).map(({ handler }) => handler),
  });
  let graph: EffectGraph | undefined;
  return () =>
    (graph ??= new EffectGraph({
      ...program,
      derived: program.derived.map(thinned),
      events: program.events.map(thinned),
    }));
}

function stands({ rule: { origin }, on, handler: { phase } }: Hooked): boolean {
  return !givesWay(origin, on) && (phase === undefined || !givesWay(origin, `${on}.${phase}`));
}
