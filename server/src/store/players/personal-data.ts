import { refreshBests } from '../boards/bests.ts';
import type { Tx } from '../database/database.ts';
import { lockEverything } from '../database/locks.ts';
import { eraseFromParties } from '../history/personal.ts';

/** What they did alone goes with them. What they did with others stays, without their name. */
export async function deletePlayer(tx: Tx, id: string): Promise<void> {
  await lockEverything(tx);
  const onlyThem = { some: { playerId: id }, every: { playerId: id } };
  await tx.run.deleteMany({ where: { runners: onlyThem } });
  await tx.match.deleteMany({ where: { seats: onlyThem } });
  await tx.publishedLevel.updateMany({ where: { authorId: id, status: 'listed' }, data: { status: 'withdrawn' } });
  await eraseFromParties(tx, id);
  const shared = await tx.runner.findMany({ where: { playerId: id } });
  await tx.player.deleteMany({ where: { id } });
  // If they kept off the boards, their teams' rows now come back.
  await refreshBests(
    tx,
    shared.map(({ runId }) => runId),
  );
}
