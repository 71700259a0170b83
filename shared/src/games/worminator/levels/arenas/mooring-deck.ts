import { type Room, rows } from '../../level/drawing.ts';
import { say } from '../brushes.ts';
import { ARENA_LEGEND, boss, bossFight, helper, ring } from './boss-fight.ts';

/** The roof of the tower next door. The Chairworm flies, so this is the fight that teaches aiming up. */
const deck: Room = {
  x: 85,
  y: 0,
  legend: { ...ARENA_LEGEND, C: boss('chairworm'), n: helper('runner'), w: helper('punk') },
  objects: [ring(19, 8)],
  rows: rows`
               .....................................................
               .....................................................
               .....................................................
               .....................................................
               .....................................................
               .....................................................
               ........X....................................X......X
               ........X....................................X......X
               ........XiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiX......X
               ........X.......:....................:.......X......X
    XXXXXXXXXXXX.......X.......:....................:.......X......X
               X.......X.......:....................:.......X......X
               X.......X.......:....................:.......X......X
               X.......X.......:....................:.......X......X
               X===....X.......:....................:.......X......X
               X.......X.......:....................:.......X......X
               X.......X.......:....................:.......X......X
               X.......¦.k.....:.........n..........:.....k.¦......X
               X===....¦=====..:......========......:..=====¦......X
               X.......¦.......:....................:.......¦......X
               X.......¦.......:....................:.......¦......X
               XA.q.¶..¦..n....:.rr..........C...rr.:...w...¦..E...X
               ####################ssssssssssssss###################`,
};

/** It stands on the same ground as Hostile Takeover's own tower. */
const tower: Room = { x: 96, y: 23, rows: Array(115).fill('#'.repeat(53)) };

export const MOORING_DECK = {
  rooms: [deck, tower],
  triggers: bossFight(
    [say('Chairworm', 'I am afraid that we shall have to let you go. From a height.')],
    [{ type: 'music', music: 'cool' }, say('Chairworm', 'I resign, to spend more time with my parachute.')],
  ),
};
