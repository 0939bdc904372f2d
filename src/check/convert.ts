import type { Span } from '../../grammar/source.ts';
import { sourceOf } from '../compose/rules.ts';
import type { Expression } from '../program/code.ts';
import { DICE, FILTER, type Type } from '../values/type.ts';
import type { Scope } from './scope.ts';
import {
  apply,
  constant,
  fits,
  INVALID,
  isExtreme,
  isRecord,
  itemOf,
  listOf,
  local,
  noun,
  optional,
  required,
  type Typed,
} from './types.ts';

export function amountOf(dice: Expression, type: Expression, tags: Expression): Expression {
  return recordOf({ type, tags, dice });
}

export function recordOf(members: Readonly<Record<string, Expression>>): Expression {
  return { op: 'record', members: Object.entries(members).map(([name, value]) => ({ name, value })) };
}

/** Undoes what a test for none has proved, for places that can take none anyway. */
export function uncertain(typed: Typed): Typed {
  const { code, type } = typed;
  const inner = code.op === 'apply' && code.operation === 'certain' ? code.args[0] : undefined;
  return inner === undefined ? typed : { code: inner, type: optional(type) };
}

/** The code that makes a `to` of this, if the language does that unasked. */
export function convert(typed: Typed, to: Type, scope: Scope): Expression | undefined {
  const { model } = scope;
  const { code, type: from } = typed;
  if (fits(from, to, model)) return to.kind === 'optional' ? uncertain(typed).code : code;
  const wanted = required(to);
  if (wanted.kind === 'set' && fits(from, listOf(wanted.of), model)) return asSet(code, wanted.of, scope);
  if (isRecord(wanted, 'rating') && fits(from, FILTER, model))
    return recordOf({ filter: code, value: constant(null) });
  if (!isRecord(itemOf(wanted), 'amount')) return undefined;
  if (fits(from, DICE, model)) return { op: 'list', items: [amountOf(code, constant(null), constant([]))] };
  if (isRecord(from, 'amount')) return { op: 'list', items: [code] };
  if (isRecord(from, 'part')) return partsAsAmounts({ op: 'list', items: [code] }, scope);
  return isRecord(itemOf(from), 'part') ? partsAsAmounts(code, scope) : undefined;
}

export function asSet(list: Expression, of: Type, { model }: Scope): Expression {
  return apply('to_set', list, constant(of.kind === 'enum' ? model.values(of.name) : []));
}

function partsAsAmounts(source: Expression, scope: Scope): Expression {
  const slot = scope.block(() => scope.temporary());
  const member = (name: string): Expression => ({ op: 'member', of: local(slot), name });
  const value = amountOf(member('value'), member('type'), member('tags'));
  return { op: 'gather', into: 'list', loop: { slot, source }, value };
}

/** Converts, or reports why not. `wanter` names what wants the value, as in "`hp`" or "a condition". */
export function coerce(typed: Typed, to: Type, span: Span, wanter: string, scope: Scope): Expression {
  const converted = convert(typed, to, scope);
  if (converted !== undefined) return converted;
  if (isExtreme(typed.type)) {
    const code = apply('certain', typed.code, constant(sourceOf(span)));
    return coerce({ code, type: required(typed.type) }, to, span, wanter, scope);
  }
  const mayBeNone = typed.type.kind === 'optional' && convert({ ...typed, type: typed.type.of }, to, scope);
  const text = brief(span);
  const message = mayBeNone
    ? `${wanter} needs ${noun(to)}, but ${text} may be none`
    : `${wanter} needs ${noun(to)}, but ${text} is ${noun(typed.type)}`;
  scope.report.error(span, 'wrong_type', message, mend(typed.type, to, sourceOf(span), Boolean(mayBeNone)));
  return INVALID.code;
}

/** The code in a span, if it is short enough to quote. */
export function brief(span: Span): string {
  const text = sourceOf(span);
  return text.length > 40 || text.includes('\n') ? 'this' : `\`${text}\``;
}

const FALLBACKS: Partial<Record<Type['kind'], string>> = {
  int: '0',
  dice: '0',
  bool: 'false',
  list: '[]',
  set: '[]',
};

function mend(from: Type, to: Type, source: string, mayBeNone: boolean): { hint?: string; fix?: string } {
  const text = source.length > 60 || source.includes('\n') ? '...' : source;
  const operand = /\s|[-+]/.test(text) ? `(${text})` : text;
  const offer = (advice: string, fix: string): { hint: string; fix?: string } => ({
    hint: `${advice}: \`${fix}\``,
    fix: text === source ? fix : undefined,
  });
  const wanted = required(to).kind;
  if (mayBeNone) {
    const fallback = FALLBACKS[wanted] ?? '...';
    return {
      hint: `say what to use instead, as in \`(${text} otherwise ${fallback})\`, or test \`${text} != none\` first`,
    };
  }
  if (
    (from.kind === 'dice' && wanted === 'int') ||
    (from.kind === 'dice_duration' && wanted === 'duration')
  ) {
    return offer('roll it', `roll ${operand}`);
  }
  if (wanted === 'int' && isRecord(itemOf(from), 'part'))
    return offer('add up its parts', `sum(p.value for p in ${text})`);
  if (wanted === 'int' && isRecord(itemOf(from), 'amount')) {
    return offer('roll it and add up its parts', `sum(p.value for p in roll ${operand})`);
  }
  if (wanted === 'int' && from.kind === 'bool')
    return offer('say what each is worth', `(if ${text} then 1 else 0)`);
  if (wanted === 'int' && itemOf(from) !== undefined) return offer('count it', `count(${text})`);
  if (wanted === 'duration' && from.kind === 'int')
    return { hint: `give it a unit, as in \`${text} hours\`` };
  if (wanted === 'text') return offer('put it in a text', `"{${text}}"`);
  if (wanted === 'bool' && from.kind === 'optional') return offer('test it', `${text} != none`);
  if (wanted === 'bool' && from.kind === 'int') return offer('compare it', `${text} > 0`);
  if (wanted === 'bool' && itemOf(from) !== undefined) return offer('count it', `count(${text}) > 0`);
  if (from.kind === 'text' && wanted === 'enum' && /^"\w+"$/.test(text))
    return offer('leave off the quotes', text.slice(1, -1));
  if (itemOf(to) !== undefined && itemOf(from) === undefined)
    return { hint: `a list goes in brackets, as in \`[${text}]\`` };
  return {};
}
