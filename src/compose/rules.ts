import type { Definition, DottedName, Hook, Routine, Rule } from '../../grammar/ast.ts';
import { parseDefinitions } from '../../grammar/parse.ts';
import type { Span } from '../../grammar/source.ts';
import { parsedOnce } from '../load/parsed.ts';
import { append } from '../program/append.ts';
import type { Limits } from '../program/limits.ts';
import { lastWord, type Claim } from './claims.ts';
import { isShipped } from './catalog.ts';
import { tagsAndUnitsOf } from './declared-names.ts';
import type { Finder } from './finder.ts';
import { IdIndex } from './ids.ts';
import { withNewHeading } from './old-names.ts';
import type { Amendment, Origin } from './origin.ts';
import type { Renames } from './renames.ts';
import type { Report } from './report.ts';
import type { Slots } from './slots.ts';

export interface Written<T> {
  readonly syntax: T;
  readonly origin: Origin;
}

/** A rule that survived composition. */
export interface ComposedRule extends Written<Rule> {
  readonly id: string;
  /** The rule whose place this one holds: itself, unless it replaces another. */
  readonly seat: Written<Rule>;
  /** Its own id, and that of every rule which has held the place. */
  readonly ids: readonly string[];
  readonly hooks: readonly Hook[];
}

export interface ComposedRules {
  readonly rules: readonly ComposedRule[];
  readonly routines: readonly Written<Routine>[];
  /** Every rule that any file wrote, whether or not it survived, and the place that it held. */
  readonly seats: IdIndex<Written<Rule>>;
}

interface Setting {
  readonly origins: readonly Origin[];
  readonly amendments: readonly Amendment[];
  readonly slots: Slots;
  readonly renames: Renames;
  readonly finder: Finder;
}

export const idOf = ({ origin, syntax }: Written<Rule>): string => `${origin.owner}.${syntax.name.text}`;
export const dotted = ({ parts }: DottedName): string => parts.map(({ text }) => text).join('.');
export const sourceOf = ({ file, start, end }: Span): string => file.text.slice(start, end);

export function plainSentence({ sentence }: Rule | Routine): string | undefined {
  return sentence?.pieces
    .map((piece) => (typeof piece === 'string' ? piece : `{${sourceOf(piece.span)}}`))
    .join('');
}

export function parsedRules(root: Origin['root'], limits: Limits): ReturnType<typeof parseDefinitions> {
  const text = root.get('rules');
  return text === undefined ? { value: [], diagnostics: [] } : parsedOnce(text, parseDefinitions, limits);
}

export function definitionsOf(
  { root }: Origin,
  { limits, report, parsed: ready }: Finder,
): readonly Definition[] {
  if (ready.has(root.span)) return ready.get(root.span) ?? [];
  const { value, diagnostics } = parsedRules(root, limits);
  report.addAll(diagnostics);
  return value;
}

/** A tag or a unit called `until` keeps its meaning in a `for`, so users' rules are then read with all of them in mind. */
export function mindOwnUntil(origins: readonly Origin[], { limits, report, parsed }: Finder): void {
  const tags = new Set(origins.flatMap(({ root }) => tagsAndUnitsOf(root.value)));
  if (!tags.has('until')) return;
  for (const { root } of origins) {
    const text = root.get('rules');
    if (text === undefined || isShipped(root.span.file)) continue;
    const { value, diagnostics } = parseDefinitions(text.snippet(), limits, tags);
    report.addAll(diagnostics);
    parsed.set(root.span, value);
  }
}

