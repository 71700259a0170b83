// A game names a board and its season. An admin can start further seasons, so runs are filed by the board's family.
import type { Board, Game } from '#shared/engine/game.ts';
import { boardOfPublished } from '#shared/engine/workshop.ts';
import { parseRevisionId } from '#shared/protocol/revisions.ts';
import type { Board as BoardRow } from '../../generated/client.ts';
import type { Tx } from '../database/database.ts';

export function familyOf(boardId: string): string {
  return boardId.replace(/\.s\d+$/, '');
}

/** The season that a game's own id for a board names. */
function rulesSeasonOf(boardId: string): number {
  return Number(/\.s(\d+)$/.exec(boardId)?.[1]);
}

type Season = Omit<BoardRow, 'id' | 'isCurrent'>;

function seasonsOf(tx: Tx, families: string[]): Promise<BoardRow[]> {
  return tx.board.findMany({ where: { family: { in: families } }, orderBy: { season: 'desc' } });
}

/**
 * The board for a run, by the game's own id for it: the latest season that is played under the run's rules. That is
 * the current one, unless the run comes from another release, as one that waited through an upgrade does.
 */
export function boardOfRun(latestFirst: BoardRow[], id: string): BoardRow | undefined {
  return latestFirst.find(({ family, rulesSeason }) => family === familyOf(id) && rulesSeason === rulesSeasonOf(id));
}

/** Each ends its family's current season. Its number is raised past any that a later release has used. */
export async function openSeasons(tx: Tx, boards: Season[]): Promise<void> {
  const families = boards.map(({ family }) => family);
  const rows = await seasonsOf(tx, families);
  await tx.board.updateMany({ where: { family: { in: families } }, data: { isCurrent: false } });
  const opened = boards.map((board): BoardRow => {
    const season = Math.max(board.season, 1 + (rows.find(({ family }) => family === board.family)?.season ?? 0));
    return { ...board, season, id: `${board.family}.s${season}`, isCurrent: true };
  });
  // Prisma takes 20 MB to compile a `createMany` of all the built-in boards, and never gives it back.
  await tx.$executeRaw`
    INSERT INTO "Board" SELECT * FROM json_populate_recordset(NULL::"Board", ${JSON.stringify(opened)}::json)`;
}

/**
 * Makes each board's current season one that is played under this release's rules. It opens one if there is none, and
 * after a rollback it goes back to the season that this release had.
 */
export async function defineBoards(tx: Tx, boards: (Board & Pick<BoardRow, 'isDaily' | 'position'>)[]): Promise<void> {
  const rows = await seasonsOf(
    tx,
    boards.map(({ id }) => familyOf(id)),
  );
  const opened: Season[] = [];
  const resumed: BoardRow[] = [];
  const relabelled: Season[] = [];
  for (const { id, season, game, mode, level, title, best, unit, isDaily, position } of boards) {
    const family = familyOf(id);
    const board = { family, season, rulesSeason: season, game, mode, level, title, best, unit, isDaily, position };
    const known = rows.find((row) => row.family === family && row.rulesSeason === season);
    if (!known) {
      opened.push(board);
      continue;
    }
    if (!known.isCurrent) resumed.push(known);
    if (title !== known.title || position !== known.position) relabelled.push(board);
  }
  await openSeasons(tx, opened);
  for (const { id, family } of resumed) {
    await tx.$executeRaw`UPDATE "Board" SET "isCurrent" = (id = ${id}) WHERE family = ${family}`;
  }
  await tx.$executeRaw`
    UPDATE "Board" board SET title = label.title, position = label.position
    FROM json_to_recordset(${JSON.stringify(relabelled)}::json) AS label(family text, title text, position int)
    WHERE board.family = label.family`;
}

export async function defineBuiltInBoards(tx: Tx, games: readonly Game[]): Promise<void> {
  const boards = games
    .flatMap(({ boards, modes }) =>
      boards.map((board) => ({ ...board, isDaily: modes.some(({ id, daily }) => id === board.mode && daily) })),
    )
    .map((board, position) => ({ ...board, position }));
  await defineBoards(tx, boards);
  // A board that this release has dropped leaves the lists, and stays readable at its address.
  const dropped = { position: { not: null }, family: { notIn: boards.map(({ id }) => familyOf(id)) } };
  await tx.board.updateMany({ where: dropped, data: { position: null } });
}

/** Brings the boards of levels that were published under another release into this release's season. */
export async function definePublishedBoards(tx: Tx, games: readonly Game[]): Promise<void> {
  for (const game of games.filter(({ workshop }) => workshop)) {
    const { season } = boardOfPublished(game, '', '');
    const stale = await tx.board.findMany({
      where: { game: game.id, position: null, isCurrent: true, rulesSeason: { not: season } },
    });
    const boards = stale
      .filter(({ level }) => parseRevisionId(level))
      .map(({ level, title }) => ({ ...boardOfPublished(game, level, title), isDaily: false, position: null }));
    if (boards.length > 0) await defineBoards(tx, boards);
  }
}
