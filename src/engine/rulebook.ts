import type { Formula } from '../program/code.ts';
import type { Limits } from '../program/limits.ts';
import type { Derived, EventType, Option, Program, Rule, Table } from '../program/program.ts';
import { byPlainName } from '../values/data.ts';
import { heldTest } from '../values/held.ts';
import type { Issue, UnknownName } from '../values/issue.ts';
import { Lexicon } from '../values/lexicon.ts';
import { Mistake, type Complaint } from '../values/mistake.ts';
import { readValue } from '../values/read.ts';
import type { Fields, Member, Value } from '../values/type.ts';
import { Actor, type FieldPlan } from './actor.ts';
import { mendField, readCreature } from './creature.ts';
import { planDerived, type DerivedPlan } from './derived.ts';
import { BadCreature } from './errors.ts';
import { planEvent, type EventPlan } from './event-plan.ts';
import { compile } from './expression.ts';
import { enter } from './frame.ts';
import { planRoutine, type RoutinePlan } from './routine.ts';
import type { Run } from './run.ts';
import { Scope } from './scope.ts';
import { isEngineState, type Creature } from './stored.ts';

/** Says which module would provide a name that the ruleset lacks. */
export type Advise = (unknown: UnknownName) => string | undefined;

function index<Key extends string, T extends Record<Key, string>>(
  items: readonly T[],
  key: Key,
): ReadonlyMap<string, T> {
  return new Map(items.map((item) => [item[key], item]));
}

function lazily<Key, T>(make: (key: Key) => T): (key: Key) => T {
  const made = new Map<Key, T>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

/** A program, indexed. Each part of it is compiled to closures once, when it is first needed. */
export class Rulebook {
  readonly program: Program;
  readonly limits: Limits;
  readonly lexicon: Lexicon;
  readonly options: ReadonlyMap<string, Option>;
  readonly rules: ReadonlyMap<string, Rule>;
  readonly tables: ReadonlyMap<string, Table>;
  readonly fields: ReadonlyMap<string, FieldPlan>;
  readonly derivedTypes: ReadonlyMap<string, Derived>;
  readonly eventTypes: ReadonlyMap<string, EventType>;
  readonly eventNames: ReadonlyMap<string, string>;
  /** The names of the public fields. */
  readonly fieldNames: readonly string[];
  /** Fields and derived values, however they are spelt. */
  readonly creatureKeys: ReadonlyMap<string, string>;
  /** Fixes the order of a creature's keys, so that equal creatures give equal JSON. */
  readonly blankCreature: Creature;
  readonly unread: readonly undefined[];
  readonly starters: readonly string[];
  readonly routine: (name: string) => RoutinePlan;
  readonly event = lazily((name: string): EventPlan => planEvent(this.eventTypes.get(name)!, this));
  readonly derived = lazily((name: string): DerivedPlan => planDerived(this.derivedTypes.get(name)!, this));
  readonly optionsOf = lazily((rule: Rule): Fields =>
    Object.fromEntries(rule.options.map((id) => [id, this.options.get(id)!.value])),
  );
  readonly #formula = lazily((formula: Formula) => compile(formula.value, new Scope(this, [formula])));
  readonly #advise: Advise | undefined;

  constructor(program: Program, limits: Limits, advise: Advise | undefined) {
    const { fields, derived, events } = program;
    this.program = program;
    this.limits = limits;
    this.#advise = advise;
    this.lexicon = new Lexicon(program, limits);
    this.options = index(program.options, 'id');
    this.rules = index(program.rules, 'id');
    this.tables = index(program.tables, 'name');
    this.derivedTypes = index(derived, 'name');
    this.eventTypes = index(events, 'name');
    this.eventNames = byPlainName([...this.eventTypes.keys()]);
    const routines = index(program.routines, 'name');
    this.routine = lazily((name) => planRoutine(routines.get(name)!, this));
    const plans = fields.map((field, position) => ({
      field,
      index: position,
      name: field.name,
      store: field.private ? `_${field.owner}` : undefined,
      holds: heldTest(field.type, field, this.lexicon),
    }));
    this.fields = new Map(plans.map((plan) => [plan.field.id, plan]));
    this.fieldNames = fields.filter((field) => !field.private).map(({ name }) => name);
    this.creatureKeys = byPlainName([...this.fieldNames, ...this.derivedTypes.keys()]);
    const keys = [...this.fieldNames, ...plans.flatMap(({ store }) => store ?? []), '_engine'];
    this.blankCreature = Object.fromEntries(keys.map((key) => [key, null]));
    this.unread = fields.map(() => undefined);
    const created = this.eventTypes.get('created')?.handlers ?? [];
    this.starters = [...new Set(created.map(({ rule }) => this.rules.get(rule)!.starter))];
  }

  /** Brings a creature into play, reading it first unless it is as the engine left it. */
  admit(name: string, data: Creature): Actor {
    if (this.#isCurrent(data)) return new Actor(this, name, data);
    const { creature, issues } = readCreature(this, data, name);
    if (!creature) throw new BadCreature(name, issues);
    const actor = new Actor(this, name, creature);
    actor.issues = issues;
    return actor;
  }

  #isCurrent(data: Creature | null): boolean {
    const state = data?._engine;
    if (!isEngineState(state)) return false;
    for (const starter of this.starters) if (!state.started.includes(starter)) return false;
    for (const { name } of this.program.derived) if (Object.hasOwn(data!, name)) return false;
    return true;
  }

  mend(actor: Actor, plan: FieldPlan): Value {
    return mendField(this, actor, plan);
  }

  evaluate(formula: Formula, run: Run, target: Actor, slots: Value[] = []): Value {
    const frame = enter(run, target, slots);
    const value = this.#formula(formula)(frame);
    run.frame = frame.parent;
    return value;
  }

  /** Reads a value that a rule made, to fail with whatever is wrong with it. */
  reread(value: Value, member: Member): Value {
    const issues: Issue[] = [];
    const read = readValue(value, member, this.lexicon, issues);
    if (read === undefined) throw new Mistake(issues[0]!);
    return read;
  }

  /** For a member with a `min` or `max`, a check that a value is within them. */
  boundsCheck(member: Member): ((value: Value) => Value) | undefined {
    if (member.min === undefined && member.max === undefined) return undefined;
    const holds = heldTest(member.type, member, this.lexicon);
    return (value) => (holds(value) ? value : this.reread(value, member));
  }

  /** An issue about an unknown key. A module that has that very name is a better hint than a name that is near. */
  unknown(severity: Issue['severity'], complaint: Complaint, path: Issue['path']): Issue {
    const hint = this.#advise?.(complaint.unknown!);
    return { severity, ...complaint, ...(hint && { hint }), path, onKey: true };
  }
}
