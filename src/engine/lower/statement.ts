import type { Statement } from '../../program/code.ts';
import { STOP } from '../frame.ts';
import type { Instruction } from '../plan.ts';
import { lowerArguments, lowerEmit } from './actions.ts';
import { apply, block, choose, constant, is, NONE, NOTHING, op, quietly, recordOf, TARGET } from './build.ts';
import { isScalar, lower, lowerActor } from './expression.ts';
import { lowerFor } from './loop.ts';
import { store } from './place.ts';
import type { Scope } from './scope.ts';

export function lowerBlock(statements: readonly Statement[], scope: Scope): Instruction {
  return block(statements.map((statement) => lowerStatement(statement, scope)));
}

/** Adds an entry to the trace, if there is one. */
export function trace(kind: string, members: Readonly<Record<string, Instruction>> = {}): Instruction {
  return op('trace', recordOf({ kind: constant(kind), ...members }));
}

function lowerStatement(node: Statement, scope: Scope): Instruction {
  switch (node.op) {
    case 'set': {
      const { place, value, added } = node;
      const set = store(place, lower(value, scope), scope, !isScalar(value));
      const explains =
        scope.explaining && added && place.root.op === 'local' && scope.slotOf(place.root) === 0;
      return explains ? block([trace('added', { added: quietly(lower(added, scope)) }), set]) : set;
    }
    case 'if':
      return choose(lower(node.test, scope), lowerBlock(node.body, scope), lowerBlock(node.otherwise, scope));
    case 'for':
      return lowerFor(node, scope);
    case 'do':
      if (node.value.op === 'emit' && !node.value.tried) return lowerEmit(node.value, scope, false);
      return op('do_then', lower(node.value, scope), NOTHING);
    case 'perform':
      return op(
        'call',
        scope.declared.routine(node.routine).index,
        TARGET,
        ...node.args.map((arg) => lower(arg, scope)),
      );
    case 'stop':
      return op('do_then', trace('stop'), constant(STOP));
    case 'return':
      return op('return', node.value ? lower(node.value, scope) : NONE);
    case 'note': {
      const note = scope.keep(quietly(lower(node.text, scope)), (text) =>
        choose(is(text, null), NOTHING, trace('note', { text })),
      );
      return op('when', op('tracing'), note);
    }
    case 'warn':
    case 'refuse':
      return scope.keep(lower(node.text, scope), (text) =>
        block([
          trace(node.op === 'warn' ? 'warning' : 'refusal', { text }),
          op(node.op as 'warn' | 'refuse', text),
        ]),
      );
    case 'after': {
      const args = apply('copy', lowerArguments(node.event, node.args, scope));
      return op('after', node.event, lower(node.delay, scope), lowerActor(node.target, scope), args);
    }
    case 'cancel': {
      const args = recordOf(
        Object.fromEntries(node.args.map(({ name, value }) => [name, lower(value, scope)])),
      );
      return op('cancel', node.event ?? null, lowerActor(node.target, scope), args);
    }
  }
}
