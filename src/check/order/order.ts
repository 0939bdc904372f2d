import type { SourceDiagnostic, Span } from '../../../grammar/source.ts';
import type { Origin } from '../../compose/origin.ts';
import { areTied, type Phase } from '../../compose/phases.ts';
import type { Report } from '../../compose/report.ts';
import { append } from '../../program/append.ts';
import type { Effects } from '../../program/effects.ts';
import type { Handler } from '../../program/program.ts';
import type { Lexicon } from '../../values/lexicon.ts';
import type { Hooked } from '../declarations/handlers.ts';
import { conflictBetween, mayTie, sizeOfEffects } from './conflicts.ts';
import type { EffectGraph } from './effect-graph.ts';
import type { Precedence, Precedences } from './precedence.ts';

/** A conflict that comes only of rules that give way breaks nobody's file, so only a lint mentions it. */
export const HARMLESS_ORDER = 'unstated_order';

interface Ordering {
  readonly event: string;
  readonly isDerived: boolean;
  readonly precedences: Precedences;
  readonly effects: EffectGraph;
  /** The effects without those of the rules that give way. */
  readonly standing: () => EffectGraph;
  readonly lexicon: Lexicon;
  readonly report: Report;
}

/** A replacement stands where the rule that it replaces stood. */
const homeOf = ({ rule }: Hooked): Origin => rule.seat.origin;

/** `hooked` comes file by file, as written, each file after those that it builds on. */
export function orderHandlers(
  hooked: readonly Hooked[],
  phases: readonly Phase[],
  ordering: Ordering,
): Handler[] {
  const byPhase = new Map<string | undefined, Hooked[]>();
  for (const each of hooked) append(byPhase, each.handler.phase, each);
  const inPhase = (name: string | undefined): Hooked[] => byPhase.get(name) ?? [];
  const added = phases.filter((phase) => phase.added !== undefined);
  for (const [index, phase] of added.entries()) {
    ordering.report.spend(phase.span, index / 8);
    for (const other of added.slice(0, index)) {
      const [first = '', second = ''] = [other, phase].map((each) => each.added?.origin.owner);
      if (!areTied(other, phase) || ordering.precedences.isStated(ordering.event, first, second)) continue;
      const settle = `both of their phases ask to go ${phase.added?.spot}: add \`order: { ${ordering.event}: [${first}, ${second}] }\` to your ruleset`;
      reportConflict(inPhase(other.name), inPhase(phase.name), () => false, ordering, settle);
    }
  }
  return [...phases.map(({ name }) => name), undefined]
    .flatMap((name) => orderPhase(inPhase(name), ordering))
    .map(({ handler }) => handler);
}

/** Which rules must run before which. */
class Graph {
  private readonly followers = new Map<Hooked, Hooked[]>();

  constructor(private readonly report: Report) {}

  add(first: Hooked, later: Hooked): void {
    this.report.search(first.hook.span, 4);
    append(this.followers, first, later);
  }

  next(rule: Hooked): readonly Hooked[] {
    return this.followers.get(rule) ?? [];
  }

  /** These rules, and all that must run after any of them. */
  from(rules: readonly Hooked[]): Set<Hooked> {
    const reached = new Set(rules);
    for (const rule of reached) {
      this.report.search(rule.hook.span, 2 + this.next(rule).length);
      for (const follower of this.next(rule)) reached.add(follower);
    }
    return reached;
  }
}

function orderPhase(hooked: readonly Hooked[], ordering: Ordering): readonly Hooked[] {
  const precedences = ordering.precedences.within(ordering.event, hooked);
  const graph = new Graph(ordering.report);
  for (const precedence of precedences) addPrecedence(precedence, graph, ordering.report);

  // A rule that asks to go before a base's rule joins that layer, and leaves the rest of its own file behind.
  const layers = new Map(
    hooked.map((rule) => [
      rule,
      [...graph.from([rule])].reduce((least, each) => Math.min(least, homeOf(each).layer), Infinity),
    ]),
  );
  const layerOf = (rule: Hooked): number => layers.get(rule) ?? 0;
  const files = new Map<string, Hooked[]>();
  const origins = new Map<Origin, number>();
  for (const rule of hooked) {
    if (!origins.has(homeOf(rule))) origins.set(homeOf(rule), origins.size);
    append(files, `${origins.get(homeOf(rule))} ${layerOf(rule)}`, rule);
  }
  for (const rules of files.values()) {
    for (const [index, rule] of rules.entries()) {
      const previous = rules[index - 1];
      if (previous !== undefined && !graph.from([rule]).has(previous)) graph.add(previous, rule);
    }
  }

  const groups = [...files.values()];
  const isSettled = (a: Hooked, b: Hooked): boolean => graph.from([a]).has(b) || graph.from([b]).has(a);
  for (const [index, group] of groups.entries()) {
    for (const other of groups.slice(0, index)) {
      const [a, b] = [other[0], group[0]];
      if (a && b && homeOf(a).layer === homeOf(b).layer && layerOf(a) === layerOf(b))
        reportConflict(other, group, isSettled, ordering);
    }
  }
  return precedences.length === 0
    ? hooked
    : sorted(
        hooked.toSorted((a, b) => layerOf(a) - layerOf(b)),
        graph,
      );
}

