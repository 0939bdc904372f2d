import { byPlainName, isData, plainName, type Data } from '../values/data.ts';
import type { Issue } from '../values/issue.ts';
import { quote, unknownName } from '../values/mistake.ts';
import { readValue } from '../values/read.ts';
import type { Fields, Type, Value } from '../values/type.ts';
import { isError } from './errors.ts';
import type { Rulebook } from './rulebook.ts';

/** An event with its arguments read. It is plain data, good for any engine on the same program. */
export interface Call {
  readonly event: string;
  /** What was given, and the constant defaults. */
  readonly args: Fields;
  /** The slots of the event's frame. */
  readonly slots: Value[];
}

/** Whether data of this type may be given in part, and laid over a default. */
export function isLaidOver(type: Type): boolean {
  return type.kind === 'optional' ? isLaidOver(type.of) : type.kind === 'map' || type.kind === 'record';
}

/** Each of the data's keys with the name that it stands for, if any. Two keys for one name are an error. */
export function matchKeys(
  data: Data,
  names: ReadonlyMap<string, string>,
  issues: Issue[],
): [key: string, name?: string][] {
  const seen = new Set<string>();
  return Object.keys(data).flatMap((key) => {
    if (data[key] === undefined) return [];
    const name = names.get(key) ?? names.get(plainName(key));
    if (name !== undefined && seen.size === seen.add(name).size) {
      issues.push({
        severity: 'error',
        code: 'duplicate_key',
        message: `\`${name}\` is given twice`,
        path: [key],
        onKey: true,
      });
    }
    return [[key, name]];
  });
}

/** Paths start from the arguments. An unknown event has an empty path, with `onKey`. */
export function readCall(book: Rulebook, written: string, data: unknown): { call?: Call; issues: Issue[] } {
  const event = book.eventNames.get(written) ?? book.eventNames.get(plainName(written));
  if (event === undefined || event === 'created') {
    const names = [...book.eventTypes.keys()].filter((name) => name !== 'created');
    return {
      issues: [
        book.unknown(
          'error',
          unknownName('event', written, names, `this ruleset has no event ${quote(written)}`),
          [],
        ),
      ],
    };
  }
  const given = data ?? {};
  const issues: Issue[] = [];
  const complain = (code: string, message: string): number =>
    issues.push({ severity: 'error', code, message, path: [] });
  if (!isData(given)) {
    complain('wrong_type', `\`${event}\` takes a map of parameters, not ${quote(data)}`);
    return { issues };
  }

  const plan = book.event(event);
  const { takes } = plan.type;
  const names = takes.map(({ name }) => name);
  const slots = plan.slots.slice();
  const args: Record<string, Value> = { ...plan.defaults };
  for (const [key, name] of matchKeys(given, byPlainName(names), issues)) {
    const slot = names.indexOf(name!);
    const take = takes[slot];
    if (!take) {
      const message = `\`${event}\` has no parameter ${quote(key)}`;
      issues.push(
        book.unknown('warning', unknownName('parameter', key, [...names, 'target'], message), [key]),
      );
    } else if (take.defaultFrom && isLaidOver(take.type)) {
      // It is read when the event starts, since only then is its default known.
      args[take.name] = given[key] as Value;
    } else slots[slot] = args[take.name] = readValue(given[key], take, book.lexicon, issues, [key]) ?? null;
  }
  takes.forEach(({ name, defaultFrom }, slot) => {
    if (slots[slot] === undefined && !defaultFrom)
      complain('missing_value', `\`${event}\` needs \`${name}\``);
  });
  return issues.some(isError) ? { issues } : { call: { event, args, slots }, issues };
}
