import type { JSX } from 'preact';
import { marginText } from '../../src/odds/format.ts';
import { compareOdds, figureText, type Odds } from '../../src/odds/index.ts';
import { Message } from '../parts/message.tsx';
import { Select } from '../parts/select.tsx';
import { useStores } from '../state/context.ts';
import { useEdit } from '../state/use-edit.ts';
import type { Table } from '../table/table.ts';
import { questionOf, withQuestion } from '../work/question.ts';
import { type Answer, CURVE_PASSES } from './answer.ts';
import { Chart } from './chart.tsx';
import { DigestView } from './digest-view.tsx';
import {
  caveatsOf,
  columnsOf,
  curveOf,
  type Focus,
  focusesOf,
  followed,
  inWords,
  repeatsOf,
  verdictOf,
} from './focus.ts';
import { Outcomes, type Watcher } from './outcomes.tsx';
import { headingFor } from './question.ts';
import { seedFor, type Showing } from './showing.ts';
import { SweepView } from './sweep-view.tsx';

interface Props {
  answer: Answer;
  table: Table;
  /** What to call each ruleset. */
  names: readonly string[];
  /** Absent while the answer is that of an earlier question. */
  onWatch: ((showing: Showing) => void) | undefined;
  children: JSX.Element;
}

/** `children` say what was asked, and go under the headline. */
export function AnswerView({ answer, table, names: allNames, onWatch, children }: Props): JSX.Element {
  const { session } = useStores();
  const edit = useEdit();
  const columns = columnsOf(answer);
  const names = allNames.slice(0, columns.length);
  const focuses = focusesOf(columns);
  const describe = ({ expression, label }: Focus): string =>
    headingFor(expression, table) + (label === 'true' ? '' : `: ${inWords(label)}`);
  const focus = followed(focuses, questionOf(session.legible).heading);
  const follow = (described: string): void => {
    const next = focuses.find((each) => describe(each) === described);
    edit(withQuestion(session.work, { heading: next && { report: next.expression, outcome: next.label } }));
  };
  const curve = focus && curveOf(columns, focus);
  const watcher: Watcher = (title, column, expression, key) => {
    const seed = seedFor(answer, column, expression, key);
    return onWatch && seed !== undefined ? () => onWatch({ title, column, seed }) : undefined;
  };
  const reports = compareOdds(columns);
  const [first, ...rest] = answer.isDigest
    ? [<DigestView reports={reports} names={names} watcher={watcher} />]
    : reports.map((report) => (
        <Outcomes
          watcher={watcher}
          key={report.expression}
          report={report}
          title={headingFor(report.expression, table)}
          names={names}
        />
      ));
  const faulty = answer.odds.findIndex(({ fault }) => fault);
  const fault = answer.odds[faulty]?.fault;
  return (
    <>
      {focus && (
        <section class="stack">
          <div class="asked">
            <Select
              label="The figure to follow"
              choices={focuses.map((each) => ({ value: describe(each), label: describe(each) }))}
              value={describe(focus)}
              onChange={follow}
            />
          </div>
          <Headline columns={columns} names={names} focus={focus} />
        </section>
      )}
      {fault && (
        <p class="note">
          No odds under {allNames[faulty]}. <Message of={fault} />
        </p>
      )}
      {children}
      {first}
      {repeatsOf(columns, names).map(({ until, means }) => (
        <p class="aside">
          Until <code>{until}</code>, it repeats on average: {means}
        </p>
      ))}
      {caveatsOf(columns, names, answer.isDigest).map((message) => (
        <p class="note">
          <Message of={{ message }} />
        </p>
      ))}
      {answer.caveats.map((caveat) => (
        <p class="note">{caveat}</p>
      ))}
      {focus && curve && (
        <section class="stack">
          <div class="ruled">
            <h3>Round by round</h3>
          </div>
          <Chart
            kind="line"
            title={`${describe(focus)}, round by round`}
            plot={curve}
            names={names}
            across="Rounds"
            isChance={!focus.isMean}
          />
          {curve.labels.length > CURVE_PASSES && (
            <p class="aside">The chart stops after {CURVE_PASSES} rounds.</p>
          )}
        </section>
      )}
      <SweepView
        table={table}
        sweeps={answer.sweeps}
        focus={focus}
        heading={focus ? describe(focus) : ''}
        names={names}
      />
      {rest}
    </>
  );
}

function Headline({
  columns,
  names,
  focus,
}: {
  columns: readonly Odds[];
  names: readonly string[];
  focus: Focus;
}): JSX.Element {
  const [ours] = columns;
  const verdict = verdictOf(columns, focus, names[1] ?? '');
  const margin = ours && marginText(focus.of(ours), focus.isMean);
  return (
    <div class="stack headlines" role="status">
      <dl class="headline">
        {columns.map((odds, at) => (
          <div class={`series-${at}`}>
            <dt class="caption">{names[at]}</dt>
            <dd>{figureText(focus.of(odds), focus.isMean)}</dd>
          </div>
        ))}
      </dl>
      {ours?.simulation && (
        <p class="verdict aside">
          From {ours.simulation.trials.toLocaleString('en')} plays
          {margin && `, so${margin}${focus.isMean ? '' : ' points'}`}
        </p>
      )}
      {verdict && <p class="verdict">{verdict}</p>}
    </div>
  );
}