function addPrecedence({ first, later, span }: Precedence, graph: Graph, report: Report): void {
  const reached = graph.from(later);
  const circular = first.find((rule) => reached.has(rule));
  if (circular === undefined) {
    for (const rule of first) for (const follower of later) graph.add(rule, follower);
    return;
  }
  report.error(
    span,
    'order_cycle',
    `this order goes round in a circle: \`${circular.rule.id}\` would run before itself`,
    {
      related: [circular, ...later.slice(0, 1)].map(({ rule, hook }) => ({
        span: hook.span,
        message: `\`${rule.id}\` is placed here`,
      })),
      hint: 'drop one `before`, `after` or `order` that leads here',
    },
  );
}

/** Always takes the earliest rule that is not waiting for another. */
function sorted(preferred: readonly Hooked[], graph: Graph): Hooked[] {
  const waits = new Map<Hooked, number>();
  for (const follower of preferred.flatMap((rule) => graph.next(rule)))
    waits.set(follower, (waits.get(follower) ?? 0) + 1);
  const left = new Set(preferred);
  const result: Hooked[] = [];
  while (left.size > 0) {
    for (const rule of left) {
      if (waits.get(rule)) continue;
      left.delete(rule);
      result.push(rule);
      for (const follower of graph.next(rule)) waits.set(follower, (waits.get(follower) ?? 0) - 1);
      break;
    }
  }
  return result;
}

/** One message for two files is enough, since one line settles them. */
function reportConflict(
  firsts: readonly Hooked[],
  seconds: readonly Hooked[],
  isSettled: (a: Hooked, b: Hooked) => boolean,
  ordering: Ordering,
  settle?: string,
): void {
  const { event, isDerived, effects, report } = ordering;
  const unsettled = (severity: 'error' | 'warning', a: Hooked, b: Hooked, why: string): SourceDiagnostic => {
    const [first, second] = [a, b].map(({ rule }) => rule.origin.owner);
    return {
      severity,
      code: 'order_conflict',
      message: `nothing says whether \`${a.rule.id}\` or \`${b.rule.id}\` runs first, and ${why}`,
      span: b.hook.span,
      related: [{ span: a.hook.span, message: `\`${a.rule.id}\` runs here` }],
      hint:
        settle ??
        `add \`order: { ${event}: [${first}, ${second}] }\` to your ruleset, or end this line with \`after ${first}\` or \`before ${first}\``,
    };
  };
  let warning: SourceDiagnostic | undefined;
  let lint: SourceDiagnostic | undefined;
  for (const a of firsts) {
    for (const b of seconds) {
      const [ofA, ofB] = [effects.total(a.handler.effects), effects.total(b.handler.effects)];
      report.search(b.hook.span, 8 + Math.max(sizeOfEffects(ofA), sizeOfEffects(ofB)));
      const why = conflictBetween(ofA, ofB, isDerived);
      if (why !== undefined && !isSettled(a, b)) {
        const standing = ordering.standing();
        const [ownA, ownB] = [standing.total(a.handler.effects), standing.total(b.handler.effects)];
        const cause = conflictBetween(ownA, ownB, isDerived);
        if (cause !== undefined) return report.add(unsettled('error', a, b, cause));
        lint ??= { ...unsettled('warning', a, b, why), code: HARMLESS_ORDER };
      }
      const tie =
        why === undefined && warning === undefined ? tieBetween(ofA, ofB, b.hook.span, ordering) : undefined;
      if (tie !== undefined && !isSettled(a, b)) warning = unsettled('warning', a, b, tie);
    }
  }
  warning ??= lint;
  if (warning !== undefined) report.add(warning);
}

/** Timers that fall due together fire in the order that they were set. */
function tieBetween(
  a: Effects,
  b: Effects,
  span: Span,
  { effects, lexicon, report }: Ordering,
): string | undefined {
  report.search(span, a.schedules.length * b.schedules.length);
  for (const one of a.schedules) {
    for (const other of b.schedules.filter((each) => mayTie(one, each, lexicon))) {
      const [ofOne, ofOther] = [effects.aftermath(one.event), effects.aftermath(other.event)];
      report.search(span, 8 + Math.max(sizeOfEffects(ofOne), sizeOfEffects(ofOther)));
      const why = conflictBetween(ofOne, ofOther, false);
      if (why !== undefined)
        return `their timers for \`${one.event}\` and \`${other.event}\` can fall due together, when ${why}`;
    }
  }
  return undefined;
}
