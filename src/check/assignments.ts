import type { Expression as Syntax, Statement as StatementSyntax } from '../../grammar/ast.ts';
import type { Expression, Place, Statement } from '../program/code.ts';
import { expressionsIn } from '../program/walk.ts';
import { INT, type Type } from '../values/type.ts';
import { addend, asItems, operand, sum, type Operand } from './arithmetic.ts';
import { brief, coerce, uncertain } from './convert.ts';
import { infer } from './expressions.ts';
import { notePlace, placeOf, whyFixed } from './places.ts';
import type { Scope } from './scope.ts';
import { local, required, UNKNOWN } from './types.ts';

type Assignment = StatementSyntax & { kind: 'assign' };

export function checkAssignment(syntax: Assignment, scope: Scope): Statement[] {
  const { place: written, operator } = syntax;
  // A place is read more than once, so a roll in it would be rolled again.
  const held = scope.limited('read', 'what is being assigned', () => operand(written, scope));
  const place = placeOf(held.code);
  if (place === undefined || held.type === UNKNOWN) {
    if (held.type !== UNKNOWN) reportFixed(held, scope);
    infer(syntax.value, scope, UNKNOWN);
    return [];
  }
  notePlace(place, written.span, scope);

  const isEntry = held.code.op === 'apply' && held.code.operation === 'entry';
  const type = isEntry ? entryType(written, held, scope) : uncertain(held).type;
  const given =
    operator === '=' ? operand(syntax.value, scope, type) : addend(syntax.value, held.type, scope);
  const statements = scope.block((): Statement[] => {
    const { before, value } = settled(given, scope);
    const bounds = boundsOf(written, scope);
    const change = newValue(syntax, held, type, value, scope);
    return [...before, ...guardOf(held.code), { op: 'set', place: { bounds, ...place }, ...change }];
  });

  const path = scope.pathOf(written);
  if (path !== undefined) scope.forget(path);
  if (path !== undefined && uncertain(held).type.kind === 'optional' && given.type.kind !== 'optional')
    scope.learn([path]);
  return statements;
}

function newValue(
  { operator, span }: Assignment,
  held: Operand,
  type: Type,
  given: Operand,
  scope: Scope,
): { value: Expression; added?: Expression } {
  const wanter = brief(held.span);
  if (operator === '=') return { value: coerce(given, type, given.span, wanter, scope) };
  // A number plus dice is dice, but here it is the dice that should be blamed.
  const isNumber = required(held.type).kind === 'int';
  const change = isNumber
    ? { ...given, code: coerce(given, INT, given.span, wanter, scope), type: INT }
    : given;
  const value = coerce(sum(held, operator === '+=', change, scope), type, span, wanter, scope);
  return operator === '+=' && held.type.kind === 'set'
    ? { value, added: asItems(given, held.type.of, scope) }
    : { value };
}

function reportFixed({ code, span }: Operand, { report }: Scope): void {
  const hint = whyFixed(code) ?? "only a local, a creature's field or an event's value can be";
  report.error(span, 'not_assignable', `${brief(span)} cannot be changed`, { hint });
}

/** An event on the right happens before the old value is read. */
function settled(value: Operand, scope: Scope): { before: Statement[]; value: Operand } {
  const acts = expressionsIn([value.code]).some(({ op }) => op === 'emit');
  if (!acts) return { before: [], value };
  const root = local(scope.temporary());
  return {
    before: [{ op: 'set', place: { root, path: [] }, value: value.code }],
    value: { ...value, code: root },
  };
}

/** Assigning inside something optional first makes sure that it is still there. */
function guardOf(code: Expression): Statement[] {
  const read = uncertain({ code, type: UNKNOWN }).code;
  const holder = read.op === 'member' ? read.of : read.op === 'apply' ? read.args[0] : undefined;
  const isOptional =
    holder && expressionsIn([holder]).some((each) => each.op === 'apply' && each.operation === 'certain');
  return isOptional ? [{ op: 'do', value: holder }] : [];
}

function holderType(written: Syntax, scope: Scope): Type | undefined {
  const isInside =
    (written.kind === 'member' || written.kind === 'index') && scope.pathOf(written.of) !== 'event';
  return isInside ? infer(written.of, scope).type : undefined;
}

/** Looking up a text gives an optional value, but none cannot be stored there. */
function entryType(written: Syntax, held: Operand, scope: Scope): Type {
  const holder = holderType(written, scope);
  if (holder?.kind === 'map') return holder.of;
  reportFixed(held, scope);
  return UNKNOWN;
}

function boundsOf(written: Syntax, scope: Scope): Place['bounds'] {
  const holder = holderType(written, scope);
  if (holder === undefined || (written.kind !== 'member' && written.kind !== 'index')) return undefined;
  if (holder.kind !== 'record' || written.kind !== 'member')
    return holder.kind === 'map' ? boundsOf(written.of, scope) : undefined;
  const member = scope.model.records.get(holder.name)?.find(({ name }) => name === written.name.text);
  return { min: member?.min, max: member?.max };
}
