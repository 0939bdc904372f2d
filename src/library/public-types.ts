// The types that both `houserule` and `houserule/runtime` export.
export type { Creature, Creatures, Emitted } from '../engine/engine.ts';
export type { Diagnostic } from '../program/diagnostic.ts';
export type { Limits } from '../program/limits.ts';
export type { TraceEntry } from '../program/trace.ts';
export type { Value } from '../values/type.ts';
export type { BuiltRuleset } from './built.ts';
export type { Description, EventInfo, FieldInfo, OptionInfo, SlotInfo, ValueInfo } from './describe.ts';
export type { PreparedEvent } from './prepared-event.ts';
export type { Rules } from './rules.ts';
export type {
  Answer,
  ApplyOptions,
  ChoiceRequest,
  Done,
  EventData,
  Needs,
  Outcome,
  ReadOptions,
  Request,
  RollRequest,
  RulesetTypes,
} from './types.ts';
