import type { Engine } from '../engine/engine.ts';
import type { Position } from '../program/program.ts';
import type { ChangeTrace, EventTrace, RuleTrace, SkippedTrace, TraceEntry } from '../program/trace.ts';
import { equal, own } from '../values/data.ts';
import type { Lexicon } from '../values/lexicon.ts';
import type { Fields, Member } from '../values/type.ts';
import { type Glossary, glossaryOf } from './glossary.ts';
import type { Turn } from './player.ts';
import { capitalized, changeTexts, creatureName, isBlank, labelOf, spoken } from './wording.ts';

export interface StoryLine {
  readonly depth: number;
  readonly kind:
    | 'event'
    | 'sentence'
    | 'note'
    | 'roll'
    | 'choice'
    | 'change'
    | 'timer'
    | 'refusal'
    | 'warning'
    | 'result'
    | 'aside'
    | 'skipped'
    | 'heading'
    | 'state';
  /** It may hold any character that a user wrote. */
  readonly text: string;
  /** The rule that it comes from, and where that is written. */
  readonly rule?: string;
  readonly at?: Position;
  readonly cite?: string;
  /** It is the first line of its rule. */
  readonly leads?: boolean;
  readonly faces?: readonly number[];
}

export interface StorySettings {
  /** Tells all: every sentence, option and working value, and the rules that did not fire. */
  readonly why?: boolean;
  /** The event's result, which a trace does not hold. */
  readonly result?: Fields;
}

/** The event that is being told. If it or one around it was refused, nothing in it took effect. */
interface Scene {
  readonly event: EventTrace;
  readonly undone: boolean;
}

/** Turns a trace into what a game master would say: what happened, and no more. */
export function tellStory(
  trace: readonly TraceEntry[],
  engine: Pick<Engine, 'program' | 'lexicon'>,
  settings: StorySettings = {},
): StoryLine[] {
  const teller = new Teller(glossaryOf(engine.program), engine.lexicon, settings.why ?? false);
  const events = trace.filter((entry) => entry.kind === 'event');
  const lines = events.flatMap((event) => teller.tellEvent(event));
  const [first] = events;
  return first && settings.result ? [...lines, ...teller.tellResult(first, settings.result)] : lines;
}

/** A turn of a scenario, marked with its pass if it is in a `repeat`. */
export function tellTurn(
  { trace = [], result, pass }: Turn,
  engine: Pick<Engine, 'program' | 'lexicon'>,
  why = false,
): StoryLine[] {
  return tellStory(trace, engine, { why, result }).map((told, index) =>
    index === 0 && pass !== undefined ? { ...told, text: `${told.text} (pass ${pass})` } : told,
  );
}

function line(kind: StoryLine['kind'], text: string): StoryLine {
  return { depth: 0, kind, text };
}

function indented(lines: readonly StoryLine[]): StoryLine[] {
  return lines.map((told) => ({ ...told, depth: told.depth + 1 }));
}

function refusal(reason: string): StoryLine {
  return line('refusal', `Refused: ${reason}`);
}

class Teller {
  private readonly glossary: Glossary;
  private readonly lexicon: Lexicon;
  private readonly why: boolean;

  constructor(glossary: Glossary, lexicon: Lexicon, why: boolean) {
    this.glossary = glossary;
    this.lexicon = lexicon;
    this.why = why;
  }

  tellEvent(event: EventTrace, outer?: Scene): StoryLine[] {
    const scene = { event, undone: event.refused !== undefined || outer?.undone === true };
    const inside = event.entries.flatMap((entry) => this.tellEntry(entry, scene));
    const declared = this.glossary.events.get(event.event);
    const isSilent = declared?.internal === true && declared.says === undefined && inside.length === 0;
    if (outer && isSilent && !this.why) return [];
    if (event.refused !== undefined && !inside.some(({ kind }) => kind === 'refusal'))
      inside.push(refusal(event.refused));
    const heading =
      event.elapsed === undefined ? capitalized(event.text) : `After ${event.elapsed}: ${event.text}`;
    return [line('event', heading), ...indented(inside)];
  }

  tellResult({ event, refused }: EventTrace, result: Fields): StoryLine[] {
    const parts = (this.glossary.events.get(event)?.gives ?? []).flatMap((member) => {
      const value = own(result, member.name);
      if (value === undefined || (value !== false && isBlank(value, member.type, this.lexicon))) return [];
      return `${labelOf(member, this.lexicon)} ${spoken(value, member.type, this.lexicon)}`;
    });
    return refused === undefined && parts.length > 0
      ? indented([line('result', `Result: ${parts.join(', ')}`)])
      : [];
  }

