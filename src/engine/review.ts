import { equal, isData, isList, matchName, own, plainName } from '../values/data.ts';
import type { Issue } from '../values/issue.ts';
import { quote } from '../values/mistake.ts';
import { readValue } from '../values/read.ts';
import { showValue } from '../values/show.ts';
import type { Value } from '../values/type.ts';
import { Actor } from './actor.ts';
import type { Machine } from './machine.ts';
import { Run } from './run.ts';
import type { Creature } from './stored.ts';

/** The issue, with only as much of its path as the data has, and each key as the data spells it. */
export function placeIn(data: unknown, issue: Issue): Issue {
  const path: (string | number)[] = [];
  for (const step of issue.path) {
    const key = isData(data)
      ? spelling(data, `${step}`)
      : isList(data) && typeof step === 'number'
        ? step
        : undefined;
    if (key === undefined) break;
    path.push(key);
    data = own(data as Record<string, unknown>, `${key}`);
  }
  // A field that was left out has no place in the data, but its name still says which it is.
  return path.length === 0 ? issue : { ...issue, path };
}

function spelling(data: object, name: string): string | undefined {
  return Object.hasOwn(data, name)
    ? name
    : Object.keys(data).find((key) => plainName(key) === plainName(name));
}

/** A warning for each derived value in the data that is not what the rules work out. */
export function compareDerived(machine: Machine, data: unknown, creature: Creature, name: string): Issue[] {
  const { book, lexicon, derivedNames } = machine;
  return Object.entries(isData(data) ? data : {}).flatMap(([key, claimed]) => {
    const derived = book.derived[derivedNames.indexOf(matchName(derivedNames, key) ?? '')];
    if (!derived || claimed === undefined) return [];
    const { member, routine } = derived;
    const run = new Run(machine);
    let value: Value;
    try {
      value = run.call(book.routines[routine]!, run.add(new Actor(machine, name, creature)));
    } catch {
      // It may need another creature, and then there is nothing to compare.
      return [];
    }
    if (equal(readValue(claimed, { ...member, default: value }, lexicon, []), value)) return [];
    const message = `\`${member.name}\` is ignored: the rules work it out, as ${quote(showValue(value, member.type, lexicon))}`;
    const hint = 'to start with another value, play the event that changes it as a first step';
    return { severity: 'warning', code: 'derived_field', message, hint, path: [key], onKey: true };
  });
}