/** Reads every file's rules, and applies `with`, `replaces` and `remove`. */
export function composeRules({ origins, amendments, slots, renames, finder }: Setting): ComposedRules {
  const { report } = finder;
  const routines: Written<Routine>[] = [];
  const written: Written<Rule>[] = [];
  const hookable = new Set(
    origins.flatMap(({ root }) => Object.keys({ ...root.value.events, ...root.value.derived })),
  );
  for (const origin of origins) {
    for (const syntax of definitionsOf(origin, finder)) {
      if (syntax.kind === 'rule') written.push({ origin, syntax: withNewHeading(syntax, hookable, renames) });
      else routines.push({ origin, syntax });
    }
  }

  const owners = new Set(origins.map(({ owner }) => owner));
  const isWanted = ({ syntax }: Written<Rule>): boolean => syntax.with.every(({ text }) => owners.has(text));
  for (const { text, span } of written.flatMap(({ syntax }) => syntax.with)) {
    if (!owners.has(text)) slots.mention(text, span, owners, true);
  }

  const seats = new IdIndex<Written<Rule>>('rule', origins, slots, report);
  const seatRule = (rule: Written<Rule>, seat: Written<Rule>): void => {
    const taken = seats.get(idOf(rule));
    if (taken !== undefined && taken !== seat) reportNamesake(rule, taken, report);
    else
      seats.add(idOf(rule), seat, { about: plainSentence(rule.syntax), definition: rule.syntax.name.span });
  };
  const originals = written.filter(({ syntax }) => syntax.replaces === undefined);
  for (const rule of originals) seatRule(rule, rule);

  const lastGeneration = amendments.at(-1)?.generation ?? 0;
  const generations = new Map(amendments.map(({ origin, generation }) => [origin, generation]));
  const claims = new Map<Written<Rule>, Claim<Written<Rule> | undefined>[]>();
  const claim = (id: string, generation: number, made: Claim<Written<Rule> | undefined>): void => {
    if (seats.isOutdated(id, generation, lastGeneration)) return;
    const seat = seats.find(id, made.span);
    if (seat === undefined) return;
    append(claims, seat, made);
    if (made.value !== undefined) seatRule(made.value, seat);
  };
  for (const rule of written.filter(isWanted)) {
    const { origin, syntax } = rule;
    if (syntax.replaces === undefined) continue;
    const made = { value: rule, layer: origin.layer, by: origin.owner, span: syntax.replaces.span };
    claim(dotted(syntax.replaces), generations.get(origin) ?? lastGeneration, made);
  }
  for (const { changes, layer, generation, origin } of amendments) {
    for (const { value: id, span } of changes.get('remove')?.items() ?? []) {
      claim(id, generation, { value: undefined, layer, by: origin?.owner ?? 'the scenario', span });
    }
  }

  const rules = originals
    .filter(isWanted)
    .flatMap((seat) => holderOf(seat, claims.get(seat) ?? [], report) ?? []);
  return { rules, routines, seats };
}

function holderOf(
  seat: Written<Rule>,
  claims: readonly Claim<Written<Rule> | undefined>[],
  report: Report,
): ComposedRule | undefined {
  const dispute = {
    agree: (a: unknown, b: unknown): boolean => a === b,
    over: `replace or remove \`${idOf(seat)}\``,
    settle: `have your own ruleset remove it, or write a rule that \`replaces ${idOf(seat)}\``,
  };
  const inOrder = claims.toSorted((a, b) => a.layer - b.layer);
  const holder = claims.length === 0 ? seat : lastWord(inOrder, dispute, report)?.value;
  if (holder === undefined) return undefined;
  const ids = [seat, ...claims.flatMap(({ value }) => value ?? [])].map(idOf);
  const hooks = holder === seat ? seat.syntax.hooks : inheritHooks(holder.syntax.hooks, seat.syntax.hooks);
  return { syntax: holder.syntax, origin: holder.origin, id: idOf(holder), seat, ids, hooks };
}

/** A replacement keeps the old rule's phase and order, unless it names others. */
function inheritHooks(own: readonly Hook[], old: readonly Hook[]): readonly Hook[] {
  if (own.length === 0) return old;
  return own.map((hook) => {
    const kept = old.find(
      ({ event, phase, changes }) =>
        event.text === hook.event.text &&
        changes === hook.changes &&
        (hook.phase ?? phase)?.text === phase?.text,
    );
    if (kept === undefined) return hook;
    return {
      ...hook,
      phase: hook.phase ?? kept.phase,
      order: hook.order.length > 0 ? hook.order : kept.order,
    };
  });
}

function reportNamesake(rule: Written<Rule>, taken: Written<Rule>, report: Report): void {
  const id = idOf(rule);
  report.error(rule.syntax.name.span, 'duplicate_name', `there is already a rule \`${id}\``, {
    related: [{ span: taken.syntax.name.span, message: 'it is here' }],
    hint:
      rule.origin === taken.origin
        ? 'rename one of them'
        : `rename this one, or give it the line \`replaces ${id}\``,
  });
}
