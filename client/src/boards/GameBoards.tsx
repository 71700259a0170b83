import { useSearchParams } from 'wouter';
import type { BoardList, GameInfo } from '#shared/protocol/api.ts';
import { useApi } from '../api/api.ts';
import { useMyBoards } from '../api/boards.ts';
import { useCourses } from '../api/medals.ts';
import { isStillSecret, useProgressIn } from '../api/progress.ts';
import { accentOf } from '../games/accent.ts';
import { SecretTile } from '../games/LevelTile.tsx';
import { cabinetOf } from '../games/registry.ts';
import { BoardTile } from './BoardTile.tsx';
import './boards.css';
import { boardToOpen, courseOfBoard, groupByLevel, type Habits, type LevelBoards } from './level-boards.ts';
import { Ratings } from './PlayerTables.tsx';

/** One game's levels, each of which opens on one of its boards. */
export function GameBoards({ game }: { game: GameInfo }) {
  const [search] = useSearchParams();
  const { data, error } = useApi<BoardList>(`leaderboards?game=${game.id}`);
  const played = useMyBoards()?.played;
  const progress = useProgressIn(game.id);
  const courses = useCourses();
  if (error && !data) return <p className="problem">{error.message}</p>;
  if (!data || !played) return <div className="marching-lights" />;

  const [latest] = played.flatMap((id) => data.boards.find((board) => board.id === id) ?? []);
  const { mode } = cabinetOf(game.id).alone ?? {};
  const habits: Habits = { asked: Object.fromEntries(search), played, usual: latest?.facets, mode, courses };
  const levels = groupByLevel(game, data.boards);
  const isForOne = ({ boards }: LevelBoards) => boards.some((board) => board.mode === mode && !board.firstLevel);
  const headings = new Set([...levels.filter(isForOne), ...levels].map(({ heading }) => heading));

  function tileOf({ name, level, boards }: LevelBoards) {
    const board = boardToOpen(boards, habits);
    if (!board || isStillSecret(level, progress)) return <SecretTile key={board?.id} />;
    // With no heading over it and one board, a level says less than that board's title, which has the mode.
    const title = boards.length === 1 && !level?.group ? board.title : name;
    return <BoardTile key={board.id} name={title} board={board} course={courseOfBoard(courses, board)} />;
  }
  return (
    <div className="stack" style={accentOf(game.id)}>
      {[...headings].map((heading) => (
        <section key={heading} className="stack">
          {heading && <h2 className="accented">{heading}</h2>}
          <div className="level-grid board-tiles">
            {levels.filter((level) => level.heading === heading).map(tileOf)}
          </div>
        </section>
      ))}
      {game.modes.some(({ isRated }) => isRated) && <Ratings game={game} />}
    </div>
  );
}
