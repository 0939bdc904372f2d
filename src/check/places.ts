import type { Span } from '../../grammar/source.ts';
import { sourceOf } from '../compose/rules.ts';
import type { Expression, Place } from '../program/code.ts';
import type { Scope } from './scope.ts';
import { constant, noun } from './types.ts';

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

/** Marks the loops that an assignment reaches through, and makes sure that the code may change what it reaches. */
export function notePlace({ root }: Place, span: Span, scope: Scope): void {
  if (root.op !== 'local') {
    scope.demand('change', span, `change \`${sourceOf(span)}\``);
    return;
  }
  const variable = scope.inSlot(root.slot);
  const loop = variable?.loop;
  if (variable === undefined || loop === undefined) return;
  loop.assignedAt ??= span;
  if (loop.place !== undefined) notePlace(loop.place, span, scope);
  if (loop.fixed !== undefined) {
    const message = `\`${variable.name}\` is ${noun(variable.type)} from a list that cannot be changed this way`;
    scope.report.error(span, 'not_assignable', message, { hint: loop.fixed });
  }
}
