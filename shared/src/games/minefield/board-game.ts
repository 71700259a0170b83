import {
  type DealOrder,
  defineBoard,
  type Game,
  type LevelInfo,
  type Mode,
  type Selection,
} from '../../engine/game.ts';
import { MAX_SEATS } from '../../engine/input.ts';
import type { Option } from '../../engine/options.ts';
import { createRandom } from '../../engine/random.ts';
import { bestOf } from '../../engine/series.ts';
import { boardRules } from './board-rules.ts';
import { createBot } from './bot.ts';
import { dealClassic, NoGuessDealer, OPENING_CELLS, whyMinesDoNotFit } from './dealer.ts';
import { doubtOf } from './doubt.ts';
import { middleOf } from './grid.ts';
import { levelSchema } from './level-schema.ts';
import { type Dimensions, LONGEST_SIDE, MODE_TITLES, STANDARD_LEVELS, standardLevel } from './levels.ts';
import { grownFor, teamRuns } from './team-boards.ts';
import type { Level, Minefield } from './types.ts';
import { CUSTOM_LEVEL, TIME_LIMITS } from './variant.ts';

const SEASON = 1;
const SHORTEST_SIDE = 4;
const CUSTOM: Dimensions = { width: 24, height: 20, mineCount: 85 };
/** A no-guess board that its opening clears would be over before it began. */
const LEAST_CUSTOM_BBBV = 2;

const LEVELS: LevelInfo[] = [
  ...STANDARD_LEVELS.map(({ id, name, width, height, mineCount }) => ({
    id,
    name,
    width,
    height,
    maxPlayers: MAX_SEATS,
    briefing: `${width} by ${height} cells, with ${mineCount} mines.`,
  })),
  {
    id: CUSTOM_LEVEL,
    name: 'Custom',
    width: CUSTOM.width,
    height: CUSTOM.height,
    maxPlayers: MAX_SEATS,
    briefing: `Your own size, up to ${LONGEST_SIDE} by ${LONGEST_SIDE} cells, and your own count of mines.`,
  },
];

const onlyOn = [CUSTOM_LEVEL];
const side = { kind: 'range', least: SHORTEST_SIDE, most: LONGEST_SIDE, onlyOn } as const;
const mostMines = LONGEST_SIDE * LONGEST_SIDE - 1;
const CUSTOM_OPTIONS: Option[] = [
  { id: 'width', title: 'Width', ...side, initial: CUSTOM.width },
  { id: 'height', title: 'Height', ...side, initial: CUSTOM.height },
  { id: 'mines', title: 'Mines', kind: 'range', least: 1, most: mostMines, initial: CUSTOM.mineCount, onlyOn },
  {
    id: 'timeLimit',
    title: 'Time limit',
    kind: 'choice',
    choices: TIME_LIMITS.map(({ title }) => title),
    initial: 0,
    onlyOn,
  },
];

const off = (id: string, title: string): Option => ({ id, title, kind: 'switch', initial: 0 });
const SUDDEN_DEATH: Option = {
  id: 'suddenDeath',
  title: 'Sudden death',
  kind: 'switch',
  initial: 0,
  goal: 'Be the first to open every safe cell, or the last one standing. You never have to guess, and a mine puts you out.',
};
const QUESTION_MARKS = off('questionMarks', 'Question marks');

function defineMode(id: string, goal: string, details: Partial<Mode>): Mode {
  const levels = LEVELS.map((level) => level.id);
  const title = MODE_TITLES[id] ?? id;
  const seating = { maxSeats: 1, isCooperative: false, isOneSeatPerScreen: !details.hasTeams };
  return { id, title, goal, levels, options: [], ...seating, whyUnplayable, ...details };
}

