import { Progress } from '#shared/protocol/api.ts';
import type { Tx } from '../database/database.ts';
import type { MatchRecord } from '../matches/match-record.ts';

export async function findProgress(tx: Tx, playerId: string, game: string): Promise<Progress> {
  const row = await tx.progress.findUnique({ where: { playerId_game: { playerId, game } } });
  return row ? Progress.parse(row.data) : { version: 1, cleared: [], reached: [], checkpoints: {} };
}

/** Levels add up; a checkpoint replaces the one of its mode. */
export async function addProgress(tx: Tx, playerId: string, game: string, more: Omit<Progress, 'version'>) {
  const before = await findProgress(tx, playerId, game);
  const data: Progress = {
    ...before,
    cleared: [...new Set([...before.cleared, ...more.cleared])],
    reached: [...new Set([...before.reached, ...more.reached])],
    checkpoints: { ...before.checkpoints, ...more.checkpoints },
  };
  const key = { playerId, game };
  await tx.progress.upsert({ where: { playerId_game: key }, create: { ...key, data }, update: { data } });
}

export async function advanceProgress(tx: Tx, { replay, seats, finished, sequel }: MatchRecord): Promise<void> {
  if (!finished && !sequel) return;
  const { game, mode, levelId } = replay.setup;
  for (const { playerId } of seats.filter(({ hasQuit }) => !hasQuit)) {
    await addProgress(tx, playerId, game, {
      cleared: finished ? [levelId] : [],
      reached: sequel ? [sequel.levelId] : [],
      checkpoints: sequel ? { [mode]: { ...sequel } } : {},
    });
  }
}
