// A streak is worked out from the days on which a player played a daily, so nothing has to keep it up to date.
import type { Streak } from '#shared/protocol/api.ts';
import { Prisma } from '../../generated/client.ts';
import type { LookUp } from '../database/look-up.ts';
import { DAY_MS, dayPeriod } from '../periods.ts';

/** This many days in a row can be missed without ending a streak. */
const FORGIVEN_DAYS = 1;

/** `days` are those that were played, the latest first. A forgiven day keeps a streak, and does not lengthen it. */
export function streakOf(days: readonly string[], today: string): Streak {
  const daysAgo = days.map((day) => (Date.parse(today) - Date.parse(day)) / DAY_MS).filter((ago) => ago >= 0);
  const broken = daysAgo.findIndex((ago, index) => ago - (daysAgo[index - 1] ?? 0) > FORGIVEN_DAYS + 1);
  const length = broken === -1 ? daysAgo.length : broken;
  return { days: length, hasToday: daysAgo[0] === 0, endsToday: daysAgo[0] === FORGIVEN_DAYS + 1 };
}

/** A try that was lost leaves no run, and still counts. A day whose only runs were voided does not. */
export async function findDaysPlayed(lookUp: LookUp, playerId: string): Promise<string[]> {
  const rows = await lookUp<{ day: string }>(Prisma.sql`
    SELECT day FROM (
      SELECT day, NULL::boolean AS stands FROM "DailyTry" WHERE "playerId" = ${playerId}
      UNION ALL
      SELECT replace(run.periods[1], ${dayPeriod('')}, ''), run.status::text <> 'voided'
      FROM "Runner" runner JOIN "Run" run ON run.id = runner."runId"
      WHERE runner."playerId" = ${playerId} AND runner."boardId" = ANY(ARRAY(SELECT id FROM "Board" WHERE "isDaily"))
    ) played GROUP BY day HAVING bool_or(stands) IS NOT FALSE ORDER BY day DESC`);
  return rows.map(({ day }) => day);
}
