import { loadBuilt, type Answer, type EventData, type Request, type TraceEntry } from 'houserule/runtime';
import built from './generated/rules.json' with { type: 'json' };
import type { Creature, CreatureView, Types } from './generated/rules.types.js';

const rules = loadBuilt<Types>(built);

export type Action = EventData<Types>;

/** The rules know nothing of turn order, so the tracker keeps it. A fight never changes: each step gives a new one. */
export interface Fight {
  readonly creatures: Readonly<Record<string, Creature>>;
  readonly order: readonly { readonly name: string; readonly initiative: number }[];
  readonly current?: string;
  readonly log: readonly string[];
}

export const NO_FIGHT: Fight = { creatures: {}, order: [], log: [] };

export function join(fight: Fight, name: string, max_hp: number, initiative: number): Fight {
  if (Object.hasOwn(fight.creatures, name)) throw new Error(`${name} is in the fight already`);
  return {
    ...fight,
    creatures: { ...fight.creatures, [name]: rules.creature({ max_hp }, { name }) },
    order: [...fight.order, { name, initiative }].toSorted((a, b) => b.initiative - a.initiative),
  };
}

export function nextUp({ order, current }: Fight): string | undefined {
  return order[(order.findIndex(({ name }) => name === current) + 1) % order.length]?.name;
}

export function view({ creatures }: Fight, name: string): CreatureView {
  return rules.view(creatures[name]!, creatures);
}

/** With no seed, every roll comes back as a request, for the players' own dice to answer. */
export function play(fight: Fight, action: Action, answers: readonly Answer[]): Fight | Request {
  const outcome = rules.apply(fight.creatures, action, { answers, trace: true });
  if (outcome.status === 'needs') return outcome.request;
  const moved = outcome.emitted.filter(({ event }) => event === 'move_initiative');
  const played = {
    ...fight,
    creatures: outcome.creatures,
    log: [tell(outcome.trace).join('. '), ...fight.log],
  };
  return moved.map(({ target }) => target).reduce(moveBeforeCurrent, played);
}

function moveBeforeCurrent(fight: Fight, name: string): Fight {
  const others = fight.order.filter((place) => place.name !== name);
  const at = others.findIndex((place) => place.name === fight.current);
  if (at < 0) return fight;
  return { ...fight, order: others.toSpliced(at, 0, { name, initiative: others[at]!.initiative }) };
}

/** A trace is data, so a host picks out what it wants to say. */
function tell(entries: readonly TraceEntry[] = [], isTop = true): string[] {
  return entries.flatMap((entry) => {
    if (entry.kind === 'note' || entry.kind === 'refusal') return entry.text;
    if (entry.kind === 'event' && isTop) return [entry.text, ...tell(entry.entries, false)];
    return entry.kind === 'event' || entry.kind === 'rule' ? tell(entry.entries, false) : [];
  });
}
