import type { Workshop } from '../../engine/workshop.ts';
import { SEASON } from './boards.ts';
import { MAZE_LIMITS, type Maze } from './maze.ts';
import { MazeDraftSchema } from './maze-schema.ts';

/** A published maze has one board: the highest score of those who clear it alone. */
export const workshop: Workshop<Maze> = {
  modes: ['quest', 'versus', 'hunt'],
  draftSchema: MazeDraftSchema,
  describe: ({ name, rows }) => ({
    name,
    width: rows[0]?.length ?? 0,
    height: rows.length,
    maxPlayers: MAZE_LIMITS.starts,
  }),
  board: { best: 'highest', unit: 'count', season: SEASON },
  rank: ({ finished, seats: [hero] }) => (finished && hero ? [{ seats: [0], value: hero.score }] : []),
};
