import type { Binding, Expression, Loop, Place, Statement } from './code.ts';

type Parts = readonly (Expression | undefined)[];

const valuesOf = (bindings: readonly Binding[]): Parts => bindings.map(({ value }) => value);
const partsOfLoop = ({ source, filter, key }: Loop): Parts => [source, filter, key];

/** What a place evaluates to find itself. The value that it holds is not among them. */
function partsOfPlace({ root, path }: Place): Parts {
  return [root.op === 'field' ? root.of : undefined, ...path];
}

function partsOf(code: Expression): Parts {
  switch (code.op) {
    case 'field':
    case 'derived':
    case 'member':
    case 'show':
    case 'at_start':
    case 'roll':
      return [code.of];
    case 'apply':
    case 'call':
      return code.args;
    case 'and':
    case 'or':
    case 'otherwise':
      return [code.left, code.right];
    case 'if':
      return [code.test, code.yes, code.no];
    case 'chain':
      return [code.of, code.next];
    case 'list':
      return code.items;
    case 'record':
      return valuesOf(code.members);
    case 'gather':
      return [...partsOfLoop(code.loop), code.value];
    case 'text':
      return code.pieces.filter((piece) => typeof piece !== 'string');
    case 'row':
      return [code.key];
    case 'ask':
      return [code.who, code.prompt, code.choices, code.default];
    case 'emit':
      return [code.target, ...valuesOf(code.args)];
    default:
      return [];
  }
}

/** The expressions that a statement holds directly. */
export function partsOfStatement(statement: Statement): Parts {
  switch (statement.op) {
    case 'set':
      return [...partsOfPlace(statement.place), statement.value];
    case 'if':
      return [statement.test];
    case 'for':
      return partsOfLoop(statement.loop);
    case 'do':
    case 'return':
      return [statement.value];
    case 'perform':
      return statement.args;
    case 'after':
      return [statement.delay, statement.target, ...valuesOf(statement.args)];
    case 'cancel':
      return [statement.target, ...valuesOf(statement.args)];
    case 'stop':
      return [];
    default:
      return [statement.text];
  }
}

/** These expressions, and all within them. */
export function expressionsIn(roots: Parts): Expression[] {
  const all = roots.filter((root) => root !== undefined);
  for (const code of all) for (const part of partsOf(code)) if (part !== undefined) all.push(part);
  return all;
}

/** These statements, and all within them. */
export function statementsIn(body: readonly Statement[]): Statement[] {
  const all = [...body];
  for (const statement of all) {
    if (statement.op === 'if' || statement.op === 'for') for (const inner of statement.body) all.push(inner);
    if (statement.op === 'if') for (const inner of statement.otherwise) all.push(inner);
  }
  return all;
}