  private tellEntry(entry: TraceEntry, scene: Scene, workings = false): StoryLine[] {
    switch (entry.kind) {
      case 'event':
        return this.tellEvent(entry, scene);
      case 'rule':
        return this.tellRule(entry, scene);
      case 'skipped':
        return this.why ? [tellSkipped(entry)] : [];
      case 'roll': {
        const isPlain = entry.faces.length === 0 || equal(entry.faces, [entry.total]);
        const outcome = isPlain ? entry.total : `${entry.faces.join(', ')} = ${entry.total}`;
        return [{ ...line('roll', `rolled ${entry.dice}: ${outcome}`), faces: entry.faces }];
      }
      case 'choice':
        return [
          line(
            'choice',
            `${capitalized(entry.prompt)} ${creatureName(entry.who, this.lexicon)} chooses ${entry.shown}`,
          ),
        ];
      case 'change':
        return scene.undone ? [] : this.tellChange(entry, scene, workings);
      case 'timer': {
        const event = this.lexicon.word(entry.event);
        const text =
          entry.action === 'set' ? `Timer set: ${event} in ${entry.after}` : `Timer canceled: ${event}`;
        return scene.undone ? [] : [line('timer', this.about(entry.creature, scene, text))];
      }
      case 'note':
        return [line('note', capitalized(entry.text))];
      case 'warning':
        return [line('warning', `Warning: ${entry.text}`)];
      case 'refusal':
        return [refusal(entry.text)];
      case 'stop':
        return this.why ? [line('aside', 'The event ends here')] : [];
    }
  }

  /** A rule's notes tell it better than its sentence, and make its working values needless. */
  private tellRule(trace: RuleTrace, scene: Scene): StoryLine[] {
    const has = (...kinds: TraceEntry['kind'][]): boolean =>
      trace.entries.some(({ kind }) => kinds.includes(kind));
    const speaks = has('note', 'refusal');
    const isRoutine = this.glossary.routine.has(trace.rule);
    const workings = (entry: TraceEntry): boolean =>
      !speaks && entry.kind === 'change' && (isRoutine ? this.overwrites(entry, scene) : !has('event'));
    const details = trace.entries.map((entry) => ({
      entry,
      lines: this.tellEntry(entry, scene, workings(entry)),
    }));
    const isTold = details.some(({ lines }) => lines.length > 0) || has('stop');
    const needsSentence =
      has('stop') || !isRoutine || details.some(({ entry, lines }) => lines.length > 0 && isWorking(entry));

    let lines: StoryLine[];
    if (this.why || (isTold && !speaks && needsSentence)) {
      const told = [...this.tellOptions(trace), ...details.flatMap((detail) => detail.lines)];
      lines = [line('sentence', capitalized(trace.sentence)), ...indented(told)];
    } else {
      const firstNote = trace.entries.findIndex(({ kind }) => kind === 'note');
      const followsNote = (index: number): boolean => firstNote >= 0 && index > firstNote;
      lines = details.flatMap((detail, index) =>
        followsNote(index) && ['event', 'change', 'timer'].includes(detail.entry.kind)
          ? indented(detail.lines)
          : detail.lines,
      );
    }
    const { rule, at, cite } = trace;
    return lines.map((told, index) =>
      told.rule === undefined ? { ...told, rule, at, cite, leads: index === 0 } : told,
    );
  }

  private tellOptions({ options }: RuleTrace): StoryLine[] {
    const read = Object.entries(this.why ? options : {}).flatMap(([id, value]) => {
      const option = this.glossary.options.get(id);
      return option
        ? `${id} = ${spoken(value, option.type, this.lexicon)}${option.ruling ? ' (a ruling)' : ''}`
        : [];
    });
    return read.length === 0 ? [] : [line('aside', `with ${read.join(', ')}`)];
  }

  private tellChange(change: ChangeTrace, scene: Scene, workings: boolean): StoryLine[] {
    const { creature, name, before, after } = change;
    const field = creature === undefined ? undefined : this.glossary.fields.get(name);
    const member = field ?? this.eventValue(change, scene);
    if (!member || !(this.why || (field ? !field.private : workings))) return [];
    return changeTexts(
      capitalized(labelOf(member, this.lexicon)),
      before,
      after,
      member.type,
      this.lexicon,
    ).map((text) => line('change', this.about(creature ?? scene.event.target, scene, text)));
  }

  private eventValue({ name }: ChangeTrace, { event }: Scene): Member | undefined {
    const { takes = [], gives = [] } = this.glossary.events.get(event.event) ?? {};
    return [...takes, ...gives].find((member) => member.name === name);
  }

  /** Filling in a blank working value is bookkeeping. Changing one that was filled in alters the outcome. */
  private overwrites(change: ChangeTrace, scene: Scene): boolean {
    const member = this.eventValue(change, scene);
    return member !== undefined && !isBlank(change.before, member.type, this.lexicon);
  }

  private about(creature: string, { event }: Scene, text: string): string {
    return creature === event.target ? text : `${creatureName(creature, this.lexicon)}: ${text}`;
  }
}

function isWorking(entry: TraceEntry): boolean {
  return entry.kind === 'change' && entry.creature === undefined;
}

function tellSkipped({ rule, at, condition, facts }: SkippedTrace): StoryLine {
  const values = facts.map(({ source, shown }) => `${source} is ${shown}`).join(', ');
  const text = `skipped: needs \`${condition.replace(/\s+/g, ' ')}\`${values && `, but ${values}`}`;
  return { ...line('skipped', text), rule, at, leads: true };
}
