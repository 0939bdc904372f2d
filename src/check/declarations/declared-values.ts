import { parseType } from '../../../grammar/parse.ts';
import type { Span } from '../../../grammar/source.ts';
import { keyOf, type MergedValue } from '../../compose/merge-values.ts';
import { givesWay } from '../../compose/origin.ts';
import { asWritten } from '../../load/as-written.ts';
import type { Located } from '../../load/located.ts';
import { parsedOnce } from '../../load/parsed.ts';
import { placeInSource } from '../../load/diagnostics.ts';
import { sizeOf } from '../../values/data.ts';
import type { DataDiagnostic } from '../../values/diagnostic.ts';
import { readValue } from '../../values/read.ts';
import type { Member, Type, Value } from '../../values/type.ts';
import type { Known } from '../model/model.ts';
import type { Setting } from '../model/scope.ts';
import { resolveType } from '../model/type-syntax.ts';
import { innermost, noun, UNKNOWN } from '../model/types.ts';
import type { Home } from './enums.ts';

export type Context = Pick<Setting, 'model' | 'report'>;

export function writtenType(written: Located<string>, context: Context): Type {
  const { value, diagnostics } = parsedOnce(written, parseType, context.model.limits);
  context.report.addAll(diagnostics);
  return resolveType(value, context);
}

/** Reads a value from a file, and reports its mistakes there. */
export function readWritten(
  written: Located<unknown>,
  member: Member,
  { model, report }: Context,
): Value | undefined {
  if (member.type === UNKNOWN) return undefined;
  const diagnostics: DataDiagnostic[] = [];
  const value = readValue(asWritten(written, member.type, model.lexicon), member, model.lexicon, diagnostics);
  report.spend(written.span, sizeOf(value));
  for (const diagnostic of diagnostics) report.add(placeInSource(diagnostic, written));
  return value;
}

export function declaredType({ value, enumeration }: Home, context: Context): Type {
  const { written, declaration, name } = value;
  const type = keyOf(written, 'type');
  if (declaration.one_of !== undefined) {
    if (type !== undefined)
      blame(type.keySpan, `\`${name}\` has both a \`type\` and \`one_of\``, 'keep one of them', context);
    return { kind: 'enum', name: enumeration };
  }
  if (type !== undefined) return writtenType(type, context);
  if (!written.damaged) {
    const guess =
      { number: 'int', boolean: 'bool', string: 'text' }[typeof declaration.default as string] ?? 'int';
    blame(
      written.keySpan,
      `\`${name}\` has no type`,
      `add \`type: ${guess}\`, or list its values under \`one_of\``,
      context,
    );
  }
  return UNKNOWN;
}

/** A value's type, bounds and default: all but the code that goes with it. */
export function declareValue(home: Home, context: Context, type = declaredType(home, context)): Known {
  const { id, name, about, label, origin, written, declaration } = home.value;
  const { min, max, hidden } = declaration;
  const bound = keyOf(written, 'min') ?? keyOf(written, 'max');
  const isNumeric = ['int', 'dice'].includes(innermost(type).kind) || type === UNKNOWN;
  if (bound !== undefined && !isNumeric) {
    blame(bound.keySpan, `\`${name}\` is ${noun(type)}, and only numbers have bounds`, undefined, context);
  } else if (bound !== undefined && (min ?? -Infinity) > (max ?? Infinity)) {
    blame(bound.keySpan, `\`${name}\` has a \`min\` above its \`max\``, undefined, context);
  }
  const [given, formula] = [keyOf(written, 'default'), keyOf(written, 'default_from')];
  if (given !== undefined && formula !== undefined) {
    blame(
      formula.keySpan,
      `\`${name}\` has both a \`default\` and \`default_from\``,
      'keep one of them',
      context,
    );
  }
  const member = { name, type, min, max, about, label };
  const implied = type.kind === 'optional' && formula === undefined ? null : undefined;
  return {
    id,
    hidden,
    givesWay: givesWay(origin, `${origin.owner}.${name}`),
    default: given === undefined ? implied : readWritten(given, member, context),
    definition: written.keySpan,
    required: given === undefined && formula === undefined && implied === undefined && !written.damaged,
    ...member,
  };
}

/** What a program keeps of a declared value. */
export function memberOf({ name, type, min, max, default: given, about, label }: Known): Member {
  return { name, type, min, max, default: given, about, label };
}

export function homeIn(holder: string): (value: MergedValue) => Home {
  return (value) => ({ value, enumeration: `${holder}.${value.name}` });
}

function blame(span: Span, message: string, hint: string | undefined, { report }: Context): void {
  report.error(span, 'bad_declaration', message, { hint });
}
