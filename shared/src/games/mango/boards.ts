import { type Board, defineBoard, type Run } from '../../engine/game.ts';
import type { Result, Setup } from '../../engine/rules.ts';
import { DAILY_LEVEL, type Level, QUEST_LEVELS, VERSUS_LEVELS } from './levels.ts';

export const SEASON = 2;

interface Ranking {
  board: Board;
  /** Undefined if this seat's result earns no row. */
  measure(result: Result, seat: number): number | undefined;
}

function boardOf(mode: string, level: Level, title: string, variant?: 'time' | 'run'): Board {
  const scale =
    variant === 'time'
      ? ({ best: 'lowest', unit: 'milliseconds' } as const)
      : ({ best: 'highest', unit: 'count' } as const);
  return defineBoard({ game: 'mango', mode, level: level.id, variant, season: SEASON, title, ...scale });
}

/** A match that ran its course counts, won or lost. */
function score({ seats }: Result, seat: number): number | undefined {
  return seats[seat]?.stats.score;
}

function ifCleared(stat: string): Ranking['measure'] {
  return ({ finished, seats }, seat) => (finished ? seats[seat]?.stats[stat] : undefined);
}

function wholeRun({ carry }: Result): number | undefined {
  return carry?.mazes === QUEST_LEVELS.length ? carry.score : undefined;
}

const RANKINGS: readonly Ranking[] = [
  ...VERSUS_LEVELS.map((level) => ({ board: boardOf('versus', level, `Versus: ${level.name}`), measure: score })),
  ...QUEST_LEVELS.slice(-1).map((last) => ({
    board: { ...boardOf('quest', last, 'The whole quest', 'run'), start: { levelId: QUEST_LEVELS[0]?.id } },
    measure: wholeRun,
  })),
  ...QUEST_LEVELS.flatMap((level) => [
    { board: boardOf('quest', level, `${level.name}: score`), measure: ifCleared('score') },
    { board: boardOf('quest', level, `${level.name}: time`, 'time'), measure: ifCleared('time') },
  ]),
  { board: boardOf('daily', DAILY_LEVEL, DAILY_LEVEL.name), measure: score },
];

export const BOARDS = RANKINGS.map(({ board }) => board);

export function runsOf({ mode, levelId }: Setup, result: Result): Run[] {
  return RANKINGS.filter(({ board }) => board.mode === mode && board.level === levelId).flatMap((ranking) =>
    result.seats.flatMap((_, seat) => {
      const value = ranking.measure(result, seat);
      return value === undefined ? [] : { boardId: ranking.board.id, seats: [seat], value };
    }),
  );
}
