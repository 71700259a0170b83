import { Refusal } from '#shared/engine/refusal.ts';
import type { SaveList } from '#shared/protocol/api.ts';
import { MAX_SAVES } from '#shared/protocol/limits.ts';
import { StatusRefusal } from '../../refusals.ts';
import type { WorkerPool } from '../../workers/worker-pool.ts';
import type { Db } from '../database/database.ts';
import { lockEach } from '../database/locks.ts';
import { reserveStorage } from '../storage/budgets.ts';

const LARGEST_INTEGER = 2 ** 31 - 1;

interface SaveKey {
  playerId: string;
  game: string;
  name: string;
}

/** A save is a replay so far. The server keeps it for its owner, and never runs or ranks it. */
export function createSaves(db: Db, workers: WorkerPool) {
  return {
    async list(playerId: string, game: string): Promise<SaveList['saves']> {
      const saves = await db.save.findMany({
        where: { playerId, game },
        select: { name: true, levelId: true, length: true, savedAt: true },
        orderBy: { savedAt: 'desc' },
      });
      return saves.map((save) => ({ ...save, savedAt: save.savedAt.toISOString() }));
    },

    async find(key: SaveKey): Promise<Uint8Array | undefined> {
      return (await db.save.findUnique({ where: { playerId_game_name: key } }))?.data;
    },

    async put(key: SaveKey, file: Uint8Array, addressKey: number | null = null): Promise<void> {
      const { playerId, game, name } = key;
      const { levelId, length, rulesId, ...claimed } = await workers.run('describeSave', file, addressKey);
      if (claimed.game !== game) throw new Refusal(`This save is not from ${game}.`);
      if (length > LARGEST_INTEGER || `${levelId}${rulesId}`.includes('\0')) throw new Refusal('This save is damaged.');
      const save = { levelId, length, addressKey, data: new Uint8Array(file), savedAt: new Date() };
      await db.$transaction(async (tx) => {
        await lockEach(tx, [playerId]);
        if ((await tx.rulesModule.count({ where: { id: rulesId, game } })) === 0) {
          throw new Refusal(`This save needs rules ${JSON.stringify(rulesId)}, which this server has never run.`);
        }
        const saves = await tx.$queryRaw<{ name: string; bytes: number }[]>`
          SELECT name, octet_length(data) AS bytes FROM "Save" WHERE "playerId" = ${playerId} AND game = ${game}`;
        const replaced = saves.find((other) => other.name === name);
        if (!replaced && saves.length >= MAX_SAVES) {
          throw new StatusRefusal(409, `You can keep ${MAX_SAVES} saves of a game: delete one first.`);
        }
        await reserveStorage(tx, { playerId, addressKey }, { bytes: file.length, replacesBytes: replaced?.bytes });
        if (replaced) await tx.save.updateMany({ where: key, data: save });
        else await tx.save.createMany({ data: { ...key, ...save } });
      });
    },

    async delete(key: SaveKey): Promise<void> {
      await db.save.deleteMany({ where: key });
    },
  };
}
