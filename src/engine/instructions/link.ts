import { isList } from '../../values/data.ts';
import { ACCESS } from './access.ts';
import { CONTROL } from './control.ts';
import { EVENTS } from './events.ts';
import { OPERATIONS } from './operations.ts';
import { REQUESTS } from './requests.ts';
import { SCALARS } from './scalars.ts';

/** Each instruction makes a closure from its operands. These two make the structures around the closures. */
export const INSTRUCTIONS = {
  items: (...items: unknown[]) => items,
  // Made from entries, so that like structures share one shape in V8.
  struct: (data: object, ...members: [string, unknown][]) =>
    Object.fromEntries([...Object.entries(data), ...members]),
  ...SCALARS,
  ...ACCESS,
  ...CONTROL,
  ...OPERATIONS,
  ...REQUESTS,
  ...EVENTS,
};

/** Turns an instruction into closures, once. */
export function link(operand: unknown): unknown {
  if (!isList(operand)) return operand;
  const [name, ...operands] = operand;
  const make = INSTRUCTIONS[name as keyof typeof INSTRUCTIONS] as (...linked: unknown[]) => unknown;
  return make(...operands.map(link));
}
