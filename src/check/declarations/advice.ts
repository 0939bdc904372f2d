import type { Composition } from '../../compose/compose.ts';
import { PROVISIONS } from '../../compose/generated/provisions.ts';
import type { Origin } from '../../compose/origin.ts';
import type { Provisions } from '../../compose/provisions.ts';
import type { Advice, AdvisedName } from '../../values/advice.ts';

const MOST_MODULES = 2;

/** For each name of a shipped module that this ruleset lacks, the best thing to say of it. */
export function adviceFor(
  composition: Composition,
  tags: readonly string[],
  main: Origin | undefined,
): Advice[] {
  const modules = composition.origins.filter(({ kind }) => kind === 'module');
  const inUse = new Map(modules.map(({ owner, name }) => [owner, name]));
  const isBare = modules.every((origin) => origin === main);
  // A module that builds on none of those in use is part of some other game. One with a license of its own
  // brings that game's terms with it, so it is no first module to advise.
  const addable = PROVISIONS.filter(
    ({ slot, needs, license }) =>
      !inUse.has(slot) && (isBare ? license === undefined : needs.some((need) => inUse.has(need))),
  );
  const rivals = PROVISIONS.filter(({ slot, module }) => inUse.has(slot) && inUse.get(slot) !== module);
  const adding = main?.layer === 0 ? 'needs' : main?.kind === 'variant' && isBare ? 'base' : 'use';
  // It goes on a game, and must not take the place of a module that is in use.
  const isAddable = (variant?: string): boolean =>
    !isBare && PROVISIONS.every((each) => each.variant !== variant || addable.includes(each));

  const settled = new Set(namesIn(composition, tags).map(keyOf));
  const events = new Set(composition.events.map(({ name }) => name));
  const advise = (
    providers: readonly Provisions[],
    list: 'declares' | 'includes',
    remedy: Advice['remedy'],
  ): Advice[] => {
    const advice = new Map<string, Advice>();
    for (const { slot, module, variant, [list]: names } of providers) {
      for (const name of names) {
        const key = keyOf(name);
        if (settled.has(key) || (name.event !== undefined && !events.has(name.event))) continue;
        const found = [...(advice.get(key)?.modules ?? []), { slot, module }];
        const whole =
          advice.get(key)?.variant ?? (remedy === 'use' && isAddable(variant) ? variant : undefined);
        advice.set(key, {
          ...name,
          remedy,
          modules: found.slice(0, MOST_MODULES),
          ...(whole && { variant: whole }),
        });
      }
    }
    for (const key of advice.keys()) settled.add(key);
    return [...advice.values()];
  };
  return [
    ...advise(addable, 'declares', adding),
    ...advise(rivals, 'declares', 'rival'),
    ...advise(addable, 'includes', adding),
    ...advise(rivals, 'includes', 'rival'),
  ];
}

const keyOf = ({ kind, name, event = '' }: AdvisedName): string => `${kind} ${event} ${name}`;

function namesIn({ events, fields, derived }: Composition, tags: readonly string[]): AdvisedName[] {
  return [
    ...events.flatMap(({ name: event, takes }): AdvisedName[] => [
      { kind: 'event', name: event },
      ...takes.map(({ name }) => ({ kind: 'parameter', name, event }) as const),
    ]),
    ...[...fields, ...derived].map(({ id }) => ({ kind: 'field', name: id }) as const),
    ...tags.map((name) => ({ kind: 'tag', name }) as const),
  ];
}
