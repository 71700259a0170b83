import type { Registration, SignIn } from '#shared/protocol/accounts.ts';
import { StatusRefusal } from '../../refusals.ts';
import { refreshBestsOf } from '../boards/bests.ts';
import { setRunWithdrawn } from '../boards/run-status.ts';
import type { Db, Tx } from '../database/database.ts';
import { lockEverything } from '../database/locks.ts';
import { requireFeature } from '../moderation/policy.ts';
import { randomId } from '../secrets.ts';
import { exportPlayer } from './export.ts';
import { hasPlayed, mergeGuest } from './merge.ts';
import { nameKey } from './name-keys.ts';
import { claimName } from './names.ts';
import { hashPassword, matchesPassword } from './passwords.ts';
import { deletePlayer } from './personal-data.ts';
import { banRefusal, requireOwnChoice, type Self, type SignedIn, startSession } from './players.ts';

/** Whoever knew the old password is signed out. */
export function replacePassword(tx: Tx, id: string, passwordHash: string) {
  return tx.player.update({ where: { id }, data: { passwordHash, sessions: { deleteMany: {} } } });
}

export function createAccounts(db: Db) {
  async function requirePassword(id: string, password: string): Promise<void> {
    const { passwordHash } = await db.player.findUniqueOrThrow({ where: { id } });
    if (passwordHash && !(await matchesPassword(password, passwordHash))) {
      throw new StatusRefusal(403, 'That is not your password.');
    }
  }

  return {
    /** A guest becomes the account, and so keeps everything. */
    async register(
      current: Self | null,
      { name, password }: Registration,
      addressKey: number | null = null,
    ): Promise<SignedIn> {
      if (current && !current.isGuest) throw new StatusRefusal(409, 'You already have an account.');
      await requireFeature(db, 'registration');
      if (current) requireOwnChoice(current, name);
      const id = current?.id ?? randomId();
      const passwordHash = await hashPassword(password);
      return db.$transaction(async (tx) => {
        const account = { ...(await claimName(tx, name, id)), passwordHash };
        return startSession(
          tx,
          await tx.player.upsert({ where: { id }, create: { id, addressKey, ...account }, update: account }),
        );
      });
    },

    /** Null if the name or the password is wrong. */
    async signIn(current: Self | null, { name, password, merge }: SignIn): Promise<SignedIn | null> {
      // Which names are registered is public, so there is nothing for the time of this answer to hide.
      const account = await db.player.findUnique({ where: { accountKey: nameKey(name) } });
      if (!account?.passwordHash || !(await matchesPassword(password, account.passwordHash))) return null;
      if (account.isBanned) throw banRefusal(account);
      return db.$transaction(async (tx) => {
        if (current?.isGuest && merge) await mergeGuest(tx, current.id, account.id);
        if (current?.isGuest && merge === undefined && (await hasPlayed(tx, current.id))) {
          throw new StatusRefusal(409, `${current.name} has played here as a guest: say whether to merge the two.`);
        }
        return startSession(tx, account);
      });
    },

    async changePassword(player: Self, password: string, newPassword: string): Promise<SignedIn> {
      if (player.isGuest) throw new StatusRefusal(409, 'A guest has no password: register first.');
      await requirePassword(player.id, password);
      const hash = await hashPassword(newPassword);
      return db.$transaction(async (tx) => startSession(tx, await replacePassword(tx, player.id, hash)));
    },

    setUnlisted(id: string, isUnlisted: boolean): Promise<void> {
      return db.$transaction(async (tx) => {
        await lockEverything(tx);
        await tx.player.update({ where: { id }, data: { isUnlisted } });
        await refreshBestsOf(tx, id);
      });
    },

    setWithdrawn(playerId: string, runId: number, isWithdrawn: boolean): Promise<void> {
      return db.$transaction(async (tx) => {
        await lockEverything(tx);
        await setRunWithdrawn(tx, playerId, runId, isWithdrawn);
      });
    },

    export: (id: string) => exportPlayer(db, id),

    async delete(id: string, password: string): Promise<void> {
      await requirePassword(id, password);
      await db.$transaction((tx) => deletePlayer(tx, id));
    },
  };
}
