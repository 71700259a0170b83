// What a private arcade stores: the secret behind its passes, and its members' invite links. It stores no token.
import type { InviteLink } from '#shared/protocol/invites.ts';
import type { Db } from './database/database.ts';
import { randomId, randomSecret } from './secrets.ts';

const MOST_LISTED = 500;

export interface LinkOwner {
  playerId: string;
  /** The link that let the player's browser in. Null for the passphrase. */
  parentId: string | null;
  /** Tells the links of one passphrase from those of another. */
  keyId: string;
}

export function createInvites(db: Db) {
  return {
    /** It is made at the first asking, and is the same in every process. */
    async secret(): Promise<string> {
      const found = await db.doorSecret.findFirst();
      if (found) return found.secret;
      await db.doorSecret.createMany({ data: { secret: randomSecret() }, skipDuplicates: true });
      return (await db.doorSecret.findFirstOrThrow()).secret;
    },

    /** Deletes the links of other passphrases, and those that nobody used or now can. */
    async keepOnly(keyId: string): Promise<void> {
      await db.inviteLink.deleteMany({ where: { OR: [{ keyId: { not: keyId } }, { playerId: null, timesUsed: 0 }] } });
    },

    /** The id of the player's working link, which is made if they have none. */
    async currentOf(owner: LinkOwner): Promise<string> {
      const where = { ...owner, isRevoked: false };
      const found = await db.inviteLink.findFirst({ where });
      if (found) return found.id;
      return db.$transaction(async (tx) => {
        // Two tabs that ask at once must get the same link, or revoking one would leave the other working.
        await tx.$executeRaw`SELECT FROM "Player" WHERE id = ${owner.playerId} FOR NO KEY UPDATE`;
        const link = await tx.inviteLink.findFirst({ where });
        return (link ?? (await tx.inviteLink.create({ data: { ...owner, id: randomId() } }))).id;
      });
    },

    /** Counts one use. False if the link is revoked, or its owner is banned or deleted. */
    async use(id: string): Promise<boolean> {
      const where = { id, isRevoked: false, player: { isBanned: false } };
      return (await db.inviteLink.updateMany({ where, data: { timesUsed: { increment: 1 } } })).count > 0;
    },

    find: async (id: string) => db.inviteLink.findUnique({ where: { id } }),

    async listUsed(keyId: string, viewer: { id: string; isAdmin: boolean }): Promise<InviteLink[]> {
      const owner = { player: { select: { name: true, isBanned: true } } };
      const links = await db.inviteLink.findMany({
        where: { keyId, timesUsed: { gt: 0 }, ...(!viewer.isAdmin && { playerId: viewer.id }) },
        include: { ...owner, parent: { select: owner } },
        // The oldest come first, since removing one of them also removes all that stem from it.
        orderBy: { createdAt: 'asc' },
        take: MOST_LISTED,
      });
      return links.map(({ id, playerId, player, parent, isRevoked, timesUsed }) => ({
        id,
        ownerName: player?.name ?? null,
        isYours: playerId === viewer.id,
        invitedBy: parent?.player?.name ?? null,
        isRevoked: isRevoked || !player || player.isBanned,
        timesUsed,
      }));
    },

    /** Those who have come in by the link stay. */
    async revoke(id: string): Promise<void> {
      await db.inviteLink.updateMany({ where: { id }, data: { isRevoked: true } });
      await db.inviteLink.deleteMany({ where: { id, timesUsed: 0 } });
    },

    /** The links of those who came in by it go with it, and theirs in turn. A pass is void once its link is gone. */
    async remove(id: string): Promise<void> {
      await db.inviteLink.deleteMany({ where: { id } });
    },
  };
}
