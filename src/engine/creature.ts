import { HouseruleError } from '../program/diagnostic.ts';
import { FORMAT } from '../program/program.ts';
import { equal, matchName, own } from '../values/data.ts';
import type { Issue } from '../values/issue.ts';
import { fail, quote, unknown } from '../values/mistake.ts';
import { Reader, readValue } from '../values/read.ts';
import { showValue } from '../values/show.ts';
import type { Fields, Value } from '../values/type.ts';
import { Actor } from './actor.ts';
import { BadCreature, isError } from './errors.ts';
import { attempt } from './event.ts';
import type { Machine } from './machine.ts';
import { NO_CHANGES, Run } from './run.ts';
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

/** Checks a creature, fills in its defaults, and lets each module that has not met it do so. */
export function readCreature(
  machine: Machine,
  data: unknown,
  name: string,
): { creature?: Creature; issues: Issue[] } {
  const { book, lexicon } = machine;
  const reader = new Reader(lexicon);
  const { issues } = reader;
  const run = new Run(machine);
  const given = reader.attempt([], () =>
    reader.keys(data, name, [], (key) => {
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
    }),
  );
  const failed = (): boolean => issues.some(isError);

  /** One bad field fails every default that is worked out from it, and is reported once. */
  function collect(work: () => void): void {
    try {
      run.guard(work);
    } catch (error) {
      if (!(error instanceof HouseruleError)) throw error;
      const { code, message } = error.diagnostics[0]!;
      const found: readonly Issue[] =
        error instanceof BadCreature ? error.issues : [{ severity: 'error', code, message, path: [] }];
      for (const issue of found) {
        const path = issue.path.map((key, depth) => (depth === 0 && given!.get(key as string)?.[0]) || key);
        if (!issues.some((other) => other.message === issue.message && equal(other.path, path)))
          issues.push({ ...issue, path });
      }
    }
  }

  if (!given) return { issues };
  const kept = [...given].filter(([key]) => !machine.derivedNames.includes(key));
  const written = Object.fromEntries(kept.map(([key, [, value]]) => [key, value as Value]));
  const stored = '_engine' in written;
  const state = stored ? written._engine : { format: FORMAT, started: [], timers: [] };
  if (!isEngineState(state)) {
    const newer = newerFormat(state);
    reader.report(
      'error',
      { code: newer ? 'newer_format' : 'damaged', message: newer ?? '`_engine` is damaged' },
      ['_engine'],
    );
    return { issues };
  }

  const source = new Actor(machine, name, written);
  const actor = run.add(new Actor(machine, name, { ...machine.blank, ...written }));
  book.fields.forEach((_, index) =>
    collect(() => actor.set(index, stored ? source.get(index) : mendField(source, index))),
  );
  actor.write('_engine', { ...state, started: [...new Set([...state.started, ...book.starters])].sort() });
  if (failed()) return { issues };

  for (const { must, member } of book.fields) {
    collect(() => {
      const message = must && (run.call(must, actor) as string | null);
      if (message) reader.report(stored ? 'warning' : 'error', { code: 'must', message }, [member.name]);
    });
  }
  if (failed()) return { issues };

  collect(() => {
    const created = machine.events.get('created')!;
    const stages = created.stages.filter(({ starter }) => !state.started.includes(starter!));
    run.origin = run.snapshot();
    const { reason } = attempt(run, { ...created, stages }, actor, created.slots.slice(), NO_CHANGES);
    if (typeof reason === 'string') fail('refused', reason);
    for (const { code, message } of run.warnings) reader.report('warning', { code, message }, []);
  });
  if (failed()) return { issues };

  for (const { member, routine } of book.derived) {
    const [key, claimed] = given.get(member.name) ?? [];
    if (!key) continue;
    try {
      const value = run.call(book.routines[routine]!, actor);
      if (equal(readValue(claimed, { ...member, default: value }, lexicon, []), value)) continue;
      const message = `\`${member.name}\` is ignored: the rules work it out, as ${quote(showValue(value, member.type, lexicon))}`;
      reader.report('warning', { code: 'derived_field', message }, [key], true);
    } catch {
      // It may need another creature, and then there is nothing to compare.
    }
  }
  return { creature: actor.data, issues };
}
