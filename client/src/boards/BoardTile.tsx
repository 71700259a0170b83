import { Crown } from 'pixelarticons/react/Crown';
import { Link } from 'wouter';
import { formatFigure, formatValue } from '#shared/format.ts';
import { type CourseStanding, MEDAL_NAMES } from '#shared/trophies/medals.ts';
import { LevelTile } from '../games/LevelTile.tsx';
import { pictureOfLevel } from '../games/level-pictures.ts';
import { Medal } from '../ui/Medal.tsx';
import './board-tile.css';
import type { ListedBoard } from './level-boards.ts';

interface BoardTileProps {
  name: string;
  board: ListedBoard;
  course: CourseStanding | undefined;
}

/** What there is to beat on a board: its leader, or else the player's next medal. */
function Mark({ board: { leader, unit }, course }: Omit<BoardTileProps, 'name'>) {
  if (leader) {
    return (
      <small className="board-mark">
        <Crown />
        <bdi className="clipped">{leader.name}</bdi>
        <span className="digits">{formatValue(leader.value, unit)}</span>
      </small>
    );
  }
  const figure = course?.figures[course.earned];
  if (!course || figure === undefined) return <small>Set the first record</small>;
  return (
    <small className="board-mark">
      {MEDAL_NAMES[course.earned + 1]} <span className="digits">{formatFigure(figure, course.unit)}</span>
    </small>
  );
}

/** A level, as a link to one of its boards. */
export function BoardTile({ name, board, course }: BoardTileProps) {
  return (
    <Link className="level-tile" href={`/leaderboards/${board.id}`} title={board.title}>
      <LevelTile
        picture={pictureOfLevel(board.game, board.firstLevel ?? board.level)}
        name={name}
        mark={course && course.earned > 0 && <Medal tier={course.earned} />}
      >
        <Mark board={board} course={course} />
      </LevelTile>
    </Link>
  );
}
