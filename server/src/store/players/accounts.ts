import type { Registration, SignIn } from '#shared/protocol/accounts.ts';
import { orNotFound, StatusRefusal } from '../../refusals.ts';
import { refreshBestsOf, setRunStatus } from '../boards/bests.ts';
import type { Db, Tx } from '../database/database.ts';
import { lockEverything } from '../database/locks.ts';
import { randomId } from '../secrets.ts';
import { exportPlayer } from './export.ts';
import { hasPlayed, mergeGuest } from './merge.ts';
import { nameKey } from './name-keys.ts';
import { claimName } from './names.ts';
import { hashPassword, matchesPassword } from './passwords.ts';
import { deletePlayer } from './personal-data.ts';
import { type Self, type SignedIn, startSession } from './players.ts';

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
    async register(current: Self | null, { name, password }: Registration): Promise<SignedIn> {
      if (current && !current.isGuest) throw new StatusRefusal(409, 'You already have an account.');
      const id = current?.id ?? randomId();
      const passwordHash = await hashPassword(password);
      return db.$transaction(async (tx) => {
        const account = { ...(await claimName(tx, name, id)), passwordHash };
        return startSession(tx, await tx.player.upsert({ where: { id }, create: { id, ...account }, update: account }));
      });
    },

    /** Null if the name or the password is wrong. */
    async signIn(current: Self | null, { name, password, merge }: SignIn): Promise<SignedIn | null> {
      // Which names are registered is public, so there is nothing for the time of this answer to hide.
      const account = await db.player.findUnique({ where: { accountKey: nameKey(name) } });
      if (!account?.passwordHash || !(await matchesPassword(password, account.passwordHash))) return null;
      if (account.isBanned) throw new StatusRefusal(403, 'This account is banned.');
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

    /** Any member of a team can take its run off the boards, or put it back. */
    setWithdrawn(playerId: string, runId: number, isWithdrawn: boolean): Promise<void> {
      return db.$transaction(async (tx) => {
        await lockEverything(tx);
        const run = await tx.run.findFirst({ where: { id: runId, runners: { some: { playerId } } } });
        const { status } = orNotFound(run, `run ${runId} of yours`);
        if (status === 'held' || status === 'voided') {
          throw new StatusRefusal(409, `This run is ${status}, and only an admin can change that.`);
        }
        await setRunStatus(tx, runId, isWithdrawn ? 'withdrawn' : 'ranked', null);
      });
    },

    export: (id: string) => exportPlayer(db, id),

    async delete(id: string, password: string): Promise<void> {
      await requirePassword(id, password);
      await db.$transaction((tx) => deletePlayer(tx, id));
    },
  };
}
