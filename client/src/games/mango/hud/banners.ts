import { ITEMS } from '#shared/games/mango/items.ts';
import type { MangoEvent } from '#shared/games/mango/state.ts';
import { PALETTE } from '../../../palette.ts';
import { TIN_BLUE } from '../art/colours.ts';
import { colourOfItem } from '../art/item-models.ts';
import type { MangoFrame, Shot } from '../scene/shot.ts';
import { ITEM_BLURBS } from '../words.ts';

export interface Banner {
  title: string;
  detail: string;
  colour: string;
}

const BANNER_SECONDS = 2.2;

function bannerOfCatch({ me, frame }: Shot, by: number | null): Banner {
  const title = by === null ? 'Caught!' : `Eaten by ${frame.occupants[by]?.name ?? 'a rival'}`;
  const detail = me.lives === 0 ? 'No lives left' : me.lives === 1 ? 'Last life' : `${me.lives} lives left`;
  return { title, detail, colour: PALETTE.danger };
}

function bannerOf(shot: Shot, event: MangoEvent): Banner | null {
  const { me, frame } = shot;
  if (event.type === 'helping') return { title: 'Fresh boxes!', detail: 'The items are back too', colour: TIN_BLUE };
  if (event.type === 'postOpen') {
    const detail = 'Follow the gold on the map';
    return { title: 'To the winning post!', detail, colour: PALETTE.action };
  }
  if (event.type === 'caught' && event.by === me.seat) {
    const detail =
      event.points > 0 ? `You ate ${frame.occupants[event.seat]?.name ?? 'a rival'}` : 'You win a life back';
    return { title: 'Gotcha!', detail, colour: PALETTE.good };
  }
  if (!('seat' in event) || event.seat !== me.seat) return null;
  switch (event.type) {
    case 'fire': {
      const { item } = event.charge;
      return { title: ITEMS[item].title, detail: ITEM_BLURBS[item], colour: colourOfItem(item) };
    }
    case 'pickUp': {
      const { title, slot } = ITEMS[event.item];
      return slot === undefined
        ? null
        : { title, detail: `Kept in slot ${slot + 1}`, colour: colourOfItem(event.item) };
    }
    case 'wearOff':
      return { title: '', detail: `${ITEMS[event.item].title} is over`, colour: PALETTE.text };
    case 'refused':
      return { title: '', detail: 'Not until the malus ends', colour: PALETTE.text };
    case 'caught':
      return bannerOfCatch(shot, event.by);
    case 'hutDestroyed':
      return { title: 'Hut destroyed', detail: 'Its Shmolluxes are gone for good', colour: PALETTE.action };
    default:
      return null;
  }
}

/** A watcher or a replay may follow a seat that is not in the maze. Before a latecomer joins, it shows the first seat. */
export function bannerOfAbsence({ view, seat, occupants }: MangoFrame): Banner | null {
  const player = view.state.players[seat];
  if (player?.isPresent) return null;
  const name = occupants[seat]?.name ?? 'This player';
  return { title: '', detail: player ? `${name} has left the maze` : `${name} has yet to join`, colour: PALETTE.text };
}

/** The latest thing worth saying in large letters. */
export class Banners {
  shown: Banner | null = null;
  private until = 0;

  update(shot: Shot): void {
    if (shot.seconds > this.until) this.shown = null;
    for (const event of shot.frame.events) {
      const banner = bannerOf(shot, event);
      if (!banner) continue;
      this.shown = banner;
      this.until = shot.seconds + BANNER_SECONDS;
    }
  }
}
