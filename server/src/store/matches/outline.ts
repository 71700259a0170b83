import type { Unit } from '#shared/engine/game.ts';
import type { Tx } from '../database/database.ts';
import { LISTED } from '../players/players.ts';

/** Who played a match and how it went, best first. Null unless its replay can be watched now. */
export async function findOutline(tx: Tx, id: string) {
  const match = await tx.match.findFirst({
    where: { id, replay: { OR: [{ sealedUntil: null }, { sealedUntil: { lte: new Date() } }] } },
    include: {
      seats: { where: { player: LISTED }, include: { player: true }, orderBy: [{ place: 'asc' }, { seat: 'asc' }] },
      runs: { where: { status: 'ranked' }, include: { board: true }, orderBy: { id: 'asc' }, take: 1 },
    },
  });
  if (!match) return null;
  const [run] = match.runs;
  return {
    game: match.game,
    levelId: match.levelId,
    people: match.seats.map(({ player, place }) => ({ name: player.name, place })),
    run: run && { value: run.value, unit: run.board.unit as Unit },
  };
}
