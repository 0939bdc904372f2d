import type { EventType, Variable } from '../program/program.ts';
import { inSeconds } from '../values/duration.ts';
import { zeroValue } from '../values/read.ts';
import type { Fields, Value } from '../values/type.ts';
import { compile } from './expression.ts';
import type { Code } from './frame.ts';
import { fixed } from './operations.ts';
import type { Rulebook } from './rulebook.ts';
import { costOf, Scope } from './scope.ts';
import { canFire, compileStage, costOfHandlers, engineStage, type Stage } from './stage.ts';
import { countEvent, passTime } from './timers.ts';

export interface EventPlan {
  readonly type: EventType;
  readonly scope: Scope;
  /** A new frame's slots. Those of `computed` are undefined until they are given or worked out. */
  readonly slots: readonly Value[];
  readonly computed: readonly { readonly slot: number; readonly variable: Variable; readonly code: Code }[];
  /** The parameters' constant defaults. */
  readonly defaults: Fields;
  /** The result, at its defaults. */
  readonly result: Fields;
  readonly results: readonly { readonly name: string; readonly slot: number }[];
  readonly stages: readonly Stage[];
  /** `stages`, with the rules that cannot fire, so that a trace can say why they did not. */
  readonly allStages: readonly Stage[];
  readonly cost: number;
}

/** What a value is when none is given, unless that must be worked out or there is no default. */
export function defaultOf(variable: Variable): Value | undefined {
  if (variable.defaultFrom) return undefined;
  return variable.default ?? (variable.type.kind === 'optional' ? null : undefined);
}

export function planEvent(type: EventType, book: Rulebook): EventPlan {
  const { takes, gives, handlers } = type;
  const values = [...takes, ...gives];
  const formulas = values.map(({ defaultFrom }) => defaultFrom);
  const scope = new Scope(book, [...handlers, ...formulas, type.says], values);
  const allStages = withTime(
    type,
    handlers.map((handler) => compileStage(handler, scope)),
    scope,
  );
  const shown = gives.filter(({ hidden }) => !hidden);
  return {
    type,
    scope,
    computed: values.flatMap((variable, slot) =>
      variable.defaultFrom ? { slot, variable, code: compile(variable.defaultFrom.value, scope) } : [],
    ),
    slots: [...(values.map(defaultOf) as Value[]), ...scope.blankSlots().slice(values.length)],
    defaults: Object.fromEntries(
      takes.flatMap((take) => (defaultOf(take) === undefined ? [] : [[take.name, defaultOf(take)!]])),
    ),
    result: Object.fromEntries([
      ...shown.map(
        (give) => [give.name, defaultOf(give) ?? zeroValue(give.type, book.lexicon) ?? null] as const,
      ),
      ['refused', false],
    ]),
    results: shown.map((give) => ({ name: give.name, slot: values.indexOf(give) })),
    stages: allStages.filter(canFire),
    allStages,
    cost: 4 + costOfHandlers(handlers) + costOf([formulas, values.map(({ name }) => name)]),
  };
}

/** Puts the engine's own work with timers among the rules. */
function withTime({ name, phases, handlers }: EventType, stages: Stage[], scope: Scope): Stage[] {
  const live = scope.values.length;
  if (name === 'wait') {
    const slot = scope.slotOf({ op: 'event', name: 'for' });
    const early = phases.slice(0, phases.indexOf('pass') + 1);
    const at = handlers.findLastIndex(({ phase }) => early.includes(phase!)) + 1;
    stages.splice(
      at,
      0,
      engineStage((frame) => passTime(frame, live, inSeconds(fixed(frame, frame.slots[slot] as string)))),
    );
  }
  const units = scope.book.program.units.filter(({ every }) => every === name);
  if (units.length > 0) stages.unshift(engineStage((frame) => countEvent(frame, live, units)));
  return stages;
}
