// The database's function `refresh_bests` defines what a board shows. No row passes through the server, however many
// runs there are.
import type { Tx } from '../database/database.ts';

export function teamOf(playerIds: string[]): string {
  return [...new Set(playerIds)].sort().join(',');
}

/** After a change to these runs. The caller has locked everything. */
export async function refreshBests(tx: Tx, runIds: number[]): Promise<void> {
  await tx.$executeRaw`SELECT refresh_bests(${runIds}::int[], true)`;
}

/** After a change to the player that decides whether they show, such as a ban. The caller has locked everything. */
export async function refreshBestsOf(tx: Tx, playerId: string): Promise<void> {
  await tx.$executeRaw`SELECT refresh_bests(ARRAY(SELECT "runId" FROM "Runner" WHERE "playerId" = ${playerId}), true)`;
}
