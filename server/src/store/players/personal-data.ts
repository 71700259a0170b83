import { refreshBests } from '../boards/bests.ts';
import type { Tx } from '../database/database.ts';
import { lockEverything } from '../database/locks.ts';
import { unpackLevel } from '../matches/replays.ts';

/** All that is kept about a player but the hashes of their secrets. A match's id is also its replay's. */
export async function exportPlayer(tx: Tx, id: string) {
  const own = { omit: { playerId: true } } as const;
  const { seats, runs, saves, levels, ...player } = await tx.player.findUniqueOrThrow({
    where: { id },
    omit: { passwordHash: true, nameKey: true, lookKey: true, accountKey: true },
    include: {
      ratings: own,
      progress: own,
      saves: own,
      dailyTries: own,
      seats: {
        omit: { playerId: true, matchId: true, bout: true },
        include: { match: { omit: { struckSeats: true } } },
      },
      runs: { select: { run: { omit: { sortKey: true, periods: true } } } },
      levels: { include: { revisions: { select: { number: true, createdAt: true, content: true } } } },
    },
  });
  return {
    version: 1,
    ...player,
    matches: seats.map(({ match, ...seat }) => ({ ...match, ...seat })),
    runs: runs.map(({ run }) => run),
    saves: saves.map((save) => ({ ...save, data: Buffer.from(save.data).toString('base64') })),
    levels: levels.map((level) => ({
      ...level,
      revisions: level.revisions.map((revision) => ({ ...revision, content: unpackLevel(revision.content) })),
    })),
  };
}

/** What they did alone goes with them. What they did with others stays, without their name. */
export async function deletePlayer(tx: Tx, id: string): Promise<void> {
  await lockEverything(tx);
  const onlyThem = { some: { playerId: id }, every: { playerId: id } };
  await tx.run.deleteMany({ where: { runners: onlyThem } });
  await tx.match.deleteMany({ where: { seats: onlyThem } });
  await tx.publishedLevel.updateMany({ where: { authorId: id, status: 'listed' }, data: { status: 'withdrawn' } });
  const shared = await tx.runner.findMany({ where: { playerId: id } });
  await tx.player.deleteMany({ where: { id } });
  // If they kept off the boards, their teams' rows now come back.
  await refreshBests(
    tx,
    shared.map(({ runId }) => runId),
  );
}
