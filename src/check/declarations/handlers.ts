import type { Expression as Syntax, Hook, Text } from '../../../grammar/ast.ts';
import type { Phase } from '../../compose/phases.ts';
import { named } from '../../compose/report.ts';
import { idOf, sourceOf, type ComposedRule } from '../../compose/rules.ts';
import { positionOf } from '../../load/diagnostics.ts';
import { effectsOf, eventsOf, rollsOrAsks } from '../../program/effects.ts';
import { phraseOf, type Wording } from '../../program/phrases.ts';
import type { Condition, Handler, Rule } from '../../program/program.ts';
import { TEXT } from '../../values/type.ts';
import { findEvent } from '../expressions/actions.ts';
import { uncertain } from '../expressions/convert.ts';
import { checkCondition, checkText, infer } from '../expressions/expressions.ts';
import { UNKNOWN_VALUES } from '../expressions/namespaces.ts';
import { provenBy } from '../expressions/narrowing.ts';
import { candidate, isResult } from '../model/model.ts';
import { Scope, type Setting } from '../model/scope.ts';
import { innermost, UNKNOWN } from '../model/types.ts';
import { checkBlock } from '../statements/statements.ts';
import { ownersForRule, type CodeContext } from './formulas.ts';
import { summaryOf, summaryWithCode } from './summary.ts';
import { findChangeEvent } from './watched-fields.ts';

/** A checked rule on one event or derived value, before it has been put in order. */
export interface Hooked {
  readonly rule: ComposedRule;
  readonly hook: Hook;
  /** The name of the event or derived value. */
  readonly on: string;
  readonly handler: Handler;
}

export function checkRule(
  rule: ComposedRule,
  phases: ReadonlyMap<string, readonly Phase[]>,
  context: CodeContext,
): { rule: Rule; hooked: Hooked[] } {
  const { id, syntax, seat, hooks } = rule;
  const givens = [id, hooks, ownersForRule(rule, context), idOf(seat), starterOf(rule)];
  const checked = context.recall(syntax, givens, context.report, (report) =>
    checkCode(rule, { ...context, report }),
  );
  const hooked = checked.handlers.flatMap(({ on, handler }, index) => {
    const hook = hooks[index];
    return hook && checkPhase(hook, phases.get(on), context) ? { rule, hook, on, handler } : [];
  });
  return { rule: checked.rule, hooked };
}

function starterOf({ seat: { origin } }: ComposedRule): string {
  return origin.kind === 'module' ? `${origin.owner}/${origin.name}` : origin.owner;
}

/** Gives a handler for each hook. */
function checkCode(
  rule: ComposedRule,
  context: CodeContext,
): { rule: Rule; handlers: Pick<Hooked, 'on' | 'handler'>[] } {
  const { id, syntax, origin, seat, hooks } = rule;
  if (hooks.length === 0 && !syntax.damaged) {
    context.report.error(
      syntax.name.span,
      'missing_value',
      `the rule \`${syntax.name.text}\` does not say when it applies`,
      {
        hint: 'give it a line such as `on EVENT`',
      },
    );
  }
  const options = new Set<string>();
  const handlers = (hooks.length === 0 ? [undefined] : hooks).map((hook) => {
    const scope = scopeFor(rule, hook, context);
    const on = scope.setting.event?.name ?? hook?.event.text ?? '';
    const handler = checkHandler(rule, hook, scope);
    for (const option of scope.options) options.add(option);
    return { on, handler };
  });
  const summarize = (text: Text): Wording => summaryWithCode(text, scopeFor(rule, hooks[0], context));
  const indentation = positionOf(syntax.span).column - 1;
  return {
    handlers,
    rule: {
      id,
      name: syntax.name.text,
      owner: origin.owner,
      at: positionOf(syntax.name.span),
      summary: syntax.sentence
        ? summaryOf(syntax.sentence, scopeFor(rule, hooks[0], context))
        : phraseOf('summary.unworded', { name: syntax.name.text.replaceAll('_', ' ') }),
      cite: syntax.cite && summarize(syntax.cite),
      rulings: syntax.rulings.map(summarize),
      replaces: seat.syntax === syntax ? undefined : idOf(seat),
      options: [...options],
      source: sourceOf(syntax.span).replace(
        /\r?\n([ \t]*)/g,
        (_, lead: string) => `\n${lead.slice(indentation)}`,
      ),
      starter: starterOf(rule),
    },
  };
}

