import { Link } from 'wouter';
import type { GameInfo } from '#shared/protocol/api.ts';
import { useHighlights, useMyBoards } from '../api/boards.ts';
import { useCourses } from '../api/medals.ts';
import { accentOf } from '../games/accent.ts';
import { LevelTile } from '../games/LevelTile.tsx';
import { cabinetOf } from '../games/registry.ts';
import { Panel } from '../ui/Panel.tsx';
import { Records } from './Records.tsx';
import { Rivals } from './Rivals.tsx';
import { Today } from './Today.tsx';
import { usePlayAlone } from './use-play-alone.ts';

function GameTile({ game: { id, title } }: { game: GameInfo }) {
  const courses = useCourses().filter(({ game }) => game === id);
  const won = courses.filter(({ earned }) => earned > 0).length;
  return (
    <Link className="level-tile" style={accentOf(id)} href={`/leaderboards?game=${id}`}>
      <LevelTile picture={cabinetOf(id).picture} name={title}>
        <small>{won > 0 ? `${won} of ${courses.length} medals` : `${courses.length} medals to win`}</small>
      </LevelTile>
    </Link>
  );
}

/** The leaderboards' front page: what has moved lately, and what the player can do about it. */
export function Latest({ games }: { games: readonly GameInfo[] }) {
  const highlights = useHighlights();
  const mine = useMyBoards();
  const play = usePlayAlone();
  if (!highlights || !mine) return <div className="marching-lights" role="status" aria-label="Loading" />;
  return (
    <div className="panels">
      <Rivals title="Who passed you" rivalries={mine.passedBy} onPlay={play} />
      <Rivals title="Your nearest rival" rivalries={mine.nearest ? [mine.nearest] : []} onPlay={play} />
      <Records records={highlights.records} />
      <Today highlights={highlights} onPlay={play} />
      <Panel title="Browse by level">
        {highlights.records.length === 0 && <p className="muted">Every record is still there for the taking.</p>}
        <div className="level-grid">
          {games.map((game) => (
            <GameTile key={game.id} game={game} />
          ))}
        </div>
      </Panel>
    </div>
  );
}