const MODES: Mode[] = [
  defineMode('race', 'Be the first to open every safe cell. You never have to guess, and a mine freezes you.', {
    options: [...CUSTOM_OPTIONS, bestOf(1), SUDDEN_DEATH],
    maxSeats: MAX_SEATS,
    isRated: true,
    handicap: 'headStart',
  }),
  defineMode(
    'teams',
    "Clear one board with your team, before the others or against the clock. A mine freezes only its finder. A level's size is for two, and grows for more.",
    {
      levels: ['medium', 'easy', 'hard', CUSTOM_LEVEL],
      options: [...CUSTOM_OPTIONS, bestOf(1)],
      maxSeats: MAX_SEATS,
      hasTeams: true,
    },
  ),
  defineMode('classic', 'Open every safe cell as fast as you can. One mine ends it, and you may have to guess.', {
    options: [...CUSTOM_OPTIONS, QUESTION_MARKS, off('rules1994', '1994 rules')],
  }),
  defineMode('noguess', 'Open every safe cell as fast as you can. One mine ends it, but you never have to guess.', {
    options: [...CUSTOM_OPTIONS, QUESTION_MARKS],
  }),
  defineMode('daily', "Clear today's no-guess board, the same for everyone. You have one try, and one mine ends it.", {
    levels: ['medium'],
    daily: 'oneTry',
  }),
];

const BOARDS = MODES.flatMap((mode) =>
  STANDARD_LEVELS.filter(({ id }) => mode.levels.includes(id)).map((level) =>
    defineBoard({
      game: 'minefield',
      mode: mode.id,
      level: level.id,
      season: SEASON,
      title: `${mode.title}: ${level.name}`,
      best: 'lowest',
      unit: 'milliseconds',
    }),
  ),
);

function dimensionsOf({ levelId, options }: Selection) {
  const { width = CUSTOM.width, height = CUSTOM.height, mines = CUSTOM.mineCount } = options;
  return standardLevel(levelId) ?? { width, height, mineCount: mines, leastBbbv: LEAST_CUSTOM_BBBV };
}

function whyUnplayable(selection: Selection): string | null {
  return whyMinesDoNotFit(dimensionsOf(selection), selection.options.rules1994 ? 1 : OPENING_CELLS);
}

function deal(order: DealOrder, seed: string): Level {
  const { mode, levelId, options, seats = [] } = order;
  const random = createRandom(seed);
  const chosen = dimensionsOf(order);
  const dimensions = mode === 'teams' && levelId !== CUSTOM_LEVEL ? grownFor(seats, chosen) : chosen;
  if (mode === 'classic') return dealClassic(dimensions, !options.rules1994, random);
  return new NoGuessDealer(dimensions, middleOf(dimensions)).deal(random, chosen.leastBbbv);
}

function whyUnranked({ levelId, options }: Selection): string | null {
  if (levelId === CUSTOM_LEVEL) return 'Custom boards have no leaderboard.';
  return options.rules1994 ? 'Games under the 1994 rules are not ranked.' : null;
}

/** Minefield's modes that are played on a whole board. game.ts adds the others. */
export const boardGame: Game<Minefield> = {
  id: 'minefield',
  title: 'Minefield',
  tagline: 'Race your friends to clear the same board, with never a guess.',
  rules: boardRules,
  levelSchema,
  levels: LEVELS,
  modes: MODES,
  stats: [
    { id: 'time', title: 'Time', unit: 'milliseconds' },
    { id: 'percent', title: 'Cleared %', unit: 'count' },
    { id: 'bbbv', title: '3BV', unit: 'count' },
    { id: 'speed', title: '3BV/s', unit: 'thousandths' },
    { id: 'ioe', title: 'IOE', unit: 'thousandths' },
    { id: 'noFlags', title: 'No flags', unit: 'yesOrNo' },
    { id: 'minesHit', title: 'Mines hit', unit: 'count' },
  ],
  boards: BOARDS,
  deal,
  createBot,
  whyUnranked,

  runs(setup, result) {
    const board = BOARDS.find(({ mode, level }) => mode === setup.mode && level === setup.levelId);
    const leastBbbv = standardLevel(setup.levelId)?.leastBbbv ?? 0;
    if (!board || whyUnranked(setup)) return [];
    if (setup.mode === 'teams') return teamRuns(board.id, setup, result);
    return result.seats.flatMap(({ stats: { time, bbbv = 0 } }, seat) =>
      time !== undefined && bbbv >= leastBbbv
        ? [{ boardId: board.id, seats: [seat], value: time, doubt: doubtOf(bbbv, time) }]
        : [],
    );
  },
};
