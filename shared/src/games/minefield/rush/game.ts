import { defineBoard, type Game } from '../../../engine/game.ts';
import { MAX_SEATS } from '../../../engine/input.ts';
import { createRandom } from '../../../engine/random.ts';
import { bestOf } from '../../../engine/series.ts';
import { createRushBot } from './bot.ts';
import { dealPuzzles, PUZZLE_SIZE } from './dealer.ts';
import { FREEZE_MS } from './marking.ts';
import { RUSH } from './mode.ts';
import { RUSH_MS, rushRules } from './rules.ts';
import type { Rush } from './types.ts';

/** This many would take over two marks a second from start to bell, most of them in hard positions. */
const MOST_BELIEVED = 65;

const BOARD = defineBoard({
  game: 'minefield',
  mode: RUSH,
  level: RUSH,
  season: 1,
  title: 'Rush',
  best: 'highest',
  unit: 'count',
});

/** Rush's share of Minefield, which ../game.ts joins to the rest. */
export const rushGame: Omit<Game<Rush>, 'id' | 'title' | 'tagline' | 'levelSchema'> = {
  rules: rushRules,
  levels: [
    {
      id: RUSH,
      name: `${RUSH_MS / 1000} seconds`,
      ...PUZZLE_SIZE,
      maxPlayers: MAX_SEATS,
      briefing: `Open the cells that must be safe, flag those that must be mines, and leave the rest. A wrong mark costs ${FREEZE_MS.timed / 1000} seconds.`,
    },
  ],
  modes: [
    {
      id: RUSH,
      title: 'Rush',
      goal: 'Score most by the bell: in each small position, mark all that can be proved. A streak multiplies your points.',
      levels: [RUSH],
      options: [bestOf(1)],
      maxSeats: MAX_SEATS,
      isCooperative: false,
      endHeadline: 'Pencils down!',
      isRated: true,
      handicap: 'points',
      isOneSeatPerScreen: true,
    },
  ],
  stats: [
    { id: 'points', title: 'Points', unit: 'count' },
    { id: 'solved', title: 'Solved', unit: 'count' },
    { id: 'bestStreak', title: 'Best streak', unit: 'count' },
    { id: 'mistakes', title: 'Mistakes', unit: 'count' },
  ],
  boards: [BOARD],
  deal: (_, seed) => ({ puzzles: dealPuzzles(createRandom(seed)), isTimed: true }),
  createBot: createRushBot,

  // A rush that was restarted before its bell earns nothing.
  runs: (_, { finished, seats }) =>
    seats.flatMap(({ stats: { points, solved = 0 } }, seat) => {
      const doubt =
        solved > MOST_BELIEVED ? `${solved} positions were solved, which is more than people can.` : undefined;
      return finished && points ? [{ boardId: BOARD.id, seats: [seat], value: points, doubt }] : [];
    }),
};
