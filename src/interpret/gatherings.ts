import { ARRANGEMENTS, arrangementFor } from '../play/arrangements.ts';
import { chargeFor, passes, whole } from '../play/charges.ts';
import type { ExpressionOf, Gathering } from '../program/code.ts';
import type { Value } from '../values/type.ts';
import { type Compile, type Evaluate, type Frame, operandOf, read, type Scope } from './frame.ts';

type List = readonly Value[];

/** A gathering's own code. */
interface Pass {
  /** Where the loop's variable is. */
  readonly slot: number;
  readonly filter: Evaluate | undefined;
  readonly value: Evaluate;
}

type Gather = (frame: Frame, items: List, pass: Pass) => Value;

export function gathering(
  { into, loop, value }: ExpressionOf<'gather'>,
  compile: Compile,
  scope: Scope,
): Evaluate {
  const source = operandOf(compile(loop.source) as Evaluate<List>);
  const slot = scope.firstLocal + loop.variable.slot;
  const pass = { slot, filter: loop.filter && compile(loop.filter), value: compile(value) };
  const gather = GATHERINGS[into];
  const { cost } = loop;
  if (!loop.key) return (frame) => gather(frame, passes(frame.run, cost, read(frame, source)), pass);

  const key = compile(loop.key);
  const arrange = ARRANGEMENTS[arrangementFor(into)];
  const afterArranging = { slot, filter: undefined, value: pass.value };
  return (frame) => {
    const items = passes(frame.run, cost, read(frame, source));
    // Keeping an item has bound it.
    const arranged = arrange(
      frame.run,
      items,
      () => key(frame),
      (item) => keeps(frame, pass, item),
    );
    return gather(frame, arranged, afterArranging);
  };
}

/** Binds the loop's variable to the item, and says whether the loop's `if` holds of it. */
function keeps(frame: Frame, { slot, filter }: Pass, item: Value): boolean {
  frame.slots[slot] = item;
  return !filter || filter(frame) === true;
}

const first: Gather = (frame, items, pass) => {
  for (const item of items) if (keeps(frame, pass, item)) return pass.value(frame);
  return null;
};

const sum: Gather = (frame, items, pass) => {
  let total = 0;
  for (const item of items)
    if (keeps(frame, pass, item)) total = whole(frame.run, total + (pass.value(frame) as number));
  return total;
};

const GATHERINGS: Readonly<Record<Gathering, Gather>> = {
  list(frame, items, pass) {
    const values: Value[] = [];
    for (const item of items) if (keeps(frame, pass, item)) values.push(pass.value(frame));
    return chargeFor(frame.run, values);
  },
  map(frame, items, pass) {
    const entries: [string, Value][] = [];
    for (const item of items) if (keeps(frame, pass, item)) entries.push([item as string, pass.value(frame)]);
    return Object.fromEntries(chargeFor(frame.run, entries));
  },
  any(frame, items, pass) {
    for (const item of items) if (keeps(frame, pass, item) && pass.value(frame)) return true;
    return false;
  },
  all(frame, items, pass) {
    for (const item of items) if (keeps(frame, pass, item) && !pass.value(frame)) return false;
    return true;
  },
  sum,
  // Lowering has made its value 1.
  count: sum,
  first,
  // Arranging has left only the one item.
  min: first,
  max: first,
};
