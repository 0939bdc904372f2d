import { statementsIn } from '../check/walk.ts';
import type { Statement } from '../program/code.ts';
import type { Program } from '../program/program.ts';

/**
 * The rules that a player need not read first: those that only set a creature up, keep private notes and timers
 * straight, or call on a shared procedure to turn an event away.
 */
export function bookkeepingRules({ events, derived, fields, routines }: Program): Set<string> {
  const privateFields = new Set(fields.filter((field) => field.private).map(({ id }) => id));
  const guards = new Set(
    routines.filter(({ body }) => statementsIn(body).every(turnsAway)).map(({ name }) => name),
  );
  const keepsBooks = (statement: Statement): boolean => {
    if (statement.op === 'set')
      return statement.place.root.op === 'field' && privateFields.has(statement.place.root.id);
    return statement.op === 'perform' ? guards.has(statement.routine) : statement.op === 'cancel';
  };
  const handlers = [...events, ...derived].flatMap(({ name, handlers: all }) =>
    all.map(({ rule, body }) => ({
      rule,
      isMinor: name === 'created' || (body.length > 0 && body.every(keepsBooks)),
    })),
  );
  const major = new Set(handlers.filter(({ isMinor }) => !isMinor).map(({ rule }) => rule));
  return new Set(handlers.map(({ rule }) => rule).filter((rule) => !major.has(rule)));
}

function turnsAway({ op }: Statement): boolean {
  return op === 'if' || op === 'refuse' || op === 'stop';
}
