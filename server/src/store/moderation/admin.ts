import type { AdminLog, NewPassword, PartyList, PlayerList, RunQuery } from '#shared/protocol/admin.ts';
import type { Policy } from '#shared/protocol/policy.ts';
import type { HistoryQuery } from '#shared/protocol/profiles.ts';
import type { ReportSubject } from '#shared/protocol/reports.ts';
import { orNotFound, StatusRefusal } from '../../refusals.ts';
import { refreshBestsOf } from '../boards/bests.ts';
import { listRuns } from '../boards/entries.ts';
import { restoreRun, voidRun } from '../boards/run-status.ts';
import { openSeasons } from '../boards/seasons.ts';
import type { Db, Tx } from '../database/database.ts';
import { lockEverything } from '../database/locks.ts';
import { setLevelStatus } from '../levels/revisions.ts';
import { FORMER_PLAYER } from '../matches/replays.ts';
import { replacePassword } from '../players/accounts.ts';
import { nameKey } from '../players/name-keys.ts';
import { claimName, nameHolds } from '../players/names.ts';
import { hashPassword, inventPassword } from '../players/passwords.ts';
import { renamePlayer, toSelf } from '../players/players.ts';
import { reviseRatings } from '../ratings/ratings.ts';
import { randomId } from '../secrets.ts';
import { summariseStorage } from '../storage/summary.ts';
import { readPolicy, writePolicy } from './policy.ts';
import { closeReports, dismissReports } from './reports.ts';

const ROWS_SHOWN = 50;

/** Who acts, and why. */
export interface Warrant {
  admin: string;
  reason: string;
}

async function requirePlayer(tx: Tx, id: string) {
  return orNotFound(await tx.player.findUnique({ where: { id } }), `player "${id}"`);
}

/** No reason lifts the ban. */
async function applyBan(tx: Tx, id: string, banReason: string | null): Promise<void> {
  await tx.player.update({ where: { id }, data: { isBanned: banReason !== null, banReason } });
  await refreshBestsOf(tx, id);
  await reviseRatings(tx, { seats: { some: { playerId: id } } });
}

