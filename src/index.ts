export type { Resolver } from './compose/resolver.ts';
export type {
  Description,
  EventInfo,
  FieldInfo,
  OptionInfo,
  SlotInfo,
  ValueInfo,
} from './library/describe.ts';
export {
  checkRuleset,
  checkRulesetText,
  loadRuleset,
  loadRulesetText,
  type LoadSettings,
  type RulesetSpec,
} from './library/load.ts';
export type { OddsOptions, OddsScenario } from './library/odds.ts';
export type { Ruleset } from './library/ruleset.ts';
export { renderDiagnostic } from './load/render.ts';
export type { ExactOdds, OddsJson, SimulatedOdds } from './odds/json.ts';
export type { Curve, Progress } from './odds/odds.ts';
export { DEFAULT_LIMITS } from './program/limits.ts';
export * from './runtime.ts';
