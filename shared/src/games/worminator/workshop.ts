import type { Workshop } from '../../engine/workshop.ts';
import { COOP_MODE } from './boards.ts';
import { levelStanding, SEASON } from './campaign.ts';
import { offerExit } from './check/farthest-exit.ts';
import type { Level } from './level/format.ts';
import { draftSchema } from './level/schema.ts';
import { NORMAL_DIFFICULTY } from './tables/difficulties.ts';
import { MAX_HEROES } from './tables/hero.ts';

/** A published level has one board: the fastest finish, by a team of any size, on Normal or harder. */
export const workshop: Workshop<Level> = {
  modes: [COOP_MODE],
  draftSchema,
  describe: ({ name, width, height, briefing }) => ({ name, width, height, briefing, maxPlayers: MAX_HEROES }),
  board: { best: 'lowest', unit: 'milliseconds', season: SEASON },
  rank(result) {
    const standing = levelStanding(result);
    if (!standing || standing.easiestDifficulty < NORMAL_DIFFICULTY) return [];
    return [{ seats: result.seats.map((_, seat) => seat), value: standing.time }];
  },
  whyUnranked: ({ options: { difficulty = NORMAL_DIFFICULTY } }) =>
    difficulty < NORMAL_DIFFICULTY ? 'This level is ranked on Normal and harder.' : null,
  whyNoProof: (result) => (levelStanding(result) ? null : 'That finish used a cheat, another speed or the 2003 rules.'),
  // On demand, as the readers are larger than the game's rules.
  importLevel: async (file, choices) => (await import('./import/import-level.ts')).importLevel(file, choices),
  offerExit,
};
