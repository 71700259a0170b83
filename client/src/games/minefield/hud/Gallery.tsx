import { deepEqual } from 'fast-equals';
import { memo, useState } from 'react';
import { Face, fromRows, isNumber } from '#shared/games/minefield/faces.ts';
import type { Size } from '#shared/games/minefield/grid.ts';
import { BoardPicture } from '../debrief/BoardPicture.tsx';
import './gallery.css';
import { type Gallery as GalleryModel, hang } from './gallery-model.ts';
import { LaneLabel } from './Lanes.tsx';

interface LiveBoardProps extends Pick<GalleryModel, 'size' | 'solution'> {
  rows: string[];
  name: string;
  cellSize: number;
}

/** The watcher knows the mines, so a wrong flag is shown as one. */
const LiveBoard = memo(({ size, solution, rows, name, cellSize }: LiveBoardProps) => {
  const solved = fromRows(solution);
  const tiles = fromRows(rows).map((face, cell) =>
    face === Face.Flag && isNumber(solved[cell]) ? Face.WrongFlag : face,
  );
  return <BoardPicture size={size} tiles={tiles} cellSize={cellSize} label={`The board of ${name}`} />;
}, deepEqual);

/** The boards that are still being played. Pressing one gives it all the room, and pressing again gives that back. */
export function Gallery({ gallery: { size, solution, boards }, room }: { gallery: GalleryModel; room: Size }) {
  const [chosen, setChosen] = useState<string | null>(null);
  const enlarged = boards.filter(({ lane }) => lane.key === chosen);
  const shown = enlarged.length > 0 ? enlarged : boards;
  const { columns, cellSize } = hang(shown.length, size, room);
  return (
    <section
      className="minefield-gallery"
      aria-label="Boards still in play"
      style={{ gridTemplateColumns: `repeat(${columns}, ${size.width * cellSize}px)` }}
    >
      {shown.map(({ lane, rows }) => (
        <button
          key={lane.key}
          type="button"
          data-state={lane.state}
          aria-pressed={lane.key === chosen}
          onClick={() => setChosen(lane.key === chosen ? null : lane.key)}
        >
          <span className="minefield-caption">
            <LaneLabel lane={lane} />
          </span>
          <LiveBoard {...{ size, solution, rows, cellSize }} name={lane.name} />
        </button>
      ))}
    </section>
  );
}
