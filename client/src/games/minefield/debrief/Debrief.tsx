import { Download } from 'pixelarticons/react/Download';
import { Reload } from 'pixelarticons/react/Reload';
import { useMemo, useState } from 'react';
import type { Replay } from '#shared/engine/replay.ts';
import { reviewRound } from '#shared/games/minefield/review.ts';
import { Button } from '../../../ui/Button.tsx';
import { SeatBadge } from '../../../ui/SeatBadge.tsx';
import type { MatchHost, Occupant } from '../../contract.ts';
import { practiceOn, saveBoard } from '../board-files.ts';
import { PractiseMissed } from '../coach/PractiseMissed.tsx';
import { hasMadeWay } from '../hud/lane-model.ts';
import { BoardPicture } from './BoardPicture.tsx';
import { Coach } from './Coach.tsx';
import './debrief.css';
import { ProgressChart } from './ProgressChart.tsx';

/** In CSS pixels: the longer side of a final board, when it is the only one and when there are several. */
const PICTURE = { alone: 480, inCompany: 180, mostCell: 24 } as const;

interface DebriefProps {
  replay: Replay;
  seat: number;
  occupants: readonly Occupant[];
  host: MatchHost;
}

export function Debrief({ replay, seat, occupants, host }: DebriefProps) {
  const review = useMemo(() => reviewRound(replay), [replay]);
  const [chosen, setChosen] = useState(seat);
  const { board, seats } = review;
  const everyone = seats.map(({ faces, isPresent }, index) => ({
    seat: index,
    faces,
    isPresent,
    name: occupants[index]?.name ?? 'Empty seat',
    badge: occupants[index]?.badge ?? index,
  }));
  const players = everyone.filter((player) => !hasMadeWay(occupants[player.seat], player));
  const isAlone = players.length === 1;
  const longerSide = Math.max(board.width, board.height);
  const cellSize = Math.min(PICTURE.mostCell, Math.floor((isAlone ? PICTURE.alone : PICTURE.inCompany) / longerSide));
  const hits = seats[chosen]?.hits ?? [];

  return (
    <section className="stack minefield-debrief">
      <h3>Progress</h3>
      <ProgressChart review={review} players={players} chosen={chosen} />
      {replay.setup.mode === 'teams' && <h3>Who opened what</h3>}
      <div className="minefield-boards">
        {players.map(({ seat, name, badge, faces }) => (
          <button
            key={seat}
            type="button"
            aria-pressed={seat === chosen}
            disabled={isAlone}
            onClick={() => setChosen(seat)}
          >
            <span className="clipped">
              <SeatBadge badge={badge} /> {name}
            </span>
            <BoardPicture size={board} tiles={faces} cellSize={cellSize} label="Their board at the end" />
          </button>
        ))}
      </div>
      <h3>{isAlone ? 'Coach' : `Coach for ${everyone[chosen]?.name}`}</h3>
      {hits.length === 0 ? (
        <p className="muted">No mine was hit, so there is nothing to go over.</p>
      ) : (
        <ol className="stack">
          {hits.map((hit) => (
            <Coach key={`${chosen} ${hit.cell}`} board={board} hit={hit} />
          ))}
        </ol>
      )}
      <div className="row">
        {host.kind !== 'party' && (
          <Button onClick={() => host.practise(practiceOn(board))}>
            <Reload /> Practise this board
          </Button>
        )}
        <PractiseMissed host={host} />
        <Button onClick={() => saveBoard(board)}>
          <Download /> Save as .mbf
        </Button>
        <span className="muted">This board's 3BV is {review.bbbv}.</span>
      </div>
    </section>
  );
}
