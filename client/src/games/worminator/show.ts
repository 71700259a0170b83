import type { WormTypes } from '#shared/games/worminator/state.ts';
import { SKINS } from '#shared/games/worminator/tables/looks.ts';
import type { Show } from '../show.ts';
import { canvasOf } from './editor/canvas-surface.ts';
import { heroSprite } from './sprites/hero.ts';

export const SHOW: Show<WormTypes> = {
  portraitOf: (badge, look = 0) => canvasOf(heroSprite((SKINS[look] ?? SKINS[0]).id, badge, 'stand', 0, 0)),
  accolades: [
    { title: 'Field medic', stat: 'revives', goesTo: 'most', because: 'Most revives: #' },
    { title: 'Exterminator', stat: 'kills', goesTo: 'most', because: 'Most kills: #' },
    { title: 'Top earner', stat: 'points', goesTo: 'most', because: 'Most points: #' },
    { title: 'Magpie', stat: 'pickups', goesTo: 'most', because: 'Most pickups: #' },
    { title: 'Tough nut', stat: 'falls', goesTo: 'least', because: 'Fewest falls: #' },
    { title: 'Crash tester', stat: 'falls', goesTo: 'most', because: 'Most falls: #' },
    { title: 'Good friend', stat: 'revives', goesTo: 'some', because: 'Revives: #' },
    { title: 'Last worm up', stat: 'falls', goesTo: 'none', because: 'Never fell' },
    { title: 'Pest control', stat: 'kills', goesTo: 'some', because: 'Kills: #' },
    { title: 'Scavenger', stat: 'pickups', goesTo: 'some', because: 'Pickups: #' },
    { title: 'Bounced back', stat: 'falls', goesTo: 'some', because: 'Falls: #' },
    { title: 'Chipped in', stat: 'points', goesTo: 'some', because: '# points for the squad' },
    { title: 'Pacifist', stat: 'kills', goesTo: 'none', because: 'Killed nothing' },
    { title: 'Light packer', stat: 'pickups', goesTo: 'none', because: 'Picked up nothing' },
  ],
  figures: [{ stat: 'points', words: '# points' }],
  progressOf: ({ state }) => state.heroes.map(({ tally }) => tally.points),
};