function createActions(db: Db) {
  /** The deed and its line in the log are one transaction. `work` returns what it was done to. */
  function act({ admin, reason }: Warrant, action: string, work: (tx: Tx) => Promise<string>): Promise<string> {
    return db.$transaction(async (tx) => {
      await lockEverything(tx);
      const target = await work(tx);
      await tx.adminAction.create({ data: { admin, action, target, reason } });
      return target;
    });
  }

  return {
    /** Restoring also ranks a run that was held. */
    judgeRun(warrant: Warrant, id: number, verdict: 'void' | 'restore') {
      return act(warrant, verdict, async (tx) => {
        const run = orNotFound(await tx.run.findUnique({ where: { id } }), `run ${id}`);
        const team = await tx.player.findMany({ where: { runs: { some: { runId: id } } } });
        const rows = await (verdict === 'void' ? voidRun(tx, run, warrant.reason) : restoreRun(tx, run));
        await closeReports(
          tx,
          rows.map((row) => ({ kind: 'run', id: row.id })),
        );
        const boards = rows.map(({ boardId }) => boardId).join(' and ');
        return `run ${id} by ${team.map(({ name }) => name).join(', ')} on ${boards}`;
      });
    },

    setBanned(warrant: Warrant, id: string, isBanned: boolean) {
      return act(warrant, isBanned ? 'ban' : 'unban', async (tx) => {
        const { name, isAdmin } = await requirePlayer(tx, id);
        if (isAdmin && isBanned) throw new StatusRefusal(409, 'An admin cannot be banned.');
        await applyBan(tx, id, isBanned ? warrant.reason : null);
        if (isBanned) await closeReports(tx, [{ kind: 'name', id }]);
        return name;
      });
    },

    /** One that is shown again comes back withdrawn if it was so before, or if its author has gone. */
    setLevelHidden(warrant: Warrant, id: string, isHidden: boolean) {
      return act(warrant, isHidden ? 'hide level' : 'show level', async (tx) => {
        const level = orNotFound(await tx.publishedLevel.findUnique({ where: { id } }), `level "${id}"`);
        if (isHidden === (level.status === 'hidden'))
          throw new StatusRefusal(409, `This level is ${isHidden ? 'already' : 'not'} hidden.`);
        const shown = level.authorId && !level.wasWithdrawn ? 'listed' : 'withdrawn';
        await tx.publishedLevel.update({ where: { id }, data: { wasWithdrawn: level.status === 'withdrawn' } });
        await setLevelStatus(tx, id, isHidden ? 'hidden' : shown);
        if (isHidden) await closeReports(tx, [{ kind: 'level', id }]);
        return `${level.name} (${id})`;
      });
    },

    /** The player cannot change it again until `unlockName`. */
    rename(warrant: Warrant, id: string, name: string) {
      return act(warrant, 'rename', async (tx) => {
        const before = await requirePlayer(tx, id);
        await renamePlayer(tx, id, name);
        await tx.player.update({ where: { id }, data: { isNameLocked: true } });
        await closeReports(tx, [{ kind: 'name', id }]);
        return `${before.name} to ${name}`;
      });
    },

    unlockName(warrant: Warrant, id: string) {
      return act(warrant, 'unlock name', async (tx) => {
        await requirePlayer(tx, id);
        return (await tx.player.update({ where: { id }, data: { isNameLocked: false } })).name;
      });
    },

    dismissReports: (warrant: Warrant, subject: ReportSubject) =>
      act(warrant, 'dismiss reports', (tx) => dismissReports(tx, subject)),

    changePolicy(warrant: Warrant, wanted: Partial<Policy>) {
      return act(warrant, 'change policy', async (tx) => {
        const before = await readPolicy(tx);
        const changes = Object.entries(wanted).filter(([name, value]) => value !== before[name as keyof Policy]);
        await writePolicy(tx, Object.fromEntries(changes));
        return changes.map(([name, value]) => `${name} to ${value}`).join(', ') || 'nothing';
      });
    },

    async resetPassword(warrant: Warrant, id: string): Promise<NewPassword> {
      const password = inventPassword();
      const hash = await hashPassword(password);
      const name = await act(warrant, 'reset password', async (tx) => {
        const player = await requirePlayer(tx, id);
        if (player.accountKey === null) throw new StatusRefusal(409, 'A guest has no password.');
        if (player.isAdmin) throw new StatusRefusal(409, "An admin's password is reset with `tricade admin NAME`.");
        return (await replacePassword(tx, id, hash)).name;
      });
      return { name, password };
    },

    /** Makes the account if there is none, and gives it a new password either way. */
    async makeAdmin(warrant: Warrant, wantedName: string): Promise<NewPassword> {
      const password = inventPassword();
      const hash = await hashPassword(password);
      const name = await act(warrant, 'make admin', async (tx) => {
        const id = randomId();
        const account =
          (await tx.player.findUnique({ where: { accountKey: nameKey(wantedName) } })) ??
          (await tx.player.create({ data: { id, ...(await claimName(tx, wantedName, id)) } }));
        await tx.player.update({ where: { id: account.id }, data: { isAdmin: true } });
        if (account.isBanned) await applyBan(tx, account.id, null);
        return (await replacePassword(tx, account.id, hash)).name;
      });
      return { name, password };
    },

    dismissAdmin(warrant: Warrant, name: string) {
      return act(warrant, 'dismiss admin', async (tx) => {
        const found = await tx.player.findUnique({ where: { accountKey: nameKey(name), isAdmin: true } });
        const { id } = orNotFound(found, `admin "${name}"`);
        return (await tx.player.update({ where: { id }, data: { isAdmin: false } })).name;
      });
    },

    closeParty(warrant: Warrant, code: string) {
      return act(warrant, 'close party', async (tx) => {
        const [party] = await tx.party.updateManyAndReturn({ where: { code }, data: { isClosed: true } });
        return orNotFound(party, `party "${code}"`).code;
      });
    },

    /** For each of the game's built-in boards but the daily ones, which start afresh by themselves. */
    startSeason(warrant: Warrant, game: string, wanted?: number) {
      return act(warrant, 'start season', async (tx) => {
        const where = { game, isCurrent: true, isDaily: false, position: { not: null } };
        const boards = await tx.board.findMany({ where });
        orNotFound(boards[0], `game "${game}" with boards`);
        const season = 1 + Math.max(...boards.map((board) => board.season));
        if (season !== (wanted ?? season)) throw new StatusRefusal(409, `This game is in season ${season - 1} now.`);
        await openSeasons(
          tx,
          boards.map((board) => ({ ...board, season })),
        );
        return `${game}, season ${season}`;
      });
    },
  };
}

export function createAdmin(db: Db) {
  return {
    ...createActions(db),

    storage: () => summariseStorage(db),

    runs({ status, player, ...page }: RunQuery) {
      return listRuns(db, { status, runners: player ? { some: { playerId: player } } : undefined }, page);
    },

    async players(search = ''): Promise<PlayerList['players']> {
      const rows = await db.player.findMany({
        where: nameHolds(search),
        orderBy: { createdAt: 'desc' },
        take: ROWS_SHOWN,
      });
      return rows.map((row) => ({ ...toSelf(row), isBanned: row.isBanned, joinedAt: row.createdAt.toISOString() }));
    },

    async parties(): Promise<PartyList['parties']> {
      const where = { isClosed: false };
      const parties = await db.party.findMany({ where, orderBy: { openedAt: 'desc' }, take: ROWS_SHOWN });
      const hosts = await db.player.findMany({ where: { id: { in: parties.map(({ hostId }) => hostId) } } });
      return parties.map(({ code, game, hostId, openedAt }) => ({
        code,
        game,
        host: hosts.find(({ id }) => id === hostId)?.name ?? FORMER_PLAYER,
        openedAt: openedAt.toISOString(),
      }));
    },

    async log({ limit, after }: HistoryQuery): Promise<AdminLog> {
      const where = { id: { lt: after } };
      const rows = await db.adminAction.findMany({ where, orderBy: { id: 'desc' }, take: limit + 1 });
      const actions = rows.slice(0, limit).map((row) => ({ ...row, at: row.at.toISOString() }));
      return { actions, next: rows.length > limit ? (actions.at(-1)?.id ?? null) : null };
    },
  };
}
