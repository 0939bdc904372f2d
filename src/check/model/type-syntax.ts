import type { Name, TypeSyntax } from '../../../grammar/ast.ts';
import { named } from '../../compose/report.ts';
import {
  AMOUNTS,
  BOOL,
  CREATURE,
  DICE,
  DICE_DURATION,
  DURATION,
  FILTER,
  INT,
  RATINGS,
  TAGS,
  TEXT,
  type Type,
} from '../../values/type.ts';
import { current, isResult } from './model.ts';
import type { Setting } from './scope.ts';
import { noun, optional, UNKNOWN } from './types.ts';

export const NAMED_TYPES: ReadonlyMap<string, Type> = new Map(
  Object.entries({
    int: INT,
    bool: BOOL,
    text: TEXT,
    duration: DURATION,
    dice: DICE,
    creature: CREATURE,
    filter: FILTER,
    tags: TAGS,
    amounts: AMOUNTS,
    ratings: RATINGS,
  }),
);

/** What other languages call these types. */
const HABITS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    integer: 'int',
    number: 'int',
    float: 'int',
    boolean: 'bool',
    string: 'text',
    str: 'text',
    time: 'duration',
    array: 'list of int',
    list: 'list of int',
  }),
);

export function resolveType(syntax: TypeSyntax, setting: Pick<Setting, 'model' | 'report'>): Type {
  const { model, report } = setting;
  switch (syntax.kind) {
    case 'invalid':
      return UNKNOWN;
    case 'dice_duration':
      return DICE_DURATION;
    case 'named': {
      const { text: name, span } = currentType(syntax.name, setting);
      const builtIn = NAMED_TYPES.get(name);
      if (builtIn !== undefined) return builtIn;
      if (model.enums.has(name)) {
        report.search(span, model.values(name).length);
        report.refer(span, { name, kind: 'enumeration', about: model.values(name).join(', ') });
        return { kind: 'enum', name };
      }
      if (model.records.has(name)) return { kind: 'record', name };
      const declared = [...model.enums.keys(), ...model.records.keys()].filter(
        (each) => !each.includes('.') && !isResult({ kind: 'record', name: each }),
      );
      const fix = HABITS.get(name.toLowerCase());
      const offered = named('type', [...NAMED_TYPES.keys(), ...declared]);
      report.unknown(
        span,
        name,
        `there is no type \`${name}\``,
        offered,
        fix === undefined ? undefined : { hint: `write \`${fix}\``, fix },
      );
      return UNKNOWN;
    }
    case 'list':
    case 'set':
    case 'optional':
    case 'map':
      return resolveContainer(syntax, setting);
  }
}

/** A type's name as it is now. A field's `one_of` is a type with the field's name. */
export function currentType(name: Name, setting: Pick<Setting, 'model' | 'report'>): Name {
  const { model } = setting;
  const isType = (text = ''): boolean => model.enums.has(text) || model.records.has(text);
  if (NAMED_TYPES.has(name.text) || isType(name.text)) return name;
  if (isType(model.lexicon.renamed('type', name.text))) return current('type', name, setting);
  return model.enums.has(model.lexicon.renamed('field', name.text) ?? '')
    ? current('field', name, setting)
    : name;
}

function resolveContainer(
  syntax: Extract<TypeSyntax, { of: TypeSyntax }>,
  setting: Pick<Setting, 'model' | 'report'>,
): Type {
  const of = resolveType(syntax.of, setting);
  const key = syntax.kind === 'map' ? resolveType(syntax.key, setting) : TEXT;
  if (of === UNKNOWN || key === UNKNOWN) return UNKNOWN;
  if (syntax.kind === 'optional') return optional(of);
  if (syntax.kind === 'set' && of.kind !== 'enum') {
    const hint = 'write `list of`';
    setting.report.error(
      syntax.of.span,
      'wrong_type',
      `a set holds an enumeration's values, not ${noun(of)}`,
      { hint },
    );
    return UNKNOWN;
  }
  if (syntax.kind !== 'map') return { kind: syntax.kind, of };
  if (['enum', 'text', 'int'].includes(key.kind)) return { kind: 'map', key, of };
  setting.report.error(
    syntax.key.span,
    'wrong_type',
    `a map's keys are text, whole numbers or an enumeration, not ${noun(key)}`,
  );
  return UNKNOWN;
}
