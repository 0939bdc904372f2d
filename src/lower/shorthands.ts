import type { Expression, StatementOf } from '../program/code.ts';
import type { Derived } from '../program/program.ts';
import { expressionsIn, mapExpression } from '../program/visit.ts';
import type { Value } from '../values/type.ts';
import { constant, constantOf, isAtHand, joined } from './fold.ts';
import { hasBounds } from './guard.ts';
import { isInert } from './inert.ts';

/** In nodes. */
const LONGEST_SHORTHAND = 20;
/** In steps. A value is looked into at each of its uses, so a long one is left alone. */
const COSTLIEST_TRIED = 8;

/**
 * What a question about a derived value comes to, if that is a short test of the creature's own fields, such as
 * `target.life == dead`. `lowered` gives a derived value with its code lowered.
 */
export function spelledOut(node: Expression, lowered: (name: string) => Derived): Expression | undefined {
  const [read, item] = node.op === 'apply' && node.operation === 'contains' ? node.args : [node];
  if (read?.op !== 'derived' || !isAtHand(read.of)) return undefined;
  const derived = lowered(read.name);
  if (derived.cost > COSTLIEST_TRIED) return undefined;
  const formula = item ? membership(derived, item, node) : valueOf(derived);
  const isShort = formula && isInert(formula) && expressionsIn([formula]).length <= LONGEST_SHORTHAND;
  return isShort ? { ...asIfOn(read.of, formula), type: node.type } : undefined;
}

function valueOf(derived: Derived): Expression | undefined {
  if (hasBounds(derived)) return undefined;
  return switchedOn(derived.from.value, derived, ({ value }) => constantOf(value) === true || undefined);
}

function membership(derived: Derived, item: Expression, test: Expression): Expression | undefined {
  const isIn = (list: Expression | undefined): boolean | undefined =>
    list?.op === 'value' ? (list.value as readonly Value[]).includes(constantOf(item)!) : undefined;
  const isInAtFirst = item.op === 'value' && item.type.kind === 'enum' ? isIn(derived.from.value) : undefined;
  if (isInAtFirst === undefined) return undefined;
  return switchedOn(constant(test, isInAtFirst), derived, ({ added }) => isIn(added));
}

/**
 * A test that rules can only make true holds if it does at first, or if one of those rules fires. `switchesOn` says
 * whether an assignment to the value makes it true or leaves it be, and gives nothing if it may do anything else.
 */
function switchedOn(
  atFirst: Expression,
  { handlers }: Derived,
  switchesOn: (assignment: StatementOf<'set'>) => boolean | undefined,
): Expression | undefined {
  const ways = constantOf(atFirst) === false ? [] : [atFirst];
  for (const { conditions, body } of handlers) {
    const tests = conditions.map(({ test }) => test);
    const effects = body.map((line) =>
      line.op === 'set' && line.place.op === 'local' ? switchesOn(line) : undefined,
    );
    if (effects.includes(undefined) || !tests.every(looksOnlyAtCreature)) return undefined;
    if (effects.includes(true)) ways.push(joined('and', tests) ?? constant(atFirst, true));
  }
  return joined('or', ways) ?? atFirst;
}

function looksOnlyAtCreature(test: Expression): boolean {
  return isInert(test) && expressionsIn([test]).every(({ op }) => op !== 'local');
}

function asIfOn(creature: Expression, node: Expression): Expression {
  return node.op === 'target' ? creature : mapExpression(node, (child) => asIfOn(creature, child));
}
