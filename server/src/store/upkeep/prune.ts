import type { Db } from '../database/database.ts';
import { lockEverything } from '../database/locks.ts';
import { REPLAY_DAYS } from '../matches/replays.ts';
import { expiredParties } from '../parties.ts';
import { dayOf, dayPeriod, daysAgo, weekPeriod } from '../periods.ts';
import { trustAfterReading } from './clock-trust.ts';

/** Of each player or team, on each board. */
const BEST_REPLAYS_KEPT = 3;

/** Scores are kept for good. This deletes only what nobody can reach any more, and replays past their time. */
export async function prune(db: Db, clockReading: Date): Promise<void> {
  const trust = trustAfterReading(await db.upkeep.findFirstOrThrow(), clockReading);
  await db.upkeep.updateMany({ data: trust });
  const now = trust.trustedAt ?? new Date(0);

  // The tries at a daily outlive its seed, since streaks are counted from them.
  await db.dailySeed.deleteMany({ where: { day: { lt: dayOf(daysAgo(1, now)) } } });
  await db.party.deleteMany({ where: expiredParties(now) });
  await db.announcement.deleteMany({ where: { postedAt: { lt: daysAgo(2, now) } } });
  await db.session.deleteMany({ where: { expiresAt: { lt: now } } });
  const none = { none: {} };
  await db.player.deleteMany({ where: { accountKey: null, sessions: none, seats: none, runs: none, levels: none } });

  // A run that an admin has yet to judge keeps its evidence, and a challenge keeps its ghost.
  await db.$executeRaw`
    DELETE FROM "Replay" replay USING "Match" match
    WHERE match.id = replay."matchId" AND match."endedAt" < ${daysAgo(REPLAY_DAYS, now)}
    AND NOT EXISTS (SELECT FROM "Challenge" WHERE "matchId" = match.id) AND NOT EXISTS (
      SELECT FROM "Run" run WHERE run."matchId" = match.id AND (run.status = 'held' OR run.id IN (
        SELECT id FROM "Run" WHERE "boardId" = run."boardId" AND team = run.team AND status = 'ranked'
        ORDER BY "sortKey", "playedAt", id LIMIT ${BEST_REPLAYS_KEPT})))`;

  await db.$transaction(async (tx) => {
    await lockEverything(tx);
    await tx.levelContent.deleteMany({ where: { replays: none, revisions: none } });
    const past = [
      { period: { startsWith: 'week:', lt: weekPeriod(now) } },
      { period: { startsWith: 'day:', lt: dayPeriod(dayOf(now)) } },
    ];
    await tx.best.deleteMany({ where: { OR: past, run: { board: { isDaily: false } } } });
    await tx.tally.deleteMany({ where: { count: 0 } });
  });
}
