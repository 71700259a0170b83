import type { Db } from '../database/database.ts';
import { currentIdOf } from '../players/players.ts';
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
      // A guest may have merged with an account since their party last heard of them.
      const data = { ...dailyKey(daily), playerId: await currentIdOf(db, playerId) };
      return (await db.dailyTry.createMany({ data, skipDuplicates: true })).count === 1;
    },

    async hasSpentTry(daily: Daily, playerId: string): Promise<boolean> {
      return (await db.dailyTry.count({ where: { ...dailyKey(daily), playerId } })) > 0;
    },
  };
}
