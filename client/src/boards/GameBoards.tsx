import { Crown } from 'pixelarticons/react/Crown';
import { Link, useSearchParams } from 'wouter';
import { formatValue } from '#shared/format.ts';
import type { BoardList, GameInfo } from '#shared/protocol/api.ts';
import { useApi } from '../api/api.ts';
import { accentOf } from '../games/accent.ts';
import { Tabs } from '../ui/Tabs.tsx';
import './boards.css';
import { chooseFacets, isInFacets, type ListedBoard } from './facets.ts';
import { Ratings } from './PlayerTables.tsx';

function BoardCard({ board: { id, title, unit, leader } }: { board: ListedBoard }) {
  return (
    <li>
      <Link className="board-card" href={`/leaderboards/${id}`}>
        <b>{title}</b>
        {leader ? (
          <span className="board-leader">
            <Crown />
            <bdi className="clipped">{leader.name}</bdi>
            <span className="digits">{formatValue(leader.value, unit)}</span>
          </span>
        ) : (
          <span className="muted">Nobody yet</span>
        )}
      </Link>
    </li>
  );
}

/** One game's boards, by mode, each with its leader. */
export function GameBoards({ game }: { game: GameInfo }) {
  const [search] = useSearchParams();
  const { data, error } = useApi<BoardList>(`leaderboards?game=${game.id}`);
  if (!data) return error ? <p className="problem">{error.message}</p> : <div className="marching-lights" />;
  const facets = chooseFacets(data.boards, search);
  return (
    <div className="stack" style={accentOf(game.id)}>
      {facets.length > 0 && (
        <div className="board-filters">
          {facets.map(({ name, values, chosen }) => (
            <Tabs
              key={name}
              title={name}
              name={name}
              initial={chosen}
              tabs={values.map((value) => ({ value, title: value }))}
            />
          ))}
        </div>
      )}
      {game.modes.map((mode) => {
        const boards = data.boards.filter((board) => board.mode === mode.id && isInFacets(board, facets));
        if (boards.length === 0) return null;
        return (
          <section key={mode.id} className="stack">
            <h2 className="accented">{mode.title}</h2>
            <ul className="board-cards">
              {boards.map((board) => (
                <BoardCard key={board.id} board={board} />
              ))}
            </ul>
          </section>
        );
      })}
      {game.modes.some(({ isRated }) => isRated) && <Ratings game={game} />}
    </div>
  );
}
