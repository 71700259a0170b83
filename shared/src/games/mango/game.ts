import { defineBoard, type Game } from '../../engine/game.ts';
import { findById } from '../../engine/selection.ts';
import { bestOf } from '../../engine/series.ts';
import { createBot } from './bot/bot.ts';
import { checkMaze } from './check.ts';
import { MazeSchema } from './maze-schema.ts';
import { ARENAS } from './mazes/arenas.ts';
import { rowsOf, spinArena } from './mazes/sketch.ts';
import { rules } from './rules.ts';
import type { MangoTypes } from './state.ts';

const boards = ARENAS.map(({ id, name }) =>
  defineBoard({ game: 'mango', mode: 'versus', level: id, season: 1, title: name, best: 'highest', unit: 'count' }),
);

export const mango: Game<MangoTypes> = {
  id: 'mango',
  title: 'Mango Quest',
  tagline: 'Gobble tins in a first-person maze, dodge the Shmolluxes, and eat your friends.',
  rules,
  levelSchema: MazeSchema,
  levels: ARENAS.map(({ id, name, briefing, picture }) => {
    const side = rowsOf(picture).length * 2;
    return { id, name, briefing, width: side, height: side, maxPlayers: 8 };
  }),
  modes: [
    {
      id: 'versus',
      title: 'Versus',
      goal: 'Score the most before the boxes run out and someone reaches the winning post.',
      levels: ARENAS.map(({ id }) => id),
      options: [bestOf(3)],
      maxSeats: 8,
      isCooperative: false,
      isRated: true,
    },
  ],
  stats: [
    { id: 'boxes', title: 'Boxes', unit: 'count' },
    { id: 'shmolluxes', title: 'Shmolluxes', unit: 'count' },
    { id: 'rivals', title: 'Rivals', unit: 'count' },
    { id: 'falls', title: 'Caught', unit: 'count' },
    { id: 'time', title: 'Time', unit: 'milliseconds' },
  ],
  boards,
  deal({ levelId }) {
    const { id, briefing, ...sketch } = findById(ARENAS, levelId, 'Mango Quest maze');
    return spinArena(sketch);
  },
  checkLevel: checkMaze,
  createBot,
  runs: ({ levelId }, { seats }) =>
    boards
      .filter(({ level }) => level === levelId && seats[0]?.stats.time !== undefined)
      .flatMap(({ id }) => seats.map(({ score }, seat) => ({ boardId: id, seats: [seat], value: score }))),
};
