import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Check } from '../parts/check.tsx';
import { Fault } from '../parts/fault.tsx';
import { IconButton } from '../parts/icon-button.tsx';
import { downloadFiles } from '../shell/download.ts';
import { useStores } from '../state/context.ts';
import { useEdit } from '../state/use-edit.ts';
import { asTest } from './as-test.ts';
import { withoutLog, withoutLuck, withoutStep } from './edits.ts';
import { linesOf, type LogLine, markChanges } from './log.ts';
import { StoryLine } from './story-line.tsx';
import type { Table } from './table.ts';

const PAGE = 30;

/** The newest step comes first, next to the form that made it. */
export function LogView({ table, before }: { table: Table; before: Table | undefined }): JSX.Element {
  const { session } = useStores();
  const edit = useEdit();
  const [why, setWhy] = useState(false);
  const [shown, setShown] = useState(PAGE);
  const steps = useMemo(() => {
    const indexes = [...table.entries.keys()].slice(-shown).toReversed();
    return indexes.map((index): { index: number; lines: LogLine[] } => {
      const lines = linesOf(table, index, why);
      return { index, lines: before ? markChanges(linesOf(before, index, why), lines) : lines };
    });
  }, [table, before, why, shown]);
  const newest = steps[0]?.lines.filter(({ mark }) => mark !== 'removed') ?? [];
  return (
    <section class="stack log-view" aria-labelledby="log-title">
      <div class="ruled">
        <h3 id="log-title">What happened, and why</h3>
        {steps.length > 0 && (
          <Check
            checked={why}
            title="Also show the rules that did not fire, and the options that were read"
            onChange={setWhy}
          >
            Every rule
          </Check>
        )}
      </div>
      <p class="unseen" role="status">
        {!why && newest.map(({ text }) => text).join('. ')}
      </p>
      {steps.length === 0 && (
        <p class="empty">Nothing yet. Play an event, and each rule that it meets explains itself here.</p>
      )}
      <ol class="log" hidden={steps.length === 0}>
        {steps.map(({ index, lines }) => (
          <LogStep key={index} table={table} index={index} lines={lines} />
        ))}
      </ol>
      {steps.length > 0 && (
        <div class="row">
          {table.entries.length > shown && (
            <button type="button" class="button" onClick={() => setShown(shown + PAGE)}>
              Show earlier steps
            </button>
          )}
          <button
            type="button"
            class="button"
            title="A scenario that expects all this, for houserule test"
            onClick={() => downloadFiles(asTest(table))}
          >
            Save as a test
          </button>
          <button type="button" class="button quiet" onClick={() => edit(withoutLog(session.work))}>
            Clear the log
          </button>
        </div>
      )}
    </section>
  );
}

function LogStep({
  table,
  index,
  lines,
}: {
  table: Table;
  index: number;
  lines: readonly LogLine[];
}): JSX.Element {
  const { session } = useStores();
  const edit = useEdit();
  const { diagnostics = [], failed } = table.entries[index] ?? {};
  const heading = lines.find(({ mark }) => mark !== 'removed');
  // Spare dice are only to be expected once the rules have changed, and a rule's warning is already a line.
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return (
    <li>
      <div class="turn-head">
        <span class="turn-number">{index + 1}</span>
        <h4>{heading?.text ?? (failed ? 'This step cannot be played' : 'Nothing happens')}</h4>
        {lines.some(({ mark }) => mark) && (
          <button
            type="button"
            class="tag"
            title="Replayed with the same dice. Click to hide the marks."
            onClick={() => session.forgetChanges()}
          >
            changed by your edit ×
          </button>
        )}
        <IconButton
          icon="close"
          label={`Remove step ${index + 1}`}
          onClick={() => edit(withoutStep(session.work, index))}
        />
      </div>
      {errors.map((error) => (
        <p class="note bad" role="alert">
          <Fault of={error} /> {failed && 'Play stops here, and this step has changed nothing. '}
          {error.code === 'bad_answer' && (
            <button type="button" class="link" onClick={() => edit(withoutLuck(session.work, index))}>
              Roll and choose afresh
            </button>
          )}
        </p>
      ))}
      <div class="story">{lines.map((line) => line !== heading && <StoryLine line={line} />)}</div>
    </li>
  );
}
