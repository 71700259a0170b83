import { type Room, rows } from '../../level/drawing.ts';
import { say } from '../brushes.ts';
import { ARENA_LEGEND, boss, bossFight, helper, ring } from './boss-fight.ts';

/**
 * Under the beach at the end of No Worm's Land. It has a flat floor for the Beachmaster to scuttle along, and ledges from
 * which to shoot down into its shell.
 */
const cave: Room = {
  x: 199,
  y: 38,
  back: 'wall',
  legend: { ...ARENA_LEGEND, C: boss('beachmaster'), n: helper('spearTapeworm'), w: helper('gnat') },
  objects: [ring(6, 3)],
  rows: rows`
    ###################################################....##
    ###################################################HHHH##
    ###################################################....##
    #########.v....'..v....v....v..'....v...v##########....##
    ########........:................:........#########....##
    #######.........:................:.........########HHHH##
    #######.........:................:.........########....##
    #######.........:.......w........:.........########....##
    #######........k:................:k........########....##
    #######......======............======......########HHHH##
    #######.........:................:.........########....##
    #'....#.........:................:.........#....'......##
    #.....¦..n......:................:......n..¦...........##
    #.....¦======...:...==========...:...======¦.......HHHH##
    #.....¦.........:................:.........¦...........##
    #.....¦.........:................:.........¦...........##
    #E....¦....C....:....g........g..:.........¦.¶.A.q.....##
    #########################################################`,
};

export const SEA_CAVE = {
  rooms: [cave],
  triggers: bossFight(
    [say('DirtNet', 'The rebels are missing a pillbox. I believe that something is wearing it.')],
    [{ type: 'music', music: 'siege' }, say('DirtNet', 'The beach is secure, and so is lunch.')],
  ),
};
