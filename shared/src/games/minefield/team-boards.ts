// The size of the board that teams play on, and which of their clears are ranked.
import type { Run } from '../../engine/game.ts';
import type { Result, Setup } from '../../engine/rules.ts';
import { doubtOf } from './doubt.ts';
import type { Dimensions } from './levels.ts';

/** A level's own board is for this many, and grows in proportion for more, so that each has as much to do. */
const PLAYERS_PER_BOARD = 2;
/** A board grows in width until it has the shape of Hard, which suits a screen, and then keeps that shape. */
const WIDEST_SHAPE = 30 / 16;

/** The board for the largest of the teams, with mines as dense as on the level's own. */
export function grownFor(seats: Setup['seats'], { width, height, mineCount }: Dimensions): Dimensions {
  const teams = seats.map(({ team = 0 }) => team);
  const players = Math.max(PLAYERS_PER_BOARD, ...teams.map((team) => teams.filter((other) => other === team).length));
  const cells = (width * height * players) / PLAYERS_PER_BOARD;
  const rows = Math.max(height, Math.round(Math.sqrt(cells / WIDEST_SHAPE)));
  const columns = Math.round(cells / rows);
  return { width: columns, height: rows, mineCount: Math.round((mineCount * columns * rows) / (width * height)) };
}

/** A row for each team that cleared the board with no help: none from a bot, and none that it was not sized for. */
export function teamRuns(boardId: string, setup: Setup, { seats }: Result): Run[] {
  return [...new Set(seats.map(({ team }) => team))].flatMap((team) => {
    const members = [...seats.entries()].filter(([, member]) => member.team === team);
    const time = members[0]?.[1].stats.time;
    if (time === undefined || members.some(([seat]) => setup.seats[seat]?.bot !== 0)) return [];
    const finishers = members.filter(([, { isDone }]) => isDone).map(([seat]) => seat);
    const most = Math.max(...members.map(([, { contribution = 0 }]) => contribution));
    return [{ boardId, seats: finishers, value: time, doubt: doubtOf(most, time) }];
  });
}
