import type { Me, Player } from '#shared/protocol/api.ts';
import type { Player as PlayerRow } from '../../generated/client.ts';
import { StatusRefusal } from '../../refusals.ts';
import type { Db, Tx } from '../database/database.ts';
import { lockOutModeration } from '../database/locks.ts';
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
  const { isAdmin, isUnlisted, isNameLocked, outfit } = row;
  return { ...toPlayer(row), isAdmin, isUnlisted, isNameLocked, outfit };
}

/** A ban from before reasons were shown has none. */
export function banRefusal({ banReason }: Pick<PlayerRow, 'banReason'>): StatusRefusal {
  const reason = banReason === null ? '' : ` The reason given: ${banReason}`;
  return new StatusRefusal(403, `An admin has banned you from this arcade.${reason}`);
}

/** Refuses a player's own change of a name that an admin has set. */
export function requireOwnChoice(player: Pick<Self, 'name' | 'isNameLocked'>, wantedName: string): void {
  if (player.isNameLocked && wantedName !== player.name) {
    throw new StatusRefusal(403, `An admin has named you ${player.name}, and only an admin can change that.`);
  }
}

/** Follows the id of a guest who has merged to their account. Any other id stays as it is. */
export async function currentIdOf(tx: Tx, id: string): Promise<string> {
  return (await tx.alias.findUnique({ where: { guestId: id } }))?.playerId ?? id;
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
  async function findRowByToken(token: string): Promise<PlayerRow | undefined> {
    const [row] = await db.$queryRaw<PlayerRow[]>`
      SELECT player.* FROM "Session" JOIN "Player" player ON player.id = "playerId"
      WHERE "tokenHash" = ${sha256(token)} AND "expiresAt" > ${new Date()}`;
    return row;
  }

  return {
    createGuest(name: string, addressKey: number | null = null): Promise<SignedIn> {
      return db.$transaction(async (tx) => {
        const id = randomId();
        await requireFreeName(tx, name, id);
        return startSession(tx, await tx.player.create({ data: { id, addressKey, ...nameColumns(name) } }));
      });
    },

    /** A banned player is signed in nowhere. */
    async findByToken(token: string): Promise<Self | null> {
      const row = await findRowByToken(token);
      return row && !row.isBanned ? toSelf(row) : null;
    },

    /** What to tell the holder of this token, if it is a banned player's. It works again once the ban is lifted. */
    async findBan(token: string): Promise<StatusRefusal | null> {
      const row = await findRowByToken(token);
      return row?.isBanned ? banRefusal(row) : null;
    },

    currentIdOf: (id: string) => currentIdOf(db, id),

    /** Null for someone who keeps off public pages, or is kept off them. */
    findListedName: async (id: string) => (await db.player.findFirst({ where: { id, ...LISTED } }))?.name ?? null,

    rename(id: string, name: string): Promise<Self> {
      return db.$transaction(async (tx) => {
        await lockOutModeration(tx);
        requireOwnChoice(await tx.player.findUniqueOrThrow({ where: { id } }), name);
        return toSelf(await renamePlayer(tx, id, name));
      });
    },

    /** Puts the session's expiry off, so that whoever keeps playing stays signed in. True once a day. */
    async renewSession(token: string): Promise<boolean> {
      const { count } = await db.session.updateMany({
        where: { tokenHash: sha256(token), expiresAt: { gt: new Date(), lt: daysAgo(1 - SESSION_DAYS) } },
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
