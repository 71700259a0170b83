import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import { remember } from '../../../remember.ts';
import { postcardOf } from '../ending/postcard.ts';
import { Sprite } from '../hud/Sprite.tsx';
import { actorSprite } from '../sprites/actors.ts';
import { waypointIcon } from './icons.ts';
import type { Way } from './readout.ts';
import './vista.css';

const emptyPostcard = remember((theme: ThemeId, backdrop: ThemeId) => postcardOf(theme, backdrop, []));

/** A sector's landscape, with its goal or its boss standing in it. It fills the element that it is in. */
export function Vista({ theme, backdrop, goal, boss }: Way) {
  return (
    <span className={boss ? 'worm-vista boss' : 'worm-vista'}>
      <Sprite bitmap={emptyPostcard(theme, backdrop)} />
      <Sprite bitmap={boss ? actorSprite(boss) : waypointIcon(goal)} />
    </span>
  );
}
