import type { DigestDeclaration, EventDeclaration } from '../../grammar/files.ts';
import type { SourceFile, Span } from '../../grammar/source.ts';
import { loadRulesFile } from '../load/file.ts';
import type { Located } from '../load/located.ts';
import { append } from '../program/append.ts';
import { DEFAULT_LIMITS } from '../program/limits.ts';
import { mergeValues, type MergedValue } from './merge-values.ts';
import { originOf, type Origin } from './origin.ts';
import { mergePhases, onlyAddPhases, plainPhases, type Phase, type PhaseList } from './phases.ts';
import type { Report } from './report.ts';

export interface ComposedEvent {
  readonly name: string;
  readonly origin: Origin;
  readonly span: Span;
  readonly about: string | undefined;
  readonly says: { readonly origin: Origin; readonly text: Located<string> } | undefined;
  readonly internal: boolean;
  readonly routine: boolean;
  readonly targets: Located<string> | undefined;
  readonly digest: { readonly origin: Origin; readonly groups: Located<DigestDeclaration[]> } | undefined;
  readonly caveats: readonly string[];
  readonly takes: readonly MergedValue[];
  readonly gives: readonly MergedValue[];
  readonly phases: readonly Phase[];
}

const BUILT_IN = {
  name: 'built-in.yaml',
  text: `common: built_in
events:
  wait:
    about: Time passes, and timers fall due.
    takes:
      for: { type: duration, about: How long. }
    phases: [check, pass]
  created:
    about: A creature meets these rules for the first time.
    internal: true
`,
};

/** The events that every ruleset has. They are declared like any other, so that files can add to them. */
export function builtInOrigin(): Origin {
  const { root } = loadRulesFile(BUILT_IN, DEFAULT_LIMITS);
  if (root === undefined) throw new Error('the built-in events did not load');
  return originOf(root, 0);
}

/** No editor can open it. */
export function isBuiltIn(file: SourceFile): boolean {
  return file.name === BUILT_IN.name && file.text === BUILT_IN.text;
}

/** Puts the owners that an `order` lists for this event into that order, leaving the rest where they are. */
export function inStatedOrder<T extends PhaseList>(
  event: string,
  lists: readonly T[],
  origins: readonly Origin[],
): T[] {
  const stated = origins.flatMap(({ root }) => root.get('order')?.get(event)?.value ?? []);
  const rank = ({ origin }: T): number => stated.lastIndexOf(origin.owner);
  const ranked = lists.filter((list) => rank(list) >= 0).toSorted((a, b) => rank(a) - rank(b));
  return lists.map((list) => (rank(list) < 0 ? list : (ranked.shift() ?? list)));
}

export function composeEvents(origins: readonly Origin[], report: Report): ComposedEvent[] {
  const byName = new Map<string, (PhaseList & { readonly written: Located<EventDeclaration> })[]>();
  for (const origin of [builtInOrigin(), ...origins]) {
    for (const [name, entry] of origin.root.get('events')?.entries() ?? []) {
      const written = entry as Located<EventDeclaration>;
      append(byName, name, { origin, written, phases: written.get('phases') });
    }
  }
  return [...byName].flatMap(([name, found]) => {
    const isFull = ({ written, phases }: (typeof found)[number]): boolean =>
      phases === undefined ? written.get('about') !== undefined : plainPhases(phases).length > 0;
    const first = found.find(isFull) ?? found[0];
    if (first === undefined || onlyAddPhases(found)) return [];
    const all = [first, ...found.filter((each) => each !== first)];
    const values = (key: 'takes' | 'gives'): MergedValue[] =>
      mergeValues(
        `\`${name}\` value`,
        all.map(({ origin, written }) => ({ origin, values: written.get(key) })),
        report,
      );
    const sayings = all.flatMap(({ origin, written }) => {
      const text = written.get('says');
      return text === undefined ? [] : [{ origin, text }];
    });
    const digests = found.flatMap(({ origin, written }) => {
      const groups = written.get('digest');
      return groups === undefined ? [] : [{ origin, groups }];
    });
    return {
      name,
      origin: first.origin,
      span: first.written.keySpan,
      about: all.map(({ written }) => written.get('about')?.value).find((about) => about !== undefined),
      // A built-in event has a phrase of its own, which only a ruleset or variant may reword.
      says:
        sayings.findLast(({ origin }) => origin.layer > 0) ??
        (first.origin.owner === 'built_in' ? undefined : sayings[0]),
      internal: all.some(({ written }) => written.get('internal')?.value),
      routine: all.some(({ written }) => written.get('routine')?.value),
      targets: all.map(({ written }) => written.get('targets')).find((targets) => targets !== undefined),
      digest: digests.at(-1),
      caveats: all
        .flatMap(({ written }) => written.get('caveats')?.items() ?? [])
        .map((item) => item.snippet().text),
      takes: values('takes'),
      gives: values('gives'),
      phases: mergePhases(name, inStatedOrder(name, all, origins), report),
    };
  });
}
