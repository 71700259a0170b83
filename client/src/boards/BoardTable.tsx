import { formatValue } from '#shared/format.ts';
import type { BoardEntry, BoardInfo } from '#shared/protocol/api.ts';
import { ACE, BRONZE, type CourseStanding, MEDAL_NAMES, tierOf } from '#shared/trophies/medals.ts';
import { usePlayer } from '../api/arcade.ts';
import { useCourse } from '../api/medals.ts';
import { Medal } from '../ui/Medal.tsx';
import { entryColumns } from './entry-columns.tsx';
import { Listing } from './Listing.tsx';
import { courseOfBoard } from './level-boards.ts';

/** The medals that the row above earns and the row below does not, the best first. */
function medalRows(course: CourseStanding, above: BoardEntry | undefined, below: BoardEntry | undefined) {
  const highest = above ? tierOf(course, above.value) : ACE;
  const lowest = below ? tierOf(course, below.value) + 1 : BRONZE;
  return course.figures
    .map((figure, index) => ({ figure, tier: index + BRONZE }))
    .filter(({ tier }) => tier >= lowest && tier <= highest)
    .reverse()
    .map(({ figure, tier }) => (
      <tr key={tier} className="medal-row">
        <td aria-hidden>
          <Medal tier={tier} />
        </td>
        <td>{MEDAL_NAMES[tier]} medal</td>
        <td data-kind="number">{formatValue(figure, course.unit)}</td>
        <td data-kind="detail" />
        <td colSpan={2} data-kind="action">
          {course.earned >= tier && <span className="tag">won</span>}
        </td>
      </tr>
    ));
}

interface BoardTableProps {
  title: string;
  board: BoardInfo;
  /** Undefined while they load. */
  entries: BoardEntry[] | undefined;
  /** The entries are the table's first, with none left out, so a medal's place among them is its true one. */
  isFromTop: boolean;
  empty: string;
  error?: Error | undefined;
  onMore?: (() => void) | undefined;
}

/** A board's rows, with its medals' figures among them. */
export function BoardTable({ board, entries, isFromTop, ...listing }: BoardTableProps) {
  const me = usePlayer();
  const ofLevel = useCourse({ game: board.game, mode: board.mode, levelId: board.level });
  // A past season was played for other figures.
  const course = isFromTop && board.isCurrent && ofLevel ? courseOfBoard([ofLevel], board) : undefined;
  return (
    <>
      <Listing
        {...listing}
        columns={entryColumns(board)}
        rows={entries}
        keyOf={({ runId }) => runId}
        isMine={({ playerIds }) => playerIds.includes(me?.id ?? '')}
        between={course ? (above, below) => medalRows(course, above, below) : undefined}
      />
      {course?.terms && <small className="muted">Medals: {course.terms}</small>}
    </>
  );
}
