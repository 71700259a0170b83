// How the things to wear look. Menus and all three games draw them from these tables, each in its own way.
import type { WearableId } from '#shared/trophies/wardrobe.ts';
import { PALETTE } from '../palette.ts';

const INKS: Record<string, string> = {
  k: '#3b3560',
  w: PALETTE.text,
  s: '#8a97b0',
  r: '#e0502e',
  o: '#ffa23a',
  y: PALETTE.action,
  g: '#62b34f',
  G: '#2f7d4a',
  b: '#4f8fff',
  p: '#8d71ff',
  P: '#ff8fc7',
  t: '#d9b77e',
  T: '#8a5a3e',
};

export const HAT_WIDTH = 12;

/** Rows of pixels, seen from the side and facing right. The last row rests on the head. */
const HATS: Record<WearableId<'hat'>, string> = {
  cap: '...rrrrr.... ..rrrrwwr... ..rrrrwwr... ..rrrrrrrrrr',
  partyHat: '.....yy..... .....PP..... .....bb..... ....bbPP.... ....PPPb.... ...PPbbbP... ...bbbPPP...',
  topHat: '...kkkksk... ...kkkksk... ...kkkksk... ...kkkkkk... ...rrrrrr... .kkkkkkkkkk.',
  laurels: '.g..y..y..g. .gg.g..g.gg. ..GgGyyGgG.. ...GGGGGG...',
  flag: '.....wyy.... .....wyyyy.. .....wyyyyy. .....wyyy... .....w...... ...ssssss...',
  mortarboard: '...kkkkkk... kkkkkyykkkkk .y.kkkkkk... .y.ssssss... ...kkkkkk...',
  propeller: '.rrrr..bbbb. .....ww..... ....ryyb.... ...rryybb... ..rrryybbb.. ..gggggggggg',
  chefsHat: '...ww.www... ..wwwwwwww.. ..wwwwwwww.. ...wswwsw... ...wswwsw... ...wwwwww...',
  mango: '......Ggg... .....T.gg... ...rrooo.... ..rrooooy... ..roooyyyy.. ...ooyyyy...',
  hardHat: '.....oo..... ...yyooyy... ..yyyooyyww. ..yyyooyyww. .yyyyyyyyyyy',
  pithHelmet: '....tttt.... ...tttttt... ...tttttt... ..TTTTTTTT.. tttttttttttt',
  medicsCap: '..wwwggwww.. ..wwggggww.. ..wwggggww.. ..wwwggwww.. ..ssssssss..',
  horns: 'w..........w w..........w ww..ssss..ww .wwsssssswww ..ssssssss.. ..TyTTTTyT..',
  wizardsHat: '...ppp...... .....pp..... ....ppyp.... ....pppp.... ...pypppp... ...ppppyp... .pppppppppp.',
};

/** A hat's pixels. `x` counts from its middle, and `y` is negative, up from the head. */
export function pixelsOfHat(id: WearableId<'hat'>): { x: number; y: number; colour: string }[] {
  const rows = HATS[id].split(' ');
  return rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => {
      const colour = INKS[letter];
      return colour ? { x: x - HAT_WIDTH / 2, y: y - rows.length, colour } : [];
    }),
  );
}

/** A trail's specks take these colours in turn. */
export const TRAILS: Record<WearableId<'trail'>, readonly string[]> = {
  bubbles: ['#84c7ff', '#d6efff'],
  leaves: ['#62b34f', '#bfe36e', '#2f7d4a'],
  embers: ['#ffa23a', '#e0502e', '#fff2b0'],
  frost: ['#ffffff', '#a8f0ff'],
  goldDust: [PALETTE.action, '#fff2b0'],
  rainbow: ['#ff6b6b', '#ffa23a', '#ffe45e', '#5fe0a0', '#6aa5ff', '#b58cff'],
};
