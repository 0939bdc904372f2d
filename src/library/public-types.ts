// The types that both `houserule` and `houserule/runtime` export.
export type { Creature, Creatures, Emitted, PendingTimer } from '../engine/engine.ts';
export type { Diagnostic } from '../program/diagnostic.ts';
export type { Limits } from '../program/limits.ts';
export type { Reason, TraceEntry } from '../program/trace.ts';
export type { Value } from '../values/type.ts';
export type { BuiltRuleset } from './built.ts';
export type { PreparedEvent, Rules } from './rules.ts';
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
