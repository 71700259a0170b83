import { type Room, rows } from '../../level/drawing.ts';
import { quake, say, wait } from '../brushes.ts';
import { ARENA_LEGEND, boss, bossFight, helper, ring } from './boss-fight.ts';

/** The end of Last Stand. The Phantom comes back behind whoever it is after, so a team does well to spread out. */
const room: Room = {
  x: 100,
  y: 74,
  back: 'panel',
  legend: {
    ...ARENA_LEGEND,
    C: boss('phantom'),
    n: helper('runner'),
    w: helper('gnat'),
    K: 'sparks',
    B: 'bfg',
    G: { effect: 'glow' },
    P: 'plasmaLarge',
  },
  objects: [ring(2, 2)],
  rows: rows`
    ################################################
    ################################################
    ###....'.....p.mmmmmmmmmmmm.p.....'....#########
    ###..........p.mmmmmmmmmmmm.p..........#########
    ###ppppppppppppmmmmmmmmmmmmpppppppppppp#########
    ###..K.......pGGGGGGGGGGGGGGp.......K..#########
    ###..........pGGGGGGGGGGGGGGp..........#########
    ###.......k.PpGGGGGGGGGGGGGGpB.k.......#########
    ###......======GGGGGwGGGGGG======......#########
    ###..........pGGGGGGGGGGGGGGp..........#########
    ###..........pGGGGGGGGGGGGGGp..........#########
    ###..n.......pGGGGGGGGGGGGGGp.......n..¦...'....
    ###======....p..==========..p....======¦........
    ###..........p..mmmmmmmmmm..p..........¦........
    ###..........p..mmmmmmmmmm..p..........¦........
    ###.....C....p..mmmmmmmmmm..p..........¦..¶.A...
    ################################################
    ################################################`,
};

export const CORE = {
  rooms: [room],
  triggers: bossFight(
    [
      say('DirtNet', 'A weapon with no war is a risk. I have made myself a body, to thank you in person.'),
      wait(11),
      say('Wrom Conner', 'We are dropping supplies down the vents. Do not make me regret it.'),
      wait(45),
      { type: 'give', pickup: 'starduster' },
    ],
    [
      quake(5),
      say('DirtNet', 'In hindsight... the prototype... was the good one.'),
      { type: 'weather', weather: 'clear' },
      wait(6),
      { type: 'finish' },
    ],
  ),
};
