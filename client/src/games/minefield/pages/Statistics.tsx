import { useMemo, useState } from 'react';
import { formatValue } from '#shared/format.ts';
import { STANDARD_LEVELS } from '#shared/games/minefield/levels.ts';
import { Choices } from '../../../ui/Choices.tsx';
import { Scroller } from '../../../ui/Scroller.tsx';
import { WhereKept } from '../../../ui/WhereKept.tsx';
import { latestWay, runsOf, useParts, type Way } from '../history/runs.ts';
import { type Figures, type Summary, summarise } from '../history/summary.ts';
import { TABLE_TITLES } from '../personal-tables.ts';
import './statistics.css';

const TABLES = Object.entries(TABLE_TITLES).map(([value, title]) => ({ value, title }));
const LEVELS = STANDARD_LEVELS.map(({ id, name }) => ({ value: id, title: name }));
const USUAL: Way = { table: 'classic', levelId: 'easy' };
const MONTH = new Intl.DateTimeFormat(undefined, { year: 'numeric', month: 'short' });
const PERCENT = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });

const count = (value: number) => formatValue(value, 'count');
const time = (ms: number | undefined) => (ms === undefined ? '–' : formatValue(ms, 'milliseconds'));
const winRate = ({ won, played }: Figures) => PERCENT.format(won / played);
const speed = ({ times }: Figures) => times?.bbbvPerSecond.toFixed(2) ?? '–';

export default function Statistics() {
  const parts = useParts();
  const [chosen, choose] = useState<Way | null>(null);
  const { table, levelId } = chosen ?? latestWay(parts) ?? USUAL;
  const summary = useMemo(() => summarise(runsOf(parts, { table, levelId })), [parts, table, levelId]);
  return (
    <div className="stack minefield-statistics">
      <div className="row">
        <Choices<string> title="Mode" choices={TABLES} value={table} onChange={(table) => choose({ table, levelId })} />
        <Choices<string>
          title="Level"
          choices={LEVELS}
          value={levelId}
          onChange={(levelId) => choose({ table, levelId })}
        />
      </div>
      {summary.played === 0 ? (
        <p className="panel">You have yet to play this level in this mode.</p>
      ) : (
        <>
          <Totals summary={summary} />
          <Months months={summary.months} />
        </>
      )}
      <p className="muted">
        A board counts once its clock has started, and is won if you clear it. One that you leave or restart ends a
        streak, as a loss does. Practice, a shared board and a round with handicaps do not count.
      </p>
      <WhereKept things="statistics" />
    </div>
  );
}

function Totals({ summary }: { summary: Summary }) {
  const { played, won, givenUp, streak, bestStreak, times } = summary;
  const totals = [
    { title: 'Win rate', figure: winRate(summary), note: `${count(won)} won of ${count(played)}` },
    { title: 'Not won', figure: count(played - won), note: `${count(givenUp)} given up` },
    { title: 'Streak', figure: count(streak), note: `Best: ${count(bestStreak)}` },
    { title: 'Best time', figure: time(times?.bestMs), note: `Median: ${time(times?.medianMs)}` },
    { title: '3BV/s', figure: speed(summary), note: 'Over all wins' },
  ];
  return (
    <dl>
      {totals.map(({ title, figure, note }) => (
        <div key={title} className="panel">
          <dt>{title}</dt>
          <dd className="digits">{figure}</dd>
          <dd className="muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A figure over a bar, so that a column of them reads as a chart. */
function Bar({ share, children }: { share: number; children: string }) {
  return (
    <td>
      {children}
      <div className="minefield-share" style={{ width: `${100 * share}%` }} />
    </td>
  );
}

function Months({ months }: Pick<Summary, 'months'>) {
  const slowestMs = Math.max(1, ...months.map(({ times }) => times?.medianMs ?? 0));
  return (
    <Scroller className="panel" label="Month by month">
      <table>
        <thead>
          <tr>
            {['Month', 'Win rate', 'Median time', 'Best time', '3BV/s', 'Best streak', 'Boards'].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="digits">
          {months.map((month) => (
            <tr key={month.startsAt}>
              <th scope="row">{MONTH.format(month.startsAt)}</th>
              <Bar share={month.won / month.played}>{winRate(month)}</Bar>
              <Bar share={(month.times?.medianMs ?? 0) / slowestMs}>{time(month.times?.medianMs)}</Bar>
              <td>{time(month.times?.bestMs)}</td>
              <td>{speed(month)}</td>
              <td>{count(month.bestStreak)}</td>
              <td>{count(month.played)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
