import type { Expression as Syntax, Name } from '../../../grammar/ast.ts';
import type { Span } from '../../../grammar/source.ts';
import { splitId } from '../../compose/ids.ts';
import { named } from '../../compose/report.ts';
import { sourceOf } from '../../compose/rules.ts';
import { listed } from '../../load/diagnostics.ts';
import type { Expression } from '../../program/code.ts';
import { hintFor } from '../../values/advice.ts';
import {
  candidate,
  candidates,
  current,
  nearestOf,
  pick,
  type Known,
  type TableSignature,
} from '../model/model.ts';
import type { Scope } from '../model/scope.ts';
import { optional } from '../model/types.ts';

export function isWord(syntax: Syntax, text: string): boolean {
  return syntax.kind === 'word' && syntax.name.text === text;
}

function isNamespace(syntax: Syntax, name: string, scope: Scope): boolean {
  return isWord(syntax, name) && scope.setting.creatures?.has(name) !== true;
}

/** `event.x`, `option.x` and `table.x`. Gives nothing for any other member. */
export function readNamespace(
  { of, name, span }: Syntax & { kind: 'member' },
  scope: Scope,
): Expression | undefined {
  if (isNamespace(of, 'event', scope)) return readEventValue(name, of.span, scope);
  if (isNamespace(of, 'option', scope)) return readOption(name, scope.setting.owners, scope);
  const owner =
    of.kind === 'member' && isNamespace(of.of, 'option', scope) && ownerNamed(of.name, name, scope);
  if (owner) return readOption(name, [owner], scope, { ...span, start: of.name.span.start });
  if (isNamespace(of, 'table', scope)) {
    if (findTable(name, scope) === undefined) return scope.make.invalid();
    const hint = `look a row up with \`table.${name.text}[key]\`, or \`roll table.${name.text}\``;
    scope.report.error(span, 'incomplete_name', 'a table is not a value by itself', { hint });
    return scope.make.invalid();
  }
  return undefined;
}

function readEventValue(name: Name, span: Span, scope: Scope): Expression {
  const { event, what, creatures } = scope.setting;
  if (event === undefined) {
    const hint =
      creatures === undefined
        ? /^a (function|procedure)/.test(what) && 'pass what it needs as a parameter'
        : "the last event's results are in `result`";
    scope.report.error(span, 'not_allowed_here', `${what} has no \`event\``, { hint: hint || undefined });
    return scope.make.invalid();
  }
  if (event.values === UNKNOWN_VALUES) return scope.make.invalid();
  const advice = (): string | undefined =>
    name.text === 'target'
      ? "the event's creature is just `target`"
      : hintFor(scope.model.advice, { kind: 'parameter', name: name.text, event: event.name });
  const value = pick(
    'event value',
    event.values,
    current(`event ${event.name}`, name, scope),
    `the \`${event.name}\` event has no \`${name.text}\``,
    scope,
    advice,
  );
  return value === undefined
    ? scope.make.invalid()
    : scope.make.expression({ op: 'event', name: value.name }, value.type);
}

/** The values of an event that was itself unknown. Whatever is asked of it has been reported already. */
export const UNKNOWN_VALUES: readonly Known[] = [];

/** The owner that `option.WORD.x` means, unless `WORD` is an option in sight that could have an `x`. A hyphen is `_`. */
function ownerNamed({ text: word, span }: Name, member: Name, scope: Scope): string | undefined {
  const { model, setting, report } = scope;
  const inSight = optionInSight(word, setting.owners, scope);
  if (inSight && (inSight.type.kind !== 'enum' || !model.options.has(`${word}.${member.text}`)))
    return undefined;
  report.spend(span, model.options.size / 8);
  const oldIds = model.vocabulary.renames?.flatMap((each) => (each.scope === 'option' ? each.was : [])) ?? [];
  const owners = [...model.options.keys(), ...oldIds].map((id) => splitId(id).owner);
  return owners.find((owner) => owner && asWord(owner) === word);
}

function optionInSight(name: string, owners: readonly string[], { model }: Scope): Known | undefined {
  return nearestOf(
    owners.map((owner) => `${owner}.${name}`),
    (id) => model.options.get(id),
  );
}

function asWord(owner: string): string {
  return owner.replaceAll(/[-.]/g, '_');
}

/** `qualified` is where `owner.name` stands, if the owner was written too. */
function renamedOption(
  name: Name,
  owners: readonly string[],
  { model, report }: Scope,
  qualified?: Span,
): Known | undefined {
  const [id = ''] = owners.flatMap((owner) => model.lexicon.renamed('option', `${owner}.${name.text}`) ?? []);
  const option = model.options.get(id);
  if (option === undefined) return undefined;
  const { owner = '' } = splitId(id);
  const span = qualified ?? name.span;
  const isInSight = qualified === undefined && owners.includes(owner);
  report.renamed(span, sourceOf(span), isInSight ? option.name : `${asWord(owner)}.${option.name}`);
  return option;
}

function readOption(name: Name, owners: readonly string[], scope: Scope, qualified?: Span): Expression {
  const { model, report } = scope;
  const option = optionInSight(name.text, owners, scope) ?? renamedOption(name, owners, scope, qualified);
  if (option !== undefined) {
    report.refer(name.span, candidate('option', option));
    scope.options.add(option.id);
    return scope.make.expression({ op: 'option', id: option.id }, option.type);
  }
  const all = [...model.options.values()];
  const inSight = all.filter(({ id }) => owners.includes(splitId(id).owner ?? ''));
  const elsewhere = all.filter((each) => each.name === name.text).map(({ id }) => id.replace('-', '_'));
  const slots = owners === scope.setting.owners ? new Set(all.map(({ id }) => splitId(id).owner ?? '')) : [];
  report.unknown(
    name.span,
    name.text,
    owners[0] === undefined
      ? `\`${name.text}\` is not a slot with options`
      : `\`${owners[0]}\` has no option \`${name.text}\``,
    [...candidates('option', inSight), ...named('slot', slots)],
    elsewhere.length > 0
      ? {
          hint: `did you mean ${listed(
            elsewhere.map((id) => `option.${id}`),
            'or',
          )}?`,
        }
      : undefined,
  );
  return scope.make.invalid();
}

/** The name in `table.NAME`, if that is what this is. */
export function tableNameOf(syntax: Syntax, scope: Scope): Name | undefined {
  return syntax.kind === 'member' && isNamespace(syntax.of, 'table', scope) ? syntax.name : undefined;
}

export function findTable(name: Name, scope: Scope): TableSignature | undefined {
  const { model, report } = scope;
  const { text, span } = current('table', name, scope);
  const table = model.tables.get(text);
  if (table === undefined)
    report.unknown(span, text, `there is no table \`${text}\``, candidates('table', model.tables.values()));
  else report.refer(span, candidate('table', table));
  return table;
}

export function rowOf({ name, type, partial }: TableSignature, key: Expression, scope: Scope): Expression {
  return scope.make.expression({ op: 'row', table: name, key }, partial ? optional(type) : type);
}
