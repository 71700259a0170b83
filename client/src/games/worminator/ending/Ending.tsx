import { useMemo } from 'react';
import type { Replay } from '#shared/engine/replay.ts';
import { episodeOf } from '#shared/games/worminator/campaign.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { EPISODES } from '#shared/games/worminator/levels/catalogue.ts';
import { ACTOR_IDS, ACTORS, isKillable } from '#shared/games/worminator/tables/actors.ts';
import { px } from '#shared/games/worminator/units.ts';
import type { Occupant } from '../../contract.ts';
import { AnimatedActor } from '../guide/AnimatedActor.tsx';
import { Sprite } from '../hud/Sprite.tsx';
import './ending.css';
import { postcardOf } from './postcard.ts';

/** Where the game's last postcard is sent from. */
const PEACETIME = { theme: 'meadow', backdrop: 'meadow' } as const;
const CAST = ACTOR_IDS.filter((id) => isKillable(ACTORS[id]));
/** Anyone taller is shown at half the size, to fit on the stage. */
const TALLEST_ENLARGED = px(48);

/** Every enemy takes a bow, in a line that scrolls by. */
function CurtainCall({ occupants }: { occupants: readonly Occupant[] }) {
  return (
    <div className="worm-curtain-call">
      <ul>
        <li>
          <h3>The cast</h3>
        </li>
        {CAST.map((id) => (
          <li key={id} className={ACTORS[id].height > TALLEST_ENLARGED ? 'large' : ''}>
            <AnimatedActor kind={id} />
            {ACTORS[id].name}
          </li>
        ))}
        <li>
          <h3>and starring</h3>
          {occupants.map(({ name }) => name).join(', ')}
        </li>
      </ul>
    </div>
  );
}

export interface EndingProps {
  replay: Replay;
  isFinished: boolean;
  occupants: readonly Occupant[];
}

/** What the story has to say after a level. An episode's last level closes it, and the last of all ends the game. */
export function Ending({ replay: { setup }, isFinished, occupants }: EndingProps) {
  const level = setup.level as Level;
  const { ending } = level;
  const episode = episodeOf(setup.levelId);
  const closesEpisode = episode?.levels.findLast(({ isSecret }) => !isSecret)?.id === setup.levelId;
  const closesGame = closesEpisode && episode === EPISODES.at(-1);
  const { theme, backdrop } = closesGame ? PEACETIME : level;
  const postcard = useMemo(
    () =>
      postcardOf(
        theme,
        backdrop,
        occupants.map(({ badge }) => badge),
      ),
    [theme, backdrop, occupants],
  );
  if (!isFinished || !(ending || closesEpisode)) return null;
  return (
    <section className="stack worm-ending">
      <div className="worm-postcard">
        <Sprite bitmap={postcard} />
        {closesEpisode && <h2>{closesGame ? 'The End' : 'To be continued'}</h2>}
      </div>
      {ending && <p>{ending}</p>}
      {closesGame && <CurtainCall occupants={occupants} />}
    </section>
  );
}
