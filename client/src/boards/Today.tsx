import { Link } from 'wouter';
import { formatValue } from '#shared/format.ts';
import type { Highlights, Streak } from '#shared/protocol/api.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import { useGames } from '../api/arcade.ts';
import { accentOf } from '../games/accent.ts';
import { Button } from '../ui/Button.tsx';
import { copyText } from '../ui/copy-link.ts';
import { useGameTitle } from './cells.tsx';
import './today.css';
import { type Daily, oneOfEach, resultOf, todayLine } from './today-line.ts';

interface Playable {
  isBusy?: boolean;
  onPlay(wishes: Wishes): void;
}

function adviceOn({ days, hasToday, endsToday }: Streak, turnover: string): string {
  if (hasToday) return `New ones come at ${turnover}.`;
  if (endsToday) return `Yesterday is forgiven. Play one by ${turnover} to keep your streak.`;
  if (days > 0) return `Play one by ${turnover} to add a day to your streak.`;
  return `The same for everyone, until ${turnover}. Play one to start a streak.`;
}

function DailyRow({ daily, isBusy, onPlay }: Playable & { daily: Daily }) {
  const { board, leader, mine, hasTried } = daily;
  const game = useGames()?.find(({ id }) => id === board.game);
  const hasOneTry = game?.modes.find(({ id }) => id === board.mode)?.daily === 'oneTry';
  const result = resultOf(daily);
  const action = mine ? 'Again' : 'Play';
  return (
    <li style={accentOf(board.game)}>
      <div>
        <Link className="accented" href={`/leaderboards/${board.id}`}>
          <b>{game?.title}</b>
        </Link>{' '}
        {hasOneTry && !hasTried && <span className="muted">one try</span>}
        <small className="clipped">
          {result && `You: ${result}`}
          {!result && leader && (
            <>
              To beat: {formatValue(leader.value, board.unit)}, by <bdi>{leader.name}</bdi>
            </>
          )}
          {!result && !leader && 'Be the first to finish it.'}
        </small>
      </div>
      {!hasTried && (
        <Button
          disabled={isBusy}
          aria-label={`${action}: today's ${game?.title}`}
          onClick={() => onPlay({ game: board.game, mode: board.mode, levelId: board.level })}
        >
          {action}
        </Button>
      )}
    </li>
  );
}

/** Every game's daily, with the player's streak. */
export function Today({ highlights, ...playable }: Playable & { highlights: Highlights }) {
  const { dailies, dayEndsAt, streak } = highlights;
  const line = todayLine(highlights, useGameTitle());
  const turnover = new Date(dayEndsAt).toLocaleTimeString(undefined, { timeStyle: 'short' });
  return (
    <section className="panel today" aria-label="Today">
      <header>
        <h2>Today</h2>
        {streak.days > 0 && (
          <p className="streak" data-is-kept={streak.hasToday} title="A streak forgives one missed day at a time.">
            {streak.days}-day streak
          </p>
        )}
      </header>
      <ul className="highlights">
        {oneOfEach(dailies).map((daily) => (
          <DailyRow key={daily.board.id} daily={daily} {...playable} />
        ))}
      </ul>
      <footer>
        <p className="muted">{adviceOn(streak, turnover)}</p>
        {line && (
          <Button
            title={line}
            onClick={() => copyText(`${line} ${document.baseURI}`, 'Copied. Paste it to your friends.')}
          >
            Copy my day
          </Button>
        )}
      </footer>
    </section>
  );
}
