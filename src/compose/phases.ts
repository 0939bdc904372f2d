import type { AddedPhases, PhaseDeclarations } from '../../grammar/files.ts';
import type { Span } from '../../grammar/source.ts';
import type { Located } from '../load/located.ts';
import { givesWay, type Origin } from './origin.ts';
import { named, type Report } from './report.ts';

export interface Phase {
  readonly name: string;
  readonly span: Span;
  /** For an added phase: who added it, and where it asked to go. */
  readonly added?: { readonly origin: Origin; readonly spot: string };
}

export interface PhaseList {
  readonly origin: Origin;
  readonly phases: Located<PhaseDeclarations> | undefined;
}

interface Addition {
  readonly name: string;
  readonly span: Span;
  readonly origin: Origin;
  readonly before: Located<string> | undefined;
  readonly after: Located<string> | undefined;
  /** It gives way, so it is placed first and ties with nothing: others go nearer to the phase that they name. */
  readonly yields: boolean;
}

/** Strangers that asked for the same spot have no order between them. */
export function areTied({ added: a }: Phase, { added: b }: Phase): boolean {
  if (a === undefined || b === undefined) return false;
  return a.spot === b.spot && a.origin !== b.origin && a.origin.layer === b.origin.layer;
}

/** A map of added phases stands for a list that holds only that map. */
function phaseItems(phases: PhaseList['phases']): Located<string | AddedPhases>[] {
  if (phases === undefined) return [];
  return (Array.isArray(phases.value) ? phases.items() : [phases]) as Located<string | AddedPhases>[];
}

type Spot = Located<AddedPhases[string]>;

/** The phases that say more of themselves than their names. */
export function spotsIn(phases: PhaseList['phases']): [string, Spot][] {
  return phaseItems(phases).flatMap((item) => item.entries());
}

function isOnlyRenamed({ value: { before, after, was } }: Spot): boolean {
  return was !== undefined && (before ?? after) === undefined;
}

/** Those that an event starts with, as against those that are fitted in. */
export function plainPhases(phases: PhaseList['phases']): Phase[] {
  return phaseItems(phases).flatMap((item): Phase[] =>
    typeof item.value === 'string'
      ? [{ name: item.value, span: item.span }]
      : item.entries().flatMap(([name, spot]) => (isOnlyRenamed(spot) ? { name, span: spot.keySpan } : [])),
  );
}

/** Whether these files only fit phases into an event that none of them declares. */
export function onlyAddPhases(lists: readonly PhaseList[]): boolean {
  return lists.every(({ phases }) => phaseItems(phases).length > 0 && plainPhases(phases).length === 0);
}

/** Lays the phases that files add around those that the event starts with. `lists` come in the order that settles ties. */
export function mergePhases(event: string, lists: readonly PhaseList[], report: Report): Phase[] {
  const phases = basePhases(event, lists, report);
  const additions = lists.flatMap((list) => additionsIn(event, list));
  let waiting = additions.toSorted((a, b) => Number(b.yields) - Number(a.yields));
  for (let placed = true; placed;) {
    const left = waiting.filter((addition) => {
      report.search(addition.span, 8 + phases.length);
      return !place(addition, phases);
    });
    placed = left.length < waiting.length;
    waiting = left;
  }
  const names = phases.map(({ name }) => name);
  for (const { name, span, before, after } of waiting) {
    const anchor = after ?? before;
    if (anchor === undefined) {
      report.error(
        span,
        'phase_order',
        `say where \`${name}\` goes, with \`before\` or \`after\` another phase`,
      );
    } else {
      const message = `\`${event}\` has no phase \`${anchor.value}\``;
      report.unknown(anchor.span, anchor.value, message, named('phase', names));
    }
  }
  for (const { name, span, before, after } of additions) {
    const at = names.indexOf(name);
    const isEarly = after !== undefined && names.includes(after.value, at);
    const isLate = before !== undefined && names.lastIndexOf(before.value, at) >= 0;
    if (at >= 0 && (isEarly || isLate)) {
      report.error(span, 'phase_order', `the phase \`${name}\` cannot go there`, {
        hint: `the phases of \`${event}\` run ${names.join(', ')}`,
      });
    }
  }
  return [...phases, ...waiting.map(({ name, span }) => ({ name, span }))];
}

function basePhases(event: string, lists: readonly PhaseList[], report: Report): Phase[] {
  const plain = lists.map(({ phases }) => plainPhases(phases));
  const base = plain.find((list) => list.length > 0) ?? [];
  const positions = new Map(base.map(({ name }, index) => [name, index]));
  for (const list of plain) {
    const at = (index: number): number => positions.get(list[index]?.name ?? '') ?? -1;
    const stray = list.find((_, index) => at(index) <= at(index - 1));
    if (stray === undefined) continue;
    if (list === base) {
      report.error(stray.span, 'duplicate_name', `\`${event}\` lists a phase twice`);
      continue;
    }
    const first = base[0]?.span;
    report.error(
      stray.span,
      'clash',
      `\`${event}\` already has the phases ${[...positions.keys()].join(', ')}`,
      {
        related: first && [{ span: first, message: 'they are declared here' }],
        hint: `a new phase says where it goes: \`{ ${stray.name}: { after: ${base.at(-1)?.name} } }\``,
      },
    );
  }
  return [...base];
}

function additionsIn(event: string, { origin, phases }: PhaseList): Addition[] {
  return spotsIn(phases)
    .filter(([, spot]) => !isOnlyRenamed(spot))
    .map(([name, spot]) => ({
      name,
      origin,
      span: spot.keySpan,
      yields: givesWay(origin, `${event}.${name}`),
      before: spot.get('before'),
      after: spot.get('after'),
    }));
}

function place({ name, span, origin, before, after, yields }: Addition, phases: Phase[]): boolean {
  const indexOf = (wanted: string | undefined): number => phases.findIndex((phase) => phase.name === wanted);
  if (indexOf(name) >= 0) return true;
  const [follows, precedes] = [indexOf(after?.value), indexOf(before?.value)];
  if (follows < 0 && precedes < 0) return false;
  const spot = follows < 0 ? `before ${before?.value}` : `after ${after?.value}`;
  const isPinned = follows >= 0 && precedes >= 0 && phases[precedes]?.added?.spot === spot;
  let at = follows < 0 ? precedes : follows + 1;
  while (at !== precedes && phases[at]?.added?.spot === spot) at += 1;
  phases.splice(at, 0, { name, span, added: { origin, spot: isPinned || yields ? name : spot } });
  return true;
}
