// One finish can be ranked on several boards, as a Worminator level is by time and by score. Each board has a `Run`
// row of its own, and whatever a player or an admin decides about one of them holds for them all.

import type { Run } from '../../generated/client.ts';
import { orNotFound, StatusRefusal } from '../../refusals.ts';
import type { Tx } from '../database/database.ts';
import { reviseRatings } from '../ratings/ratings.ts';
import { trimOutfits } from '../trophies/outfits.ts';
import { refreshBests } from './bests.ts';

type Standing = Pick<Run, 'status' | 'reason' | 'wasWithdrawn'>;

async function rowsOfRun(tx: Tx, { matchId, team }: Run): Promise<Run[]> {
  return tx.run.findMany({ where: { matchId, team }, orderBy: { id: 'asc' } });
}

async function setStanding(tx: Tx, rows: Run[], standing: Standing): Promise<void> {
  const ids = rows.map(({ id }) => id);
  await tx.run.updateMany({ where: { id: { in: ids } }, data: standing });
  await refreshBests(tx, ids);
  await reviseRatings(tx, { runs: { some: { id: { in: ids } } } });
}

function isWithdrawn(rows: Run[]): boolean {
  return rows.some(({ status, wasWithdrawn }) => status === 'withdrawn' || wasWithdrawn);
}

/** Any member of a team can take its run off the boards, or put it back. The caller has locked everything. */
export async function setRunWithdrawn(tx: Tx, playerId: string, id: number, wantsWithdrawn: boolean): Promise<void> {
  const run = await tx.run.findFirst({ where: { id, runners: { some: { playerId } } } });
  const rows = await rowsOfRun(tx, orNotFound(run, `run ${id} of yours`));
  const judged = rows.find(({ status }) => status === 'held' || status === 'voided');
  if (judged) throw new StatusRefusal(409, `This run is ${judged.status}, and only an admin can change that.`);
  await setStanding(tx, rows, { status: wantsWithdrawn ? 'withdrawn' : 'ranked', reason: null, wasWithdrawn: false });
}

/** Answers with the run's rows. The caller has locked everything. */
export async function voidRun(tx: Tx, run: Run, reason: string): Promise<Run[]> {
  const rows = await rowsOfRun(tx, run);
  await setStanding(tx, rows, { status: 'voided', reason, wasWithdrawn: isWithdrawn(rows) });
  await trimOutfits(tx, run.team.split(','));
  return rows;
}

/** Undoes a void or ends a hold, but never ranks a run that its player took down. Otherwise like `voidRun`. */
export async function restoreRun(tx: Tx, run: Run): Promise<Run[]> {
  if (run.status === 'withdrawn') {
    throw new StatusRefusal(409, 'Its player has taken this run off the boards, and only they can put it back.');
  }
  const rows = await rowsOfRun(tx, run);
  await setStanding(tx, rows, {
    status: isWithdrawn(rows) ? 'withdrawn' : 'ranked',
    reason: null,
    wasWithdrawn: false,
  });
  return rows;
}
