import type { Me, Player } from '#shared/protocol/api.ts';
import type { Player as PlayerRow } from '../../generated/client.ts';
import type { Db, Tx } from '../database/database.ts';
import { daysAgo } from '../periods.ts';
import { randomId, randomSecret, sha256 } from '../secrets.ts';
import { claimName, nameColumns, requireFreeName } from './names.ts';

/** The longest that browsers keep a cookie. A guest has no other way back in. */
export const SESSION_DAYS = 400;

/** A player as they see themselves. */
export type Self = NonNullable<Me['player']>;

/** The token goes in the cookie; only its hash is stored. */
export interface SignedIn {
  player: Self;
  token: string;
}

/** Those who show on public pages. */
export const LISTED = { isBanned: false, isUnlisted: false } as const;

export function toPlayer({ id, name, accountKey }: PlayerRow): Player {
  return { id, name, isGuest: accountKey === null };
}

export function toSelf(row: PlayerRow): Self {
  return { ...toPlayer(row), isAdmin: row.isAdmin, isUnlisted: row.isUnlisted };
}

export async function startSession(tx: Tx, row: PlayerRow): Promise<SignedIn> {
  const token = randomSecret();
  const data = { tokenHash: sha256(token), playerId: row.id, expiresAt: daysAgo(-SESSION_DAYS) };
  await tx.session.createMany({ data });
  return { player: toSelf(row), token };
}

export async function renamePlayer(tx: Tx, id: string, name: string): Promise<PlayerRow> {
  const { accountKey } = await tx.player.findUniqueOrThrow({ where: { id } });
  if (accountKey !== null) return tx.player.update({ where: { id }, data: await claimName(tx, name, id) });
  await requireFreeName(tx, name, id);
  return tx.player.update({ where: { id }, data: nameColumns(name) });
}

export function createPlayers(db: Db) {
  return {
    createGuest(name: string): Promise<SignedIn> {
      return db.$transaction(async (tx) => {
        const id = randomId();
        await requireFreeName(tx, name, id);
        return startSession(tx, await tx.player.create({ data: { id, ...nameColumns(name) } }));
      });
    },

    /** A banned player is signed in nowhere. */
    async findByToken(token: string): Promise<Self | null> {
      const [row] = await db.$queryRaw<PlayerRow[]>`
        SELECT player.* FROM "Session" JOIN "Player" player ON player.id = "playerId"
        WHERE "tokenHash" = ${sha256(token)} AND "expiresAt" > ${new Date()} AND NOT "isBanned"`;
      return row ? toSelf(row) : null;
    },

    async rename(id: string, name: string): Promise<Self> {
      return toSelf(await db.$transaction((tx) => renamePlayer(tx, id, name)));
    },

    /** Puts the session's expiry off, so that whoever keeps playing stays signed in. True once a day. */
    async renewSession(token: string): Promise<boolean> {
      const { count } = await db.session.updateMany({
        where: { tokenHash: sha256(token), expiresAt: { lt: daysAgo(1 - SESSION_DAYS) } },
        data: { expiresAt: daysAgo(-SESSION_DAYS) },
      });
      return count > 0;
    },

    async signOut(token: string): Promise<void> {
      await db.session.deleteMany({ where: { tokenHash: sha256(token) } });
    },

    async signOutEverywhere(playerId: string): Promise<void> {
      await db.session.deleteMany({ where: { playerId } });
    },
  };
}
