import type { Expression as Syntax, Statement as StatementSyntax } from '../../grammar/ast.ts';
import type { Span } from '../../grammar/source.ts';
import { sourceOf } from '../compose/rules.ts';
import type { Expression, Place, Statement } from '../program/code.ts';
import type { Type } from '../values/type.ts';
import { addend, asItems, sum, type Operand } from './arithmetic.ts';
import { brief, coerce, uncertain } from './convert.ts';
import { infer } from './expressions.ts';
import type { Scope } from './scope.ts';
import { constant, itemOf, local, noun, required, UNKNOWN } from './types.ts';
import { expressionsIn } from './walk.ts';

/** The place that checked code reads, if what it reads is kept anywhere. */
export function placeOf(code: Expression): Place | undefined {
  const inside = (holder: Expression | undefined, key: Expression | undefined): Place | undefined => {
    const outer = holder && placeOf(holder);
    return outer && key && { root: outer.root, path: [...outer.path, key] };
  };
  if (code.op === 'local' || code.op === 'event' || code.op === 'field') return { root: code, path: [] };
  if (code.op === 'member') return inside(code.of, constant(code.name));
  if (code.op !== 'apply' || code.args[0] === undefined) return undefined;
  if (code.operation === 'certain') return placeOf(code.args[0]);
  return code.operation === 'entry' ? inside(code.args[0], code.args[1]) : undefined;
}

/** Why code that reads a value cannot be assigned to. */
export function whyFixed(code: Expression): string | undefined {
  switch (code.op) {
    case 'derived':
      return `\`${code.name}\` is worked out from other values: change those, or write a rule \`on ${code.name}\``;
    case 'option':
      return 'an option is the same all game: a ruleset changes it under `set`';
    case 'row':
      return 'a ruleset changes a table by declaring it again';
    case 'chain':
      return 'part of it may be none: test that with `!= none` first';
    case 'member':
      return whyFixed(code.of);
    case 'apply':
      if (code.operation === 'item') return 'change a list through a loop: `for x in ...`';
      return ['entry', 'certain'].includes(code.operation) && code.args[0]
        ? whyFixed(code.args[0])
        : undefined;
    default:
      return undefined;
  }
}

export function checkAssignment(syntax: StatementSyntax & { kind: 'assign' }, scope: Scope): Statement[] {
  const { place: written, operator } = syntax;
  // A place is read more than once, so a roll in it would be rolled again.
  const held = {
    ...scope.limited('read', 'what is being assigned', () => infer(written, scope)),
    span: written.span,
  };
  const place = placeOf(held.code);
  if (place === undefined || held.type === UNKNOWN) {
    if (held.type !== UNKNOWN) {
      const hint =
        whyFixed(held.code) ??
        (written.kind === 'word' ? `to make a local, write \`let ${written.name.text} = ...\`` : undefined);
      scope.report.error(written.span, 'not_assignable', `${brief(written.span)} cannot be changed`, {
        hint,
      });
    }
    infer(syntax.value, scope, UNKNOWN);
    return [];
  }
  notePlace(place, written.span, scope);

  const isEntry = held.code.op === 'apply' && held.code.operation === 'entry';
  const declared = uncertain(held).type;
  const type = isEntry ? entryType(written, scope) : declared;
  const given =
    operator === '='
      ? { ...infer(syntax.value, scope, type), span: syntax.value.span }
      : addend(syntax.value, held.type, scope);
  const statements = scope.block((): Statement[] => {
    const { before, value } = settled(given, scope);
    const guard = guardOf(held.code);
    const bounds = boundsOf(written, scope);
    const set = { op: 'set', place: bounds ? { ...place, bounds } : place } as const;
    const wanter = brief(written.span);
    if (operator === '=')
      return [...before, ...guard, { ...set, value: coerce(value, type, value.span, wanter, scope) }];
    const item = itemOf(held.type);
    const isNumber = required(held.type).kind === 'int';
    const change = isNumber
      ? { ...value, code: coerce(value, required(type), value.span, wanter, scope), type: required(type) }
      : value;
    if (item !== undefined) asItems(value, item, scope);
    const total = sum(held, operator === '+=', change, scope);
    const added =
      operator === '+=' && held.type.kind === 'set' ? asItems(value, held.type.of, scope) : undefined;
    return [...before, { ...set, value: coerce(total, type, syntax.span, wanter, scope), added }];
  });

  const path = scope.pathOf(written);
  if (path !== undefined) {
    scope.forget(path);
    if (declared.kind === 'optional' && given.type.kind !== 'optional')
      scope.certain = new Set([...scope.certain, path]);
  }
  return statements;
}

/** An event or a roll on the right happens once, and before the old value is read. */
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
function entryType(written: Syntax, scope: Scope): Type {
  const holder = holderType(written, scope);
  if (holder?.kind === 'map') return holder.of;
  scope.report.error(written.span, 'not_assignable', `${brief(written.span)} cannot be changed`);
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

/** Marks the loops that an assignment reaches through, and makes sure that the code may change what it reaches. */
function notePlace({ root }: Place, span: Span, scope: Scope): void {
  if (root.op !== 'local') {
    scope.demand('change', span, `change \`${sourceOf(span)}\``);
    return;
  }
  const variable = [...scope.locals()].find(({ slot }) => slot === root.slot);
  const loop = variable?.loop;
  if (variable === undefined || loop === undefined) return;
  loop.assignedAt ??= span;
  if (loop.place !== undefined) notePlace(loop.place, span, scope);
  if (loop.fixed !== undefined) {
    const message = `\`${variable.name}\` is ${noun(variable.type)} from a list that cannot be changed this way`;
    scope.report.error(span, 'not_assignable', message, { hint: loop.fixed });
  }
}