function scopeFor(rule: ComposedRule, hook: Hook | undefined, context: CodeContext): Scope {
  const { syntax } = rule;
  const { model } = context;
  const report = syntax.damaged ? context.report.namesOnly() : context.report;
  const shared = { model, report, owners: ownersForRule(rule, context) };
  const derived = hook && !hook.changes ? model.derived.get(hook.event.text) : undefined;
  if (hook !== undefined && derived !== undefined) {
    report.refer(hook.event.span, candidate('derived value', derived));
    const scope = new Scope({ power: 'read', what: 'a rule on a derived value', ...shared }, syntax.span);
    scope.bind('value', derived.type, { definition: derived.definition });
    return scope;
  }
  const found = hook && (hook.changes ? findChangeEvent(hook, shared) : findEvent(hook.event, shared, true));
  const event: Setting['event'] = {
    name: found?.name ?? '',
    targets: found?.targets,
    values: found ? [...found.takes, ...found.gives] : UNKNOWN_VALUES,
  };
  const scope = new Scope({ power: 'change', what: 'a rule', event, ...shared }, syntax.span);
  if (found === undefined) scope.bind('value', UNKNOWN);
  return scope;
}

function checkPhase(
  { event, phase }: Hook,
  phases: readonly Phase[] | undefined,
  { report }: CodeContext,
): boolean {
  if (phases === undefined || phase === undefined) return phases !== undefined;
  report.spend(phase.span, phases.length / 8);
  const names = phases.map(({ name }) => name);
  const found = phases.find(({ name }) => name === phase.text);
  if (found !== undefined) {
    report.refer(phase.span, {
      name: found.name,
      kind: 'phase',
      about: `\`${event.text}\` runs ${names.join(', ')}.`,
      definition: found.span,
    });
    return true;
  }
  const advice = names.length === 0 ? { hint: `it has no phases: write \`on ${event.text}\`` } : undefined;
  report.unknown(
    phase.span,
    phase.text,
    `\`${event.text}\` has no phase \`${phase.text}\``,
    named('phase', names),
    advice,
  );
  return false;
}

function checkHandler(rule: ComposedRule, hook: Hook | undefined, scope: Scope): Handler {
  const { sentence, when, body } = rule.syntax;
  const { model } = scope;
  let hasRolled = false;
  const conditions = conjunctsOf(when).map((syntax): Condition => {
    const test = checkCondition(syntax, scope);
    // Facts are worked out again for the trace, which must not roll again.
    hasRolled ||= rollsOrAsks(model.effectsOf([], [test]));
    const facts = hasRolled ? [] : factsIn(syntax, scope);
    scope.learn(provenBy(syntax, true, scope));
    return { test, source: oneLine(syntax), facts };
  });
  const said = sentence && scope.limited('read', "a rule's sentence", () => checkText(sentence, scope));
  const statements = checkBlock(body, scope);
  const isDerived = scope.setting.event === undefined;
  return {
    rule: rule.id,
    phase: hook?.phase?.text,
    sentence: said,
    conditions,
    body: statements,
    locals: scope.slots,
    effects: model.effectsOf(
      statements,
      conditions.map(({ test }) => test),
      isDerived,
    ),
  };
}

function oneLine({ span }: Syntax): string {
  return sourceOf(span).replaceAll(/\s+/g, ' ');
}

/** A bare word after `and` is left joined, for the message that it then gets. */
function conjunctsOf(syntax: Syntax | undefined): Syntax[] {
  if (syntax === undefined) return [];
  if (syntax.kind !== 'binary' || syntax.operator !== 'and') return [syntax];
  const last = syntax.right.kind === 'unary' ? syntax.right.operand : syntax.right;
  return last.kind === 'word' ? [syntax] : [...conjunctsOf(syntax.left), ...conjunctsOf(syntax.right)];
}

/** The values that a condition reads, as its author wrote them. */
function factsIn(syntax: Syntax, scope: Scope): Condition['facts'] {
  if (syntax.kind === 'unary') return factsIn(syntax.operand, scope);
  if (syntax.kind === 'binary') return factsInAll([syntax.left, syntax.right], scope);
  if (syntax.kind === 'comprehension') return factsIn(syntax.loop.source, scope);
  if (!['member', 'index', 'call'].includes(syntax.kind)) return [];
  // Out of its place, it has no type expected of it, and may then make no sense.
  const code = scope.ifSound(() => uncertain(infer(syntax, scope)));
  if (!code) return [];
  const { type, at } = code;
  const emits = eventsOf(effectsOf([], [code])).length > 0;
  if (emits || innermost(type) === UNKNOWN || isResult(innermost(type))) return [];
  // That a test such as `any(...)` is false is no news, but what it was given is.
  const args = syntax.kind === 'call' && type.kind === 'bool' ? syntax.args.map(({ value }) => value) : [];
  const given = factsInAll(args, scope);
  return given.length > 0
    ? given
    : [{ source: oneLine(syntax), shown: { op: 'show', of: code, type: TEXT, at } }];
}

function factsInAll(parts: readonly Syntax[], scope: Scope): Condition['facts'] {
  const facts = parts.flatMap((part) => factsIn(part, scope));
  return [...new Map(facts.map((fact) => [fact.source, fact])).values()];
}
