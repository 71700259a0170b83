import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Mode } from '#shared/engine/game.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import { PATHS } from '../../paths.ts';
import { StatusRefusal } from '../../refusals.ts';
import { packReplayFile } from '../../workers/pack-replay.ts';
import type { WorkerPool } from '../../workers/worker-pool.ts';
import type { Tx } from '../database/database.ts';
import { isOfHiddenLevel } from '../levels/revisions.ts';
import { DAY_MS, HOUR_MS } from '../periods.ts';
import { sha256 } from '../secrets.ts';
import { tryToReserve } from '../storage/budgets.ts';
import type { MatchRecord } from './match-record.ts';

export const FORMER_PLAYER = 'Former player';

export const REPLAY_DAYS = 30;

/** A try that is dealt just before midnight is still being played after it. */
const SEAL_MS = DAY_MS + HOUR_MS;

/** Keeps this release's rules, so that its replays still run under later ones. */
export async function storeRules(tx: Tx): Promise<void> {
  for (const [game, id] of Object.entries(RULES_IDS)) {
    const code = await readFile(join(PATHS.rules, `${id}.mjs`), 'utf8');
    await tx.rulesModule.createMany({ data: { id, game, code }, skipDuplicates: true });
  }
}

export interface PackedReplay {
  data: Uint8Array<ArrayBuffer>;
  /** Nearly every match is on a level that is stored already, so this is not deflated yet. */
  level: { json: string; hash: string };
}

/** Call it before the match's transaction, which would otherwise hold its locks while it waits for a thread. */
export async function packReplay(workers: WorkerPool, { replay, seats }: MatchRecord): Promise<PackedReplay> {
  const { setup } = replay;
  // People's names are filled in on the way out, so a new name or a deleted account shows in old replays too.
  const names = replay.names.map((name, index) => (seats.some(({ seat }) => seat === index) ? FORMER_PLAYER : name));
  const data = await packReplayFile(workers, { ...replay, names, setup: { ...setup, level: null } });
  const json = JSON.stringify(setup.level);
  return { data: new Uint8Array(data), level: { json, hash: sha256(json) } };
}

/** Whose storage budgets a replay counts against, if anybody's. */
export type Payment = { payerId?: string; addressKey?: number | null };

/** A draft's replay brings a level of a visitor's choosing, so its first player pays for it. Null if they cannot. */
export async function payForDraft(tx: Tx, { seats }: MatchRecord, bytes: number): Promise<Payment | null> {
  const player = await tx.player.findUnique({ where: { id: seats[0]?.playerId ?? '' } });
  if (!player) return null;
  const { id: playerId, addressKey } = player;
  return (await tryToReserve(tx, { playerId, addressKey }, { bytes })) ? null : { payerId: playerId, addressKey };
}

/** Until when the replay would give away a board that others can still play for rank. */
export function sealOf({ day }: MatchRecord, mode: Mode | undefined): Date | null {
  return day && mode?.daily === 'oneTry' ? new Date(Date.parse(day) + SEAL_MS) : null;
}

/** Null if there is no such match. Throws a refusal that says why if its replay cannot be had. */
export async function findReplayFile(tx: Tx, workers: WorkerPool, id: string, addressKey: number | null) {
  const match = await tx.match.findUnique({
    where: { id },
    include: { replay: { include: { level: true } }, seats: { include: { player: true } } },
  });
  if (!match) return null;
  const { game, levelId, replay, seats } = match;
  if (!replay) {
    const rule = `only a player's best runs keep theirs after ${REPLAY_DAYS} days, and a draft's is kept only if there is room`;
    throw new StatusRefusal(410, `This replay is gone: ${rule}.`);
  }
  if (replay.sealedUntil && replay.sealedUntil > new Date()) {
    throw new StatusRefusal(
      403,
      'This replay is sealed until an hour after its day ends, as others can still play its board.',
    );
  }
  if (await isOfHiddenLevel(tx, levelId)) throw new StatusRefusal(410, "An admin has hidden this replay's level.");
  const people = seats.map(({ seat, player }) => ({ seat, name: player.name }));
  const stored = { data: replay.data, level: replay.level.data, people };
  return { game, file: await workers.run('assembleReplay', stored, addressKey) };
}
