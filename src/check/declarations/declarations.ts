import type { Composition } from '../../compose/compose.ts';
import { keyOf, type MergedValue } from '../../compose/merge-values.ts';
import type { ComposedField } from '../../compose/musts.ts';
import { named } from '../../compose/report.ts';
import { positionOf } from '../../load/diagnostics.ts';
import type { Derived, Field, Option } from '../../program/program.ts';
import { BOOL, type Member } from '../../values/type.ts';
import { Builder } from '../model/builder.ts';
import { formulaOf } from '../model/costs.ts';
import { UNKNOWN } from '../model/types.ts';
import { declareValue, memberOf, readWritten, type Context } from './declared-values.ts';
import { displayOf } from './display.ts';
import {
  formula,
  settingFor,
  startingValue,
  template,
  variable,
  type CodeContext,
  type Pending,
} from './formulas.ts';
import { homeOf, optionHome } from './vocabulary.ts';

const placed = ({ origin, written }: MergedValue): Pick<Field, 'owner' | 'at'> => ({
  owner: origin.owner,
  at: positionOf(written.keySpan),
});

export function declareOptions({ options }: Composition, context: Context): Option[] {
  return options.map((option) => {
    const declared = declareValue(optionHome(option), context);
    const { id, setting, written, declaration } = option;
    context.model.options.set(id, declared);
    if (declared.required && setting === undefined && declared.type !== UNKNOWN) {
      context.report.error(written.keySpan, 'missing_value', `the option \`${id}\` has no value`, {
        hint: `give it a \`default\`, or write \`set: { ${id}: ... }\``,
      });
    }
    const given = setting && readWritten(setting, { ...declared, name: id }, context);
    const value = given === undefined ? (declared.default ?? null) : given;
    context.model.optionValues.set(id, value);
    const setAt = setting && positionOf(setting.keySpan);
    return {
      id,
      ...memberOf(declared),
      ...placed(option),
      value,
      ruling: declaration.ruling ?? false,
      says: sentencesOf(option, declared, context),
      setAt,
    };
  });
}

function sentencesOf({ written, name }: MergedValue, { type }: Member, context: Context): Option['says'] {
  const says = keyOf(written, 'says');
  if (says === undefined || type === UNKNOWN) return undefined;
  const values =
    type.kind === 'enum' ? context.model.values(type.name) : type.kind === 'bool' ? [true, false] : [];
  if (values.length === 0) {
    const message = `\`${name}\` has no list of values to say something for`;
    context.report.error(says.keySpan, 'bad_declaration', message, { hint: "quote it in a rule's sentence" });
    return undefined;
  }
  return says.entries().flatMap(([key, { value: sentence, keySpan }]) => {
    const value = values.find((each) => String(each) === key);
    if (value === undefined)
      context.report.unknown(
        keySpan,
        key,
        `\`${name}\` has no value \`${key}\``,
        named('value', values.map(String)),
      );
    return value === undefined ? [] : { value, sentence };
  });
}

export function declareField(field: ComposedField, context: CodeContext): Pending<Field> {
  const { id, origin, written, declaration } = field;
  const declared = declareValue(homeOf(field), context);
  context.model.fields.set(id, declared);
  if (declaration.private && (declared.required || origin.owner === 'engine')) {
    const message = declared.required
      ? 'a private field needs a default'
      : "the name `engine` is kept for the engine's own bookkeeping";
    context.report.error(written.keySpan, 'bad_declaration', message, {
      hint: declared.required ? 'add `default:`, with the value that it starts from' : undefined,
    });
  }
  return () => {
    const { tested, worded } = field;
    const [must, orSay] = [keyOf(tested.written, 'must'), keyOf(worded.written, 'or_say')];
    const what = 'a test of a creature';
    return {
      id,
      ...variable(field, declared, context),
      ...placed(field),
      private: declaration.private ?? false,
      must: must && {
        test: formula(must, BOOL, '`must`', settingFor(tested.origin, what, context)),
        source: must.snippet().text,
        message: orSay && template(orSay, settingFor(worded.origin, what, context)),
        ...(keyOf(tested.written, 'advisory')?.value && { advisory: true }),
      },
      display: displayOf(field, declared.type, context),
    };
  };
}

export function declareDerived(
  derived: MergedValue,
  context: CodeContext,
): Pending<Omit<Derived, 'phases' | 'handlers' | 'cost'>> {
  const { name, origin, written } = derived;
  const declared = declareValue(homeOf(derived), context);
  context.model.derived.set(name, declared);
  return () => {
    const from = keyOf(written, 'from');
    const start = declared.default ?? (from ? null : startingValue(derived, declared, 'from', context));
    return {
      ...memberOf(declared),
      ...placed(derived),
      from: from
        ? formula(from, declared.type, `\`${name}\``, settingFor(origin, 'a derived value', context))
        : formulaOf(new Builder(placed(derived).at).constant(start ?? null, declared.type), 0),
      hidden: declared.hidden ?? false,
      display: displayOf(derived, declared.type, context),
    };
  };
}
