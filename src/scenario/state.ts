import type { Creature, Creatures, Engine } from '../engine/engine.ts';
import type { Derived, Field } from '../program/program.ts';
import { equal, own } from '../values/data.ts';
import type { Lexicon } from '../values/lexicon.ts';
import { showValue } from '../values/show.ts';
import type { Fields } from '../values/type.ts';
import type { Ending } from './playthrough.ts';
import type { StoryLine } from './story.ts';
import { briefly, capitalized, creatureName, isBlank, labelOf, spoken } from './wording.ts';

/** How each creature stands at the end, and what the scenario reports. */
export function tellEnding(
  engine: Engine,
  start: Creatures,
  { creatures, report }: Ending,
  why = false,
): StoryLine[] {
  const { lexicon } = engine;
  const states = Object.entries(creatures).flatMap(([name, creature]): StoryLine[] => [
    {
      depth: 1,
      kind: 'state',
      text: `${creatureName(name, lexicon)}: ${summary(engine, name, own(start, name), creatures)}`,
    },
    ...engine.timers(creature).map((timer): StoryLine => ({
      depth: 2,
      kind: 'aside',
      text: `in ${timer.remaining}: ${lexicon.word(timer.event)}`,
    })),
    ...(why ? reasons(engine, name, creatures) : []),
  ]);
  const readings = report.map(({ reading, value }): StoryLine => ({
    depth: 1,
    kind: 'state',
    text: `${reading.source}: ${showValue(value, reading.query.type, lexicon)}`,
  }));
  return [...section('At the end', states), ...section('Report', readings)];
}

function section(heading: string, lines: StoryLine[]): StoryLine[] {
  return lines.length === 0 ? [] : [{ depth: 0, kind: 'heading', text: heading }, ...lines];
}

/** What the ruleset puts on a creature's card, and any other field that has changed. With no card, every field. */
function summary(engine: Engine, name: string, atStart: Creature | undefined, creatures: Creatures): string {
  const { program, lexicon } = engine;
  const creature = creatures[name]!;
  const view = engine.view(creature, creatures, name);
  const members = [...program.fields.filter((field) => !field.private), ...program.derived];
  const hasCard = members.some(({ display }) => display !== undefined);
  const parts = members.flatMap((member) => {
    const hasChanged = 'private' in member && !equal(own(atStart, member.name), own(creature, member.name));
    if (member.display) return onCard(member, view, lexicon);
    const value = own(view, member.name);
    if (value === undefined || (hasCard && !hasChanged)) return [];
    return `${labelOf(member, lexicon)} ${spoken(value, member.type, lexicon)}`;
  });
  return parts.join('; ') || 'nothing to show';
}

function onCard(member: Field | Derived, view: Fields, lexicon: Lexicon): string[] {
  const { name, type, display } = member;
  const value = own(view, name);
  if (value === undefined || (display?.as !== 'bar' && isBlank(value, type, lexicon))) return [];
  const label = labelOf(member, lexicon);
  if (value === true) return [label];
  const text = briefly(value, type, lexicon);
  const full = typeof display?.of === 'string' ? own(view, display.of) : display?.of;
  if (typeof value === 'number')
    return [typeof full === 'number' ? `${label} ${value} of ${full}` : `${label} ${value}`];
  return [type.kind === 'enum' && display?.as === 'badge' ? text : `${label}: ${text}`];
}

/** Why each derived value is what it is, where rules had a part in it. */
function reasons(engine: Engine, who: string, creatures: Creatures): StoryLine[] {
  const { lexicon } = engine;
  return engine.program.derived.flatMap((derived) => {
    const { name, type } = derived;
    const found = derived.hidden ? [] : engine.explain(creatures[who]!, name, creatures, who);
    const last = found.at(-1);
    if (!last) return [];
    const heading = `${capitalized(labelOf(derived, lexicon))}: ${spoken(last.after, type, lexicon)}`;
    const because = found.map(({ rule, at, sentence, before, after, added }): StoryLine => {
      const effect =
        added.length > 0
          ? spoken(added, type, lexicon)
          : `${spoken(before, type, lexicon)} -> ${spoken(after, type, lexicon)}`;
      return { depth: 3, kind: 'sentence', text: `${effect}, because: ${sentence}`, rule, at, leads: true };
    });
    return [{ depth: 2, kind: 'state', text: heading } as const, ...because];
  });
}
