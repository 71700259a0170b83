import type { Player } from '#shared/protocol/api.ts';
import type { Player as PlayerRow } from '../generated/client.ts';
import type { Db } from './database.ts';
import { nameKey } from './names.ts';
import { daysAgo } from './periods.ts';
import { randomId, randomSecret, sha256 } from './secrets.ts';

/** The longest that browsers keep a cookie. A guest has no other way back in. */
export const SESSION_DAYS = 400;

export function toPlayer({ id, name, accountKey }: PlayerRow): Player {
  return { id, name, isGuest: accountKey === null };
}

export function createPlayers(db: Db) {
  return {
    /** The token goes in the cookie; only its hash is stored. */
    async createGuest(name: string): Promise<{ player: Player; token: string }> {
      const token = randomSecret();
      const sessions = { create: { tokenHash: sha256(token), expiresAt: daysAgo(-SESSION_DAYS) } };
      const row = await db.player.create({ data: { id: randomId(), name, nameKey: nameKey(name), sessions } });
      return { player: toPlayer(row), token };
    },

    async findByToken(token: string): Promise<Player | null> {
      const session = { tokenHash: sha256(token), expiresAt: { gt: new Date() } };
      const row = await db.player.findFirst({ where: { sessions: { some: session }, isBanned: false } });
      return row && toPlayer(row);
    },

    async rename(id: string, name: string): Promise<Player> {
      return toPlayer(await db.player.update({ where: { id }, data: { name, nameKey: nameKey(name) } }));
    },
  };
}
