import { Trash } from 'pixelarticons/react/Trash';
import { useState } from 'react';
import { formatValue } from '#shared/format.ts';
import { STANDARD_LEVELS } from '#shared/games/minefield/levels.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choices } from '../../../ui/Choices.tsx';
import { WhereKept } from '../../../ui/WhereKept.tsx';
import { resetTables, TABLE_TITLES, useBestTimes, useHasBestTimes } from '../personal-tables.ts';
import './personal-tables.css';

const CHOICES = Object.entries(TABLE_TITLES).map(([value, title]) => ({ value, title }));
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export default function PersonalTables({ initial = 'classic' }: { initial?: string }) {
  const hasTimes = useHasBestTimes();
  const [table, setTable] = useState(initial);
  const [isConfirming, setConfirming] = useState(false);
  const reset = () => {
    resetTables();
    setConfirming(false);
  };
  return (
    <div className="stack">
      <Choices<string> title="Your ten best on each level" choices={CHOICES} value={table} onChange={setTable} />
      <div className="minefield-tables">
        {STANDARD_LEVELS.map(({ id, name }) => (
          <section key={id} className="panel stack">
            <h3>{name}</h3>
            <Times table={table} levelId={id} />
          </section>
        ))}
      </div>
      <WhereKept things="best times" />
      <div className="row">
        <Button disabled={!hasTimes} onClick={() => setConfirming(!isConfirming)}>
          {isConfirming ? 'Keep them' : 'Reset the tables'}
        </Button>
        {isConfirming && (
          <>
            <Button onClick={reset}>
              <Trash /> Erase them
            </Button>
            <p role="alert">
              This empties your tables for every mode, on all your devices. The arcade's leaderboards keep your runs.
            </p>
          </>
        )}
      </div>
    </div>
  );
}

function Times({ table, levelId }: { table: string; levelId: string }) {
  const times = useBestTimes(table, levelId);
  if (times.length === 0) return <p className="muted">No time here yet.</p>;
  return (
    <ol>
      {times.map(({ timeMs, playedAt }) => (
        <li key={playedAt}>
          <span className="digits">{formatValue(timeMs, 'milliseconds')}</span>
          <span className="muted">{DAY.format(playedAt)}</span>
        </li>
      ))}
    </ol>
  );
}
