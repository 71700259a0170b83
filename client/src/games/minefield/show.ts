import { isRushView } from '#shared/games/minefield/rush/types.ts';
import type { View } from '#shared/games/minefield/types.ts';
import type { Show } from '../show.ts';
import { paintSapper } from './art/sapper.ts';

/** It serves the whole-board modes and Rush, which have no stat in common. */
export const SHOW: Show = {
  portraitOf: paintSapper,
  accolades: [
    { title: 'Quickest sweep', stat: 'time', goesTo: 'least', because: 'Cleared in #' },
    { title: 'Fastest hands', stat: 'speed', goesTo: 'most', because: 'Best pace: # 3BV/s' },
    { title: 'No wasted click', stat: 'ioe', goesTo: 'most', because: 'Most done per click: #' },
    { title: 'Hardest worker', stat: 'bbbv', goesTo: 'most', because: 'Most solved: # 3BV' },
    { title: 'Light-footed', stat: 'minesHit', goesTo: 'least', because: 'Fewest mines hit: #' },
    { title: 'Mine magnet', stat: 'minesHit', goesTo: 'most', because: 'Most mines hit: #' },
    { title: 'No flags needed', stat: 'noFlags', goesTo: 'some', because: 'Cleared without one' },
    { title: 'Not a scratch', stat: 'minesHit', goesTo: 'none', because: 'Hit no mine' },
    { title: 'Job done', stat: 'time', goesTo: 'some', because: 'Cleared in #' },
    { title: 'Trailblazer', stat: 'percent', goesTo: 'some', because: '#% of the board open' },
    { title: 'Blast-proof', stat: 'minesHit', goesTo: 'some', because: 'Mines survived: #' },
    { title: 'Steady hand', stat: 'ioe', goesTo: 'some', because: '# solved per click' },
    { title: 'Own pace', stat: 'speed', goesTo: 'some', because: '# 3BV/s' },
    { title: 'Spadework', stat: 'bbbv', goesTo: 'some', because: 'Solved # 3BV' },

    { title: 'On a roll', stat: 'bestStreak', goesTo: 'most', because: 'Longest streak: #' },
    { title: 'Quick thinker', stat: 'solved', goesTo: 'most', because: 'Most solved: #' },
    { title: 'Sure-footed', stat: 'mistakes', goesTo: 'least', because: 'Fewest mistakes: #' },
    { title: 'Daredevil', stat: 'mistakes', goesTo: 'most', because: 'Most mistakes: #' },
    { title: 'Spotless', stat: 'mistakes', goesTo: 'none', because: 'Made no mistake' },
    { title: 'In the groove', stat: 'bestStreak', goesTo: 'some', because: 'Best streak: #' },
    { title: 'Puzzler', stat: 'solved', goesTo: 'some', because: 'Solved: #' },
    { title: 'Live and learn', stat: 'mistakes', goesTo: 'some', because: 'Mistakes: #' },
    { title: 'On the board', stat: 'points', goesTo: 'some', because: '# points' },
  ],
  figures: [
    { stat: 'time', words: '#' },
    { stat: 'percent', words: '#% cleared' },
    { stat: 'points', words: '# points' },
  ],
  progressOf: (view) =>
    isRushView(view)
      ? view.standings.map(({ points }) => points)
      : (view as View).sweepers.map(({ percent }) => percent),
};
