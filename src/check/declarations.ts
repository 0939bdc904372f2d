import { parseExpression, parseTemplate } from '../../grammar/parse.ts';
import type { Composition } from '../compose/compose.ts';
import type { ComposedEvent } from '../compose/events.ts';
import { keyOf, reportClash, type MergedValue } from '../compose/merge-values.ts';
import type { Origin } from '../compose/origin.ts';
import type { Located } from '../load/located.ts';
import { positionOf } from '../load/problems.ts';
import type { Formula } from '../program/code.ts';
import type { Derived, Display, EventType, Field, Option, Variable } from '../program/program.ts';
import { heldTest } from '../values/held.ts';
import { zeroValue } from '../values/read.ts';
import { BOOL, type Type, type Value } from '../values/type.ts';
import { declareValue, homeIn, memberOf, readWritten, type Context } from './declared-values.ts';
import { check, checkText } from './expressions.ts';
import { candidates, type Known } from './model.ts';
import { Scope, type Setting } from './scope.ts';
import { constant, innermost, UNKNOWN } from './types.ts';
import { homeOf, optionHome } from './vocabulary.ts';

/** Code can name anything, so everything gets its type before any code is checked. Calling this checks the code. */
export type Pending<T> = () => T;

export interface CodeContext extends Context {
  readonly ownersFor: (origin: Origin) => readonly string[];
  readonly optionValues: ReadonlyMap<string, Value>;
}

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
    const setAt = setting && positionOf(setting.keySpan);
    return {
      ...memberOf(declared),
      ...placed(option),
      id,
      value,
      ruling: declaration.ruling ?? false,
      setAt,
    };
  });
}

export function declareField(field: MergedValue, context: CodeContext): Pending<Field> {
  const { id, origin, written, declaration } = field;
  const declared = declareValue(homeOf(field), context);
  context.model.fields.set(id, declared);
  if (declaration.private && (declared.required || origin.owner === 'engine')) {
    const message = declared.required
      ? 'a private field needs a default'
      : "the name `engine` is kept for the engine's own bookkeeping";
    context.report.error(written.keySpan, 'bad_declaration', message);
  }
  return () => {
    const [must, orSay] = [keyOf(written, 'must'), keyOf(written, 'or_say')];
    const setting = settingFor(origin, 'a test of a creature', context);
    const fallback = { value: constant(`this must hold: ${must?.snippet().text}`), locals: 0 };
    return {
      ...variable(field, declared, context),
      ...placed(field),
      id,
      private: declaration.private ?? false,
      must: must && {
        test: formula(must, BOOL, '`must`', setting),
        message: orSay ? template(orSay, setting) : fallback,
      },
      display: displayOf(field, context),
    };
  };
}

export function declareDerived(
  derived: MergedValue,

  context: CodeContext,
): Pending<Omit<Derived, 'phases' | 'handlers'>> {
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
        : { value: constant(start ?? null), locals: 0 },
      hidden: declared.hidden ?? false,
      display: displayOf(derived, context),
    };
  };
}

