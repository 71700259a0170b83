import { ITEMS, type ItemId } from '#shared/games/mango/items.ts';
import type { News, Temperament } from '#shared/games/mango/state.ts';

/** What an item does, as said to whoever has just set it off. */
export const ITEM_BLURBS: Record<ItemId, string> = {
  shmixGum: 'Now you do the eating',
  life: 'One more life',
  shield: 'Nothing can eat you',
  armaggedon: 'Every Shmollux goes home',
  shockwave: 'Strikes all who are near',
  stopTime: 'The clock stands still',
  ultraPoints: 'Boxes are worth more',
  frozen: 'They are on ice: eat them',
  highSpeed: 'Twice as fast',
  luck: 'A bonus, drawn by lot',
  night: 'Lights out',
  loseBonus: 'Your stock is gone',
  invertKeys: 'Forward is back, left is right',
  ceiling: 'The maze turns over',
  deepFog: 'You can barely see',
  malusMap: 'Find your own way',
  negativeBoxes: 'Boxes cost you points',
  freeze: 'You can turn, but not move',
  lowSpeed: 'Half speed',
  random: 'Anything could happen',
};

export const SHMOLLUX_WORDS: Record<Temperament, { title: string; text: string }> = {
  chaser: { title: 'The chaser', text: 'Comes straight for you, and hurries near the end' },
  ambusher: { title: 'The ambusher', text: 'Heads for where you are going' },
  flanker: { title: 'The flanker', text: 'Takes the side that the chaser does not' },
  shy: { title: 'The shy one', text: 'Follows you, and loses its nerve close up' },
};

export function wordPoints(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

export function wordNews(
  { kind, seat = 0, victim = 0, item, points = 0 }: News,
  nameOf: (seat: number) => string,
): string {
  // In practice the player has no name but this.
  const asObject = (who: number) => nameOf(who).replace(/^You$/, 'you');
  switch (kind) {
    case 'ateRival':
      return `${nameOf(seat)} ate ${asObject(victim)}`;
    case 'caught':
      return `A Shmollux got ${asObject(seat)}`;
    case 'ateShmollux':
      return `${nameOf(seat)} ate a Shmollux`;
    case 'turned':
      return `${nameOf(seat)} turned into a Shmollux`;
    case 'item':
      return `${nameOf(seat)} ${item === 'shmixGum' ? 'got' : 'set off'} ${item ? ITEMS[item].title : 'an item'}`;
    case 'hut':
      return `${nameOf(seat)} blew up a hut`;
    case 'joined':
      return `${nameOf(seat)} joined`;
    case 'helping':
      return 'Fresh boxes and items';
    case 'postOpen':
      return 'The winning post is open';
    case 'finale':
      return 'Finale: carry boxes to the post';
    case 'delivered':
      return `${nameOf(seat)} got ${points} at the post`;
    case 'bounty':
      return `${nameOf(seat)} took the bounty of ${points} from ${asObject(victim)}`;
    case 'takeOver':
      return `${nameOf(seat)} took over as Shmixman`;
  }
}
