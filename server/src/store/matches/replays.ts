import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import type { Mode } from '#shared/engine/game.ts';
import { decodeReplay, encodeReplay, type Replay } from '#shared/engine/replay.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import { PATHS } from '../../paths.ts';
import { StatusRefusal } from '../../refusals.ts';
import type { Tx } from '../database/database.ts';
import { isOfHiddenLevel } from '../levels/revisions.ts';
import { DAY_MS, HOUR_MS } from '../periods.ts';
import { sha256 } from '../secrets.ts';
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

/** Returns the hash that names it. */
export async function storeLevel(tx: Tx, level: unknown): Promise<string> {
  const json = JSON.stringify(level);
  const hash = sha256(json);
  if ((await tx.levelContent.count({ where: { hash } })) === 0) {
    await tx.levelContent.createMany({ data: { hash, data: deflateSync(json) }, skipDuplicates: true });
  }
  return hash;
}

export function unpackLevel({ data }: { data: Uint8Array }): unknown {
  return JSON.parse(inflateSync(data).toString());
}

export async function storeReplay(tx: Tx, { id, replay, seats, day }: MatchRecord, mode: Mode | undefined) {
  const { setup } = replay;
  // People's names are filled in on the way out, so a new name or a deleted account shows in old replays too.
  const names = replay.names.map((name, index) => (seats.some(({ seat }) => seat === index) ? FORMER_PLAYER : name));
  await tx.replay.createMany({
    data: {
      matchId: id,
      rulesId: replay.rulesId,
      levelHash: await storeLevel(tx, setup.level),
      data: new Uint8Array(encodeReplay({ ...replay, names, setup: { ...setup, level: null } })),
      sealedUntil: day && mode?.daily === 'oneTry' ? new Date(Date.parse(day) + SEAL_MS) : null,
    },
  });
}

export async function findReplay(tx: Tx, matchId: string): Promise<Replay | null> {
  const row = await tx.replay.findUnique({ where: { matchId }, include: { level: true } });
  if (!row) {
    if ((await tx.match.count({ where: { id: matchId } })) === 0) return null;
    throw new StatusRefusal(
      410,
      `This replay is gone: only a player's best runs keep theirs after ${REPLAY_DAYS} days.`,
    );
  }
  if (row.sealedUntil && row.sealedUntil > new Date()) {
    throw new StatusRefusal(
      403,
      'This replay is sealed until an hour after its day ends, as others can still play its board.',
    );
  }
  const { setup, names, ...rest } = decodeReplay(row.data);
  if (await isOfHiddenLevel(tx, setup.levelId))
    throw new StatusRefusal(410, "An admin has hidden this replay's level.");
  for (const { seat, player } of await tx.seat.findMany({ where: { matchId }, include: { player: true } })) {
    if (seat < names.length) names[seat] = player.name;
  }
  return { ...rest, names, setup: { ...setup, level: unpackLevel(row.level) } };
}
