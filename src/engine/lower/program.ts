import type { Formula } from '../../program/code.ts';
import type { Field, Routine } from '../../program/program.ts';
import { indexVocabulary } from '../../values/vocabulary.ts';
import type { Book, FieldPlan, Instruction, Plan } from '../plan.ts';
import { choose, items, NONE, op, struct } from './build.ts';
import { derivedRoutine } from './derived.ts';
import { isLaidOver, lowerEvent } from './event.ts';
import { lower } from './expression.ts';
import { memberOf, Scope, type Declarations } from './scope.ts';
import { optionRoutine, tableRoutine } from './shared.ts';
import { lowerBlock } from './statement.ts';

/** Does all that can be done before play, so that the runtime is small and quick. */
export function lowerProgram(declared: Declarations): Plan {
  const { program } = declared;
  const { fields, derived, routines, events } = program;
  const publicNames = fields.filter((field) => !field.private).map(({ name }) => name);
  const starters = declared.event('created').handlers.map(({ rule }) => declared.rule(rule).starter);
  const book = struct<Book>(
    {
      derived: derived.map((each, routine) => ({ member: memberOf(each), hidden: each.hidden, routine })),
      names: [...publicNames, ...derived.map(({ name }) => name)],
      keys: [...new Set([...publicNames, ...fields.flatMap((field) => storeOf(field) ?? []), '_engine'])],
      starters: [...new Set(starters)],
    },
    {
      fields: items(fields.map((field) => lowerField(field, declared))),
      routines: items([
        ...derived.map((each) => derivedRoutine(each, declared)),
        ...routines.map((each) => lowerRoutine(each, declared)),
        ...program.tables.map((each) => tableRoutine(each, declared)),
        ...declared.largeOptions.map((each) => optionRoutine(each, declared)),
      ]),
      events: items(events.map((event) => lowerEvent(event, declared))),
    },
  );
  return { index: indexVocabulary(program), book };
}

export function lowerFormula(formula: Formula, declared: Declarations): Instruction {
  const scope = new Scope(declared, [formula, { locals: 1 }]);
  return scope.toRoutine(lower(formula.value, scope));
}

function storeOf(field: Field): string | null {
  return field.private ? `_${field.owner}` : null;
}

function lowerField(field: Field, declared: Declarations): Instruction {
  const { id, type, defaultFrom, must } = field;
  const scope = new Scope(declared, [must?.test, must?.message]);
  return struct<FieldPlan>(
    { member: memberOf(field), id, store: storeOf(field), laid: isLaidOver(type) },
    {
      compute: defaultFrom ? lowerFormula(defaultFrom, declared) : null,
      must: must
        ? scope.toRoutine(choose(lower(must.test.value, scope), NONE, lower(must.message.value, scope)))
        : null,
    },
  );
}

/** A function's body gives its value, and a procedure's gives a signal. */
function lowerRoutine(routine: Routine, declared: Declarations): Instruction {
  const scope = new Scope(declared, [routine]);
  const { body } = routine;
  const [only] = body;
  if (only?.op === 'return' && only.value) return scope.toRoutine(lower(only.value, scope));
  const code = lowerBlock(body, scope);
  return scope.toRoutine(givesValue(body) ? op('do_then', code, op('returned')) : op('body', null, code));
}

function givesValue(statements: Routine['body']): boolean {
  return statements.some((each) => {
    if (each.op === 'if') return givesValue(each.body) || givesValue(each.otherwise);
    return each.op === 'for' ? givesValue(each.body) : each.op === 'return' && each.value !== undefined;
  });
}
