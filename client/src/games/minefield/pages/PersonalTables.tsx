import { Trash } from 'pixelarticons/react/Trash';
import { useState } from 'react';
import { STANDARD_LEVELS } from '#shared/games/minefield/levels.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choices } from '../../../ui/Choices.tsx';
import { formatValue } from '../../../ui/format.ts';
import { type PersonalTime, resetTables, TABLE_TITLES, usePersonalTables } from '../personal-tables.ts';
import './personal-tables.css';

const CHOICES = Object.entries(TABLE_TITLES).map(([value, title]) => ({ value, title }));
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export default function PersonalTables({ initial = 'classic' }: { initial?: string }) {
  const tables = usePersonalTables();
  const [table, setTable] = useState(initial);
  const [isConfirming, setConfirming] = useState(false);
  const reset = () => {
    resetTables();
    setConfirming(false);
  };
  return (
    <div className="stack">
      <Choices<string>
        title="Your ten best on each level, kept in this browser"
        choices={CHOICES}
        value={table}
        onChange={setTable}
      />
      <div className="minefield-tables">
        {STANDARD_LEVELS.map(({ id, name }) => (
          <section key={id} className="panel stack">
            <h3>{name}</h3>
            <Times times={tables[table]?.[id]} />
          </section>
        ))}
      </div>
      <div className="row">
        <Button disabled={Object.keys(tables).length === 0} onClick={() => setConfirming(!isConfirming)}>
          {isConfirming ? 'Keep them' : 'Reset the tables'}
        </Button>
        {isConfirming && (
          <>
            <Button onClick={reset}>
              <Trash /> Erase them
            </Button>
            <p role="alert">This empties your tables for every mode. The arcade's leaderboards keep your runs.</p>
          </>
        )}
      </div>
    </div>
  );
}

function Times({ times }: { times: readonly PersonalTime[] | undefined }) {
  if (!times) return <p className="muted">No time here yet.</p>;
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
