import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import { remember } from '../../../remember.ts';
import { postcardOf } from '../ending/postcard.ts';
import { Sprite } from '../hud/Sprite.tsx';
import { waypointIcon } from './icons.ts';
import type { Way } from './readout.ts';
import './vista.css';

const emptyPostcard = remember((theme: ThemeId, backdrop: ThemeId) => postcardOf(theme, backdrop, []));

/** A sector's landscape, with its goal standing in it. It fills the element that it is in. */
export function Vista({ theme, backdrop, goal }: Way) {
  return (
    <span className="worm-vista">
      <Sprite bitmap={emptyPostcard(theme, backdrop)} />
      <Sprite bitmap={waypointIcon(goal)} />
    </span>
  );
}