export function declareEvent(
  event: ComposedEvent,
  context: CodeContext,
): Pending<Omit<EventType, 'phases' | 'handlers'>> {
  const { name, about, origin, span, says, internal } = event;
  const { model, report } = context;
  const written = [...event.takes, ...event.gives];
  const values = written.map((value, index): Known => {
    const isGiven = index >= event.takes.length;
    const declared = declareValue(homeIn(name)(value), context);
    const twin = isGiven ? event.takes.find((other) => other.name === value.name) : undefined;
    if (twin !== undefined)
      reportClash(
        `\`${name}\` both takes and gives \`${value.name}\``,
        twin,
        value,
        report,
        'rename one of them',
      );
    if ((isGiven ? ['refused', 'reason', 'target'] : ['target']).includes(value.name)) {
      report.error(value.written.keySpan, 'reserved_name', `every event already has \`${value.name}\``, {
        hint: 'choose another name',
      });
    }
    if (declared.required && name === 'created')
      report.error(value.written.keySpan, 'bad_declaration', 'nothing can be given to `created`');
    return isGiven && declared.required
      ? { ...declared, default: startingValue(value, declared, 'default', context) }
      : declared;
  });
  const takes = values.slice(0, event.takes.length);
  model.addEvent({ name, about, definition: span, takes, gives: values.slice(takes.length) });
  if (model.derived.has(name))
    report.error(span, 'clash', `\`${name}\` is both an event and a derived value`, {
      hint: 'rename one of them',
    });
  if (STEP_KEYS.includes(name))
    report.error(span, 'reserved_name', `\`${name}\` has a meaning of its own in a scenario's steps`, {
      hint: 'choose another name',
    });
  return () => {
    const variables = values.flatMap((declared, index) => {
      const value = written[index];
      return value
        ? {
            ...variable(value, declared, context, { name, values: values.slice(0, index) }),
            hidden: declared.hidden ?? false,
          }
        : [];
    });
    return {
      name,
      about,
      internal,
      owner: origin.owner,
      at: positionOf(span),
      says:
        says &&
        template(says.text, {
          ...settingFor(says.origin, '`says`', context),
          event: { name, values: takes },
        }),
      takes: variables.slice(0, takes.length).map(({ hidden: _, ...taken }) => taken),
      gives: variables.slice(takes.length),
    };
  };
}

const STEP_KEYS = ['repeat', 'until', 'times', 'dice', 'answers', 'expect'];

function startingValue(
  { written }: MergedValue,
  declared: Known,
  key: string,
  { model, report }: Context,
): Known['default'] {
  if (innermost(declared.type) === UNKNOWN) return null;
  const zero = zeroValue(declared.type, model.lexicon);
  if (zero !== undefined && heldTest(declared.type, declared, model.lexicon)(zero)) return zero;
  report.error(written.keySpan, 'missing_value', `\`${declared.name}\` has nothing to start from`, {
    hint: `give it a \`${key}\``,
  });
  return null;
}

function settingFor(origin: Origin, what: string, context: CodeContext): Setting {
  return {
    model: context.model,
    report: context.report,
    power: 'read',
    what,
    owners: context.ownersFor(origin),
  };
}

function variable(
  { origin, written, name }: MergedValue,
  declared: Known,
  context: CodeContext,
  event?: Setting['event'],
): Variable {
  const code = keyOf(written, 'default_from');
  const setting = { ...settingFor(origin, 'a default', context), event };
  return { ...memberOf(declared), defaultFrom: code && formula(code, declared.type, `\`${name}\``, setting) };
}

function formula(code: Located<unknown>, type: Type, wanter: string, setting: Setting): Formula {
  const { value: syntax, problems } = parseExpression(code.snippet(), setting.model.limits);
  setting.report.addAll(problems);
  const scope = new Scope(setting);
  return { value: check(syntax, problems.length > 0 ? UNKNOWN : type, wanter, scope), locals: scope.slots };
}

function template(text: Located<string>, setting: Setting): Formula {
  const { value: syntax, problems } = parseTemplate(text.snippet(), setting.model.limits);
  setting.report.addAll(problems);
  const scope = new Scope(setting);
  return { value: checkText(syntax, scope), locals: scope.slots };
}

/** A later file may restyle a value. An option's number is filled in now, as it cannot change in play. */
function displayOf(
  { contributions }: MergedValue,
  { model, report, ownersFor, optionValues }: CodeContext,
): Display | undefined {
  const styled = contributions.findLast(({ written }) => keyOf(written, 'display') !== undefined);
  const display = styled && keyOf(styled.written, 'display');
  const of = display?.get('of');
  if (styled === undefined || of === undefined || typeof of.value === 'number') return display?.value;
  const name = of.value.replace(/^target\./, '');
  const options = ownersFor(styled.origin).map((owner) =>
    optionValues.get(name.replace(/^option\./, `${owner}.`)),
  );
  const size = options.find((value) => typeof value === 'number');
  const sizes = [...model.fields.values(), ...model.derived.values()].filter(
    ({ type, hidden }) => innermost(type).kind === 'int' && !hidden,
  );
  if (size === undefined && !sizes.some(({ id }) => id === name)) {
    report.unknown(of.span, name, `there is no number called \`${name}\``, candidates('field', sizes));
  }
  return display && { ...display.value, of: size ?? name };
}
