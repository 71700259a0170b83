import { scale } from '../../engine/fixed.ts';
import { defineCourse, type Figures } from '../../trophies/medals.ts';
import type { FeatRule, Performance, Trophies } from '../../trophies/trophies.ts';
import { minefield } from './game.ts';
import { standardLevel } from './levels.ts';
import { STREAK_STEPS } from './rush/marking.ts';
import { RUSH } from './rush/mode.ts';

const SECOND = 1000;

/** For each size: the 3BV of a usual board, and the medals' seconds on such a board. */
const PARS: Record<string, { bbbv: number; seconds: Figures }> = {
  easy: { bbbv: 15, seconds: [300, 35, 16, 8] },
  beginner: { bbbv: 15, seconds: [300, 35, 16, 8] },
  medium: { bbbv: 64, seconds: [720, 160, 80, 40] },
  hard: { bbbv: 168, seconds: [1000, 420, 220, 110] },
};
const RUSH_POINTS: Figures = [30, 300, 900, 2000];

const COURSES = minefield.boards.flatMap(({ game, mode, level, title, best, unit }) => {
  // A team's board grows with the team, so no one figure would be fair.
  if (mode === 'teams') return [];
  const figures = mode === RUSH ? RUSH_POINTS : (PARS[level]?.seconds.map((time) => time * SECOND) as Figures);
  const boards = [`${game}.${mode}.${level}`];
  const par = mode === RUSH ? undefined : PARS[level];
  const terms = par && `Your time is scaled to a board of ${par.bbbv} clicks (3BV), so luck wins no medal.`;
  return defineCourse({ game, modes: [mode], level, title, best, unit, figures, boards, hasGhost: false, terms });
});

const isClear = ({ stats }: Performance) => stats.time !== undefined;
const isLarge = ({ setup }: Performance) => setup.levelId === 'medium' || setup.levelId === 'hard';
const isLargeClear = (own: Performance) => isClear(own) && isLarge(own);
const TOP_STREAK = STREAK_STEPS.at(-1) ?? 0;

const FEATS: FeatRule[] = [
  {
    id: 'minefield.no-flags',
    title: 'Bare hands',
    task: 'Clear a board without planting a flag.',
    isDone: ({ stats }) => stats.noFlags === 1,
  },
  {
    id: 'minefield.efficient',
    title: 'Light touch',
    task: 'Clear a Medium or Hard board with an IOE of 0.9. Flag only what lets you open several cells at once.',
    isDone: (own) => isLargeClear(own) && (own.stats.ioe ?? 0) >= 900,
  },
  {
    id: 'minefield.fast',
    title: 'Fast hands',
    task: 'Clear a Medium or Hard board at one 3BV a second.',
    isDone: (own) => isLargeClear(own) && (own.stats.speed ?? 0) >= 1000,
  },
  {
    id: 'minefield.pure-logic',
    title: 'Pure logic',
    task: 'Clear a Hard No-guess board. There is always a cell that can be proved.',
    isDone: (own) => isClear(own) && own.setup.mode === 'noguess' && own.setup.levelId === 'hard',
  },
  {
    id: 'minefield.comeback',
    title: 'Shake it off',
    task: 'Win a race although you hit a mine. It only freezes you.',
    isDone: (own) => {
      const isRace = own.setup.mode === 'race' && own.result.seats.length > 1;
      return isRace && isClear(own) && own.place === 1 && (own.stats.minesHit ?? 0) > 0;
    },
  },
  {
    id: 'minefield.fair-share',
    title: 'Fair share',
    task: 'Clear a board in Teams, with a teammate, and hit no mine yourself.',
    isDone: (own) => {
      const hasMate = own.team !== undefined && own.result.seats.filter(({ team }) => team === own.team).length > 1;
      return hasMate && isClear(own) && own.stats.minesHit === 0 && (own.contribution ?? 0) > 0;
    },
  },
  {
    id: 'minefield.daily',
    title: 'One try',
    task: 'Clear the daily board.',
    isDone: (own) => isClear(own) && own.setup.mode === 'daily',
  },
  {
    id: 'minefield.streak',
    title: 'On a roll',
    task: `Solve ${TOP_STREAK} positions in a row in Rush, which quadruples your points.`,
    isDone: ({ stats }) => (stats.bestStreak ?? 0) >= TOP_STREAK,
  },
  {
    id: 'minefield.flawless',
    title: 'Measure twice',
    task: 'Play a Rush to the bell with five positions solved and no mistake.',
    isDone: ({ result, stats }) => result.finished && (stats.solved ?? 0) >= 5 && stats.mistakes === 0,
  },
];

export const trophies: Trophies = {
  courses: COURSES,
  feats: FEATS,
  isSpoiled: (setup) => Boolean(minefield.whyUnranked?.(setup)),

  /** A time counts as what the same pace would have taken on a usual board, so that a lucky deal wins no medal. */
  markOf({ setup, result, stats: { points, time, bbbv = 0 } }, { figures: [bronze] }) {
    if (setup.mode === RUSH) return result.finished && points ? { value: points } : null;
    const par = PARS[setup.levelId];
    if (!par || time === undefined) return null;
    if (bbbv < (standardLevel(setup.levelId)?.leastBbbv ?? 0)) return { value: null };
    const atPar = scale(time, par.bbbv, bbbv);
    // Nor does a lucky deal cost a newcomer their first medal.
    return { value: time <= bronze ? Math.min(atPar, bronze) : atPar };
  },
};
