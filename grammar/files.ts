/** The shapes of Houserule's YAML files. The JSON Schemas beside this file say the same to Ajv and editors. */

/** An expression. YAML may have read it as a number or a boolean. */
type Code = string | number | boolean;

/** What something was called in earlier editions. */
export type FormerNames = string | string[];

/** Each is a name, or `{ name: { was: ... } }`. */
export type EnumerationValues = (string | Record<string, { was?: FormerNames }>)[];

export interface ValueDeclaration {
  was?: FormerNames;
  type?: string;
  one_of?: EnumerationValues;
  /** Values for an enumeration that another file declares. */
  adds?: EnumerationValues;
  min?: number;
  max?: number;
  default?: unknown;
  default_from?: Code;
  about?: string;
  label?: string;
  /** Options only. */
  ruling?: boolean;
  says?: Record<string, string>;
  /** Fields only. */
  private?: boolean;
  must?: Code;
  or_say?: string;
  advisory?: boolean;
  /** Fields and derived values. */
  display?: { as: 'bar' | 'boxes' | 'badge' | 'number'; of?: string | number };
  /** Derived values and an event's `gives`. */
  hidden?: boolean;
  /** Derived values only. */
  from?: Code;
  phases?: PhaseDeclarations;
}

/** `name: int` is short for `name: { type: int }`. */
export type ValueDeclarations = Record<string, string | ValueDeclaration>;

/** New phases, each with its place among the others. One with only `was` stands where it is listed. */
export type AddedPhases = Record<string, { before?: string; after?: string; was?: FormerNames }>;

export type PhaseDeclarations = (string | AddedPhases)[] | AddedPhases;

export interface DigestDeclaration {
  each?: string;
  report?: Record<string, string>;
}

export interface EventDeclaration {
  was?: FormerNames;
  about?: string;
  says?: string;
  internal?: boolean;
  routine?: boolean;
  targets?: string;
  digest?: DigestDeclaration[];
  caveats?: string[];
  takes?: ValueDeclarations;
  gives?: ValueDeclarations;
  phases?: PhaseDeclarations;
}

interface TagDeclarations {
  types?: string[];
  traits?: string[];
  groups?: Record<string, string[]>;
  aliases?: Record<string, string>;
}

export interface TableDeclaration {
  was?: FormerNames;
  title?: string;
  about?: string;
  roll?: string;
  key?: string;
  key_label?: string;
  label?: string;
  type?: string;
  columns?: ValueDeclarations;
  rows: Record<string, unknown>;
}

interface SectionDeclaration {
  title?: string;
  about?: string;
  holds?: string[];
}

interface UnitDeclaration {
  was?: FormerNames;
  length?: string;
  every?: string;
  plural?: string;
}

/** What every kind of rules file may hold. */
export interface Declarations {
  format?: number;
  title?: string;
  about?: string;
  version?: string | number;
  authors?: string[];
  license?: string;
  credits?: string;
  gaps?: string[];
  include?: string[];
  /** Names that are renamed here when another file declares them. */
  gives_way?: string[];
  /** What this file, or its slot, was called. */
  was?: FormerNames;
  /** What saved creatures are to drop. */
  retired?: string[];
  words?: Record<string, string>;
  /** A plain list is short for `types`. */
  tags?: string[] | TagDeclarations;
  units?: Record<string, UnitDeclaration>;
  /** How often one die may explode. */
  explosions?: number;
  enums?: Record<
    string,
    EnumerationValues | { was?: FormerNames; one_of?: EnumerationValues; adds?: EnumerationValues }
  >;
  records?: Record<string, ValueDeclarations>;
  options?: Record<string, ValueDeclaration>;
  fields?: ValueDeclarations;
  derived?: Record<string, ValueDeclaration>;
  /** `null` is an event written with nothing after its colon. */
  events?: Record<string, EventDeclaration | null>;
  tables?: Record<string, TableDeclaration>;
  order?: Record<string, string[]>;
  rules?: string;
  sections?: Record<string, SectionDeclaration>;
  examples?: ScenarioFile[];
}

export interface ModuleFile extends Declarations {
  module: string;
  slot: string;
  needs?: string[];
}

/** Declarations and rules that several modules `include`. It fills no slot. */
export interface CommonFile extends Declarations {
  common: string;
  needs?: string[];
}

export interface Changes {
  /** `null` and `none` both empty a slot. */
  use?: Record<string, string | null>;
  set?: Record<string, unknown>;
  remove?: string[];
}

export interface VariantFile extends Declarations, Changes {
  variant: string;
  /** The ruleset that it changes when it is used alone. */
  base?: string;
}

export interface RulesetFile extends Declarations, Changes {
  name?: string;
  extends?: string;
  /** Options and rules that this game's own text states, so that they are no rulings here. */
  stated?: string[];
  /** Where this game's own text has each rule, by the rule's id. */
  cites?: Record<string, string>;
  variants?: string[];
}

export type RulesFile = ModuleFile | CommonFile | VariantFile | RulesetFile;

/** A bare event name, or a map: one event or `repeat`, with the keys that go with it. */
export type StepDeclaration = string | Record<string, unknown>;

export interface ScenarioFile extends Changes {
  format?: number;
  name?: string;
  about?: string;
  /** Whether the handout prints it, when it is one of a file's `examples`. */
  for_players?: boolean;
  ruleset?: string | RulesetFile;
  variants?: string[];
  seed?: number;
  /** A file with a `creatures:` map, from which creatures may be taken by name. */
  bestiary?: string;
  creatures?: Record<string, unknown>;
  steps?: StepDeclaration[];
  report?: Code[] | Record<string, Code>;
  expect?: Record<string, unknown>;
  expect_odds?: Record<string, Record<string, string | number>>;
  tolerance?: number | string;
  policy?: Record<string, unknown>;
  /** What `odds` and `compare` ask of a scenario whose steps are a log. */
  question?: {
    next?: StepDeclaration;
    afterwards?: StepDeclaration[];
    keep_dice?: boolean;
    against?: string;
    sweep?: string;
    heading?: { report: string; outcome: string };
  };
  playground?: {
    in_play?: boolean;
    own_dice?: boolean;
    removed_steps?: number;
    gone?: string[];
    turn_order?: string[];
  };
}

export interface CreaturesFile {
  format?: number;
  creatures: Record<string, unknown>;
}
