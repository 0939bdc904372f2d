import { FORMAT } from '../program/program.ts';
import { equal, matchName, own } from '../values/data.ts';
import type { Issue } from '../values/issue.ts';
import { fail, quote, unknown } from '../values/mistake.ts';
import { Reader, readValue } from '../values/read.ts';
import type { Fields, Value } from '../values/type.ts';
import { Actor } from './actor.ts';
import { BadCreature, isError } from './errors.ts';
import { attempt } from './event.ts';
import type { Machine } from './machine.ts';
import { Run } from './run.ts';
import { isEngineState, newerFormat, type Creature } from './stored.ts';

/** Reads a field from however the creature came with it, or from its default. */
export function mendField(actor: Actor, index: number): Value {
  const { machine, name, source } = actor;
  const { member, store, compute, laid } = machine.book.fields[index]!;
  const given = own(store ? (source[store] as Fields) : source, member.name);
  let fallback = member.default;
  if (compute && (given === undefined || laid)) {
    const original = (actor.original ??= new Actor(machine, name, source));
    const run = new Run(machine);
    original.original = run.add(original);
    fallback = run.call(compute, original);
  }
  const issues: Issue[] = [];
  const path = store ? [store, member.name] : [member.name];
  const value = readValue(
    given === undefined ? fallback : given,
    { ...member, default: fallback },
    machine.lexicon,
    issues,
    path,
  );
  if (value === undefined) throw new BadCreature(name, issues);
  return value;
}

/**
 * Checks a creature, fills in its defaults, and lets each module that has not met it do so. Derived values in the
 * data are dropped.
 */
export function readCreature(
  machine: Machine,
  data: unknown,
  name: string,
): { creature?: Creature; issues: Issue[] } {
  const { book } = machine;
  const reader = new Reader(machine.lexicon);
  const { issues } = reader;
  const run = new Run(machine);
  const actor = run.add(new Actor(machine, name, {}));

  function collect(work: () => void): void {
    try {
      run.guard(work);
    } catch (error) {
      const { issues: found, diagnostics } = error as Partial<BadCreature>;
      if (!diagnostics) throw error;
      // One bad field fails every default that is worked out from it, and is reported once.
      for (const issue of found ?? [{ ...diagnostics[0]!, path: [] }]) {
        if (!issues.some((other) => equal(other, issue))) issues.push(issue);
      }
    }
  }

  collect(() => {
    const given = reader.keys(data, name, [], (key) => {
      const known = matchName(book.names, key);
      if (!known && !key.startsWith('_')) {
        reader.report(
          'warning',
          unknown('field', key, book.names, `this ruleset's creatures have no field ${quote(key)}`),
          [key],
          true,
        );
      }
      return known ?? key;
    });
    const written = [...given].flatMap(([key, [, value]]) =>
      machine.derivedNames.includes(key) ? [] : [[key, value as Value] as const],
    );
    const source = new Actor(machine, name, Object.fromEntries(written));
    const stored = given.has('_engine');
    const state = stored ? source.data._engine : { format: FORMAT, started: [], timers: [] };
    if (!isEngineState(state)) {
      const newer = newerFormat(state);
      return reader.report(
        'error',
        { code: newer ? 'newer_format' : 'damaged', message: newer ?? '`_engine` is damaged' },
        ['_engine'],
      );
    }

    actor.reset(Object.fromEntries([...book.keys.map((key) => [key, null]), ...written]) as Creature);
    book.fields.forEach((_, index) =>
      collect(() => actor.set(index, stored ? source.get(index) : mendField(source, index))),
    );
    actor.write('_engine', { ...state, started: [...new Set([...state.started, ...book.starters])].sort() });
    if (issues.some(isError)) return;

    for (const { must, member } of book.fields) {
      const message = must && (run.call(must, actor) as string | null);
      if (message) reader.report(stored ? 'warning' : 'error', { code: 'must', message }, [member.name]);
    }
    if (issues.some(isError)) return;

    const created = machine.events.get('created')!;
    const stages = created.stages.filter(({ starter }) => !state.started.includes(starter!));
    const { reason } = attempt(
      run,
      { ...created, stages },
      actor,
      created.slots.slice(),
      (run.origin = run.snapshot()),
    );
    if (reason !== undefined) fail('refused', reason as string);
    for (const warning of run.warnings) issues.push({ ...warning, path: [] });
  });
  // Made from entries, so that like creatures share one shape in V8.
  return issues.some(isError)
    ? { issues }
    : { creature: Object.fromEntries(Object.entries(actor.data)), issues };
}
