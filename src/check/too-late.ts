import type { Report } from '../compose/report.ts';
import type { Handler } from '../program/program.ts';
import { type EffectIndex, isEventValue } from './effects.ts';
import type { Hooked } from './handlers.ts';

/** Warns of a rule with no phase that does nothing but change a value which the phases have already acted on. */
export function lintTooLate(
  { rule, hook, handler }: Hooked,
  handlers: readonly Handler[],
  effects: EffectIndex,
  report: Report,
): void {
  if (handler.phase !== undefined || handlers[0]?.phase === undefined) return;
  const { writes, adds, stops, refuses } = effects.of(handler, false);
  const changed = [...writes, ...adds];
  const [value] = changed;
  if (value === undefined || stops || refuses || !changed.every(isEventValue)) return;
  report.search(hook.span, handlers.length);
  const readers = handlers.filter((other) => other !== handler && effects.of(other, false).reads.has(value));
  if (readers.some(({ phase }) => phase === undefined)) return;
  const user = readers.find((other) => !effects.of(other, false).writes.has(value)) ?? readers[0];
  if (user === undefined) return;
  report.warning(
    hook.span,
    'too_late',
    `the rule \`${rule.id}\` changes ${value} too late: with no phase it runs last, after \`${user.rule}\` has used it`,
    { hint: `write \`on ${hook.event.text}.${user.phase} before ${user.rule}\`` },
  );
}
