import type { MangoTypes } from '#shared/games/mango/state.ts';
import { badgeOf } from '../../palette.ts';
import type { Show } from '../show.ts';
import { heroChin, heroHead, mitt } from './art/cast.ts';
import { iconOf } from './art/model-icon.ts';
import { bothSides, model } from './art/shapes.ts';

/** In radians: how wide he grins, and how far he turns from his profile towards the room. */
const POSE = { gape: 0.3, turn: -0.95 } as const;

function cheeringHero() {
  return model(
    heroHead().rotateZ(POSE.gape),
    heroChin().rotateZ(-POSE.gape),
    bothSides((side) => mitt().translate(0.02, -0.34, side * 0.11)),
    bothSides((side) => mitt().translate(0, 0.02, side * 0.33)),
  ).rotateY(POSE.turn);
}

export const SHOW: Show<MangoTypes> = {
  portraitOf: (badge) => iconOf(cheeringHero(), badgeOf(badge).colour),
  accolades: [
    { title: 'Apex eater', stat: 'rivals', goesTo: 'most', because: 'Most rivals caught: #' },
    { title: 'Box hoover', stat: 'boxes', goesTo: 'most', because: 'Most boxes: #' },
    { title: 'Seafood fan', stat: 'shmolluxes', goesTo: 'most', because: 'Most Shmolluxes: #' },
    { title: 'First-class post', stat: 'delivered', goesTo: 'most', because: 'Most posted: #' },
    { title: 'Playmaker', stat: 'assists', goesTo: 'most', because: 'Most assists: #' },
    { title: 'Star turn', stat: 'turns', goesTo: 'most', because: 'Most turns as Shmixman: #' },
    { title: 'Slippery', stat: 'falls', goesTo: 'least', because: 'Caught least: #' },
    { title: 'Dish of the day', stat: 'falls', goesTo: 'most', because: 'Caught most: #' },
    { title: 'Untouchable', stat: 'falls', goesTo: 'none', because: 'Never caught' },
    { title: 'Friend eater', stat: 'rivals', goesTo: 'some', because: 'Rivals caught: #' },
    { title: 'Bit back', stat: 'shmolluxes', goesTo: 'some', because: 'Shmolluxes eaten: #' },
    { title: 'Courier', stat: 'delivered', goesTo: 'some', because: 'Boxes posted: #' },
    { title: 'Pack hunter', stat: 'assists', goesTo: 'some', because: 'Assists: #' },
    { title: 'Good appetite', stat: 'boxes', goesTo: 'some', because: 'Boxes eaten: #' },
    { title: 'Gentle soul', stat: 'rivals', goesTo: 'none', because: 'Caught no rival' },
    { title: 'Nine lives', stat: 'falls', goesTo: 'some', because: 'Times caught: #' },
    { title: 'No seafood', stat: 'shmolluxes', goesTo: 'none', because: 'Ate no Shmollux' },
    { title: 'On a diet', stat: 'boxes', goesTo: 'none', because: 'Ate no box' },
    { title: 'Lone hunter', stat: 'assists', goesTo: 'none', because: 'Gave no assist' },
    { title: 'On the board', stat: 'score', goesTo: 'some', because: '# points' },
  ],
  figures: [{ stat: 'score', words: '# points' }],
  progressOf: ({ state }) => state.players.map(({ score }) => score),
};
