// A game names a board and its season. An admin can start further seasons, so runs are filed by the board's family.
import type { Board, Game } from '#shared/engine/game.ts';
import type { Board as BoardRow } from '../../generated/client.ts';
import type { Tx } from '../database/database.ts';

export function familyOf(boardId: string): string {
  return boardId.replace(/\.s\d+$/, '');
}

type Season = Omit<BoardRow, 'id' | 'isCurrent'>;

/** Each ends its family's current season, if it has one. */
export async function openSeasons(tx: Tx, boards: Season[]): Promise<void> {
  const where = { family: { in: boards.map(({ family }) => family) } };
  await tx.board.updateMany({ where, data: { isCurrent: false } });
  await tx.board.createMany({
    data: boards.map((board) => ({ ...board, id: `${board.family}.s${board.season}`, isCurrent: true })),
  });
}

/** Makes the boards that are missing, and opens a season for each whose game has raised its own. */
export async function defineBoards(tx: Tx, boards: (Board & Pick<BoardRow, 'isDaily' | 'position'>)[]): Promise<void> {
  const families = boards.map(({ id }) => familyOf(id));
  const rows = await tx.board.findMany({ where: { family: { in: families }, isCurrent: true } });
  const current = new Map(rows.map((row) => [row.family, row]));
  const opened: Season[] = [];
  const relabelled: Season[] = [];
  for (const { id, season, game, mode, level, title, best, unit, isDaily, position } of boards) {
    const family = familyOf(id);
    const board = { family, season, rulesSeason: season, game, mode, level, title, best, unit, isDaily, position };
    const known = current.get(family);
    if (!known) opened.push(board);
    else if (season > known.rulesSeason) opened.push({ ...board, season: Math.max(season, known.season + 1) });
    else if (title !== known.title || position !== known.position) relabelled.push(board);
  }
  await openSeasons(tx, opened);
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
