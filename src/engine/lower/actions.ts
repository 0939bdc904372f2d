import type { Binding } from '../../program/code.ts';
import type { Instruction } from '../plan.ts';
import { apply, choose, constant, costOf, is, items, not, ONE, op, recordOf, text, TRUE } from './build.ts';
import { lower, lowerActor, member, show, type Node } from './expression.ts';
import { contains } from './operation.ts';
import { memberOf, withinBounds, type Scope } from './scope.ts';
import { trace } from './statement.ts';

/** What the rule gave, laid over the constant defaults. The keys are in the event's order, whatever the rule's. */
export function lowerArguments(event: string, given: readonly Binding[], scope: Scope): Instruction {
  const { takes } = scope.declared.event(event);
  const blank = takes.flatMap((take) => {
    const fallback = memberOf(take).default;
    return fallback !== undefined || given.some(({ name }) => name === take.name)
      ? [[take.name, fallback ?? null]]
      : [];
  });
  const members = given.map(({ name, value }) =>
    items([
      name,
      withinBounds(
        takes.find((take) => take.name === name)!,
        lower(value, scope),
      ),
    ]),
  );
  return ['record', Object.fromEntries(blank), ...members];
}

export function lowerEmit(
  { event, tried, target, args }: Node<'emit'>,
  scope: Scope,
  wanted: boolean,
): Instruction {
  return op(
    'emit',
    scope.declared.event(event).index,
    tried,
    wanted,
    lowerActor(target, scope),
    lowerArguments(event, args, scope),
  );
}

export function lowerAsk(node: Node<'ask'>, scope: Scope): Instruction {
  return scope.keep(lower(node.who, scope), (who) =>
    scope.keep(lower(node.prompt, scope), (prompt) =>
      scope.keep(lower(node.choices, scope), (choices) => {
        const nothing = node.many
          ? constant([])
          : fail('no_choices', 'there is nothing to choose from for "', prompt, '"');
        const first = node.many ? constant([]) : apply('item', choices, ONE);
        const asked = scope.keep(node.default ? lower(node.default, scope) : first, (fallback) =>
          scope.borrow(1, (slot) => ask(node, { who, prompt, choices, fallback, slot }, scope)),
        );
        return choose(is(member(choices, 'length'), 0), nothing, asked);
      }),
    ),
  );
}

interface Asking extends Readonly<Record<'who' | 'prompt' | 'choices' | 'fallback', Instruction>> {
  /** Free for a loop over the choices. */
  readonly slot: number;
}

function ask(
  { many, type }: Node<'ask'>,
  { who, prompt, choices, fallback, slot }: Asking,
  scope: Scope,
): Instruction {
  const showItem = show(slot, type, scope);
  const isStray = op('any', slot, 1, many ? fallback : op('list', fallback), not(contains(choices, slot)));
  const stray = fail(
    'bad_default',
    'the default `',
    showItem,
    '` is not among the choices for "',
    prompt,
    '"',
  );
  const shown = op('collect', slot, costOf(showItem), choices, TRUE, showItem);
  const question = recordOf({
    who,
    prompt,
    choices,
    shown,
    many: constant(many),
    default: fallback,
    type: constant(type),
  });
  const answered = scope.keep(op('ask', question), (answer) => {
    const told = op('quietly', show(answer, many ? { kind: 'list', of: type } : type, scope));
    return op(
      'do_then',
      trace('choice', { who, prompt, answer, shown: op('otherwise', told, constant('')) }),
      answer,
    );
  });
  return choose(isStray, stray, answered);
}

function fail(code: string, ...pieces: (string | Instruction)[]): Instruction {
  return apply('fail', constant(code), text(pieces));
}
