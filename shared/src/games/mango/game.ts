import type { Game } from '../../engine/game.ts';
import { MAX_SEATS } from '../../engine/input.ts';
import { findById } from '../../engine/selection.ts';
import { bestOf } from '../../engine/series.ts';
import { BOARDS, runsOf } from './boards.ts';
import { createBot } from './bot/bot.ts';
import { checkMaze } from './check.ts';
import { DAILY_LEVEL, LEVELS, QUEST_LEVELS, VERSUS_LEVELS } from './levels.ts';
import { MazeSchema } from './maze-schema.ts';
import { rules } from './rules.ts';
import type { MangoTypes } from './state.ts';
import { workshop } from './workshop.ts';

/** By the number of players. Rivals meet often in each, and there are boxes enough for all. */
const USUAL_ARENAS = ['rock-pool', 'rock-pool', 'glow-cave', 'glow-cave', 'courtyard', 'courtyard', 'turbine-hall'];
const ALONE = { options: [], maxSeats: 1, isCooperative: false };

export const mango: Game<MangoTypes> = {
  id: 'mango',
  title: 'Mango Quest',
  tagline: 'Gobble boxes in a 3D maze, dodge the Shmolluxes, and eat your friends.',
  rules,
  levelSchema: MazeSchema,
  levels: LEVELS.map(({ make, ...info }) => info),
  modes: [
    {
      id: 'versus',
      title: 'Versus',
      goal: 'Score the most: eat boxes in a row, chain catches, rob the leader, and carry boxes to the post in the last 30 s.',
      levels: VERSUS_LEVELS.map(({ id }) => id),
      usualLevels: USUAL_ARENAS,
      options: [bestOf(3)],
      maxSeats: MAX_SEATS,
      isCooperative: false,
      isRated: true,
      handicap: 'points',
    },
    {
      id: 'hunt',
      title: 'Hunt',
      goal: 'One of you is Shmixman, and scores by eating. The rest see little: talk, catch him, and take his place.',
      levels: VERSUS_LEVELS.map(({ id }) => id),
      usualLevels: USUAL_ARENAS,
      options: [],
      handicap: 'points',
      maxSeats: MAX_SEATS,
      isCooperative: false,
    },
    {
      id: 'quest',
      title: 'Quest',
      goal: 'Eat every box in twelve mazes, each harder than the last.',
      levels: QUEST_LEVELS.map(({ id }) => id),
      ...ALONE,
    },
    {
      id: 'daily',
      title: 'Daily maze',
      goal: "Score the most in today's maze, and reach the winning post for a time bonus.",
      levels: [DAILY_LEVEL.id],
      daily: 'anyTries',
      ...ALONE,
    },
  ],
  stats: [
    { id: 'score', title: 'Score', unit: 'count' },
    { id: 'boxes', title: 'Boxes', unit: 'count' },
    { id: 'shmolluxes', title: 'Shmolluxes', unit: 'count' },
    { id: 'rivals', title: 'Rivals', unit: 'count' },
    { id: 'assists', title: 'Assists', unit: 'count' },
    { id: 'turns', title: 'Turns', unit: 'count' },
    { id: 'delivered', title: 'To the post', unit: 'count' },
    { id: 'falls', title: 'Caught', unit: 'count' },
    { id: 'time', title: 'Time', unit: 'milliseconds' },
    { id: 'questScore', title: 'Quest so far', unit: 'count' },
  ],
  boards: BOARDS,
  deal: ({ levelId }, seed) => findById(LEVELS, levelId, 'Mango Quest maze').make(seed),
  checkLevel: checkMaze,
  workshop,
  createBot,
  runs: runsOf,
  whyUnranked: ({ mode }) =>
    mode === 'hunt' ? 'Every browser holds the whole maze, so a hunt is played on trust.' : null,
  sequel({ levelId }, { carry }) {
    const index = QUEST_LEVELS.findIndex(({ id }) => id === levelId);
    const next = index < 0 ? undefined : QUEST_LEVELS[index + 1];
    return next && carry ? { levelId: next.id, carry } : null;
  },
};
