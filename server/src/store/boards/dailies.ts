import type { Db } from '../database/database.ts';
import { randomSecret } from '../secrets.ts';

export interface Daily {
  game: string;
  mode: string;
  levelId: string;
  day: string;
}

export function challengeOf({ game, mode, levelId }: Omit<Daily, 'day'>): string {
  return `${game}.${mode}.${levelId}`;
}

function dailyKey(daily: Daily) {
  return { day: daily.day, challenge: challengeOf(daily) };
}

export function createDailies(db: Db) {
  return {
    /** Random, the same for all who ask, and known only to the server. */
    async seed(daily: Daily): Promise<string> {
      const key = dailyKey(daily);
      await db.dailySeed.createMany({ data: { ...key, seed: randomSecret() }, skipDuplicates: true });
      return (await db.dailySeed.findFirstOrThrow({ where: key })).seed;
    },

    /** False if this player has had their try. */
    async spendTry(daily: Daily, playerId: string): Promise<boolean> {
      // A guest who merged with an account is still in their party under the old id.
      const alias = await db.alias.findUnique({ where: { guestId: playerId } });
      const data = { ...dailyKey(daily), playerId: alias?.playerId ?? playerId };
      return (await db.dailyTry.createMany({ data, skipDuplicates: true })).count === 1;
    },
  };
}
