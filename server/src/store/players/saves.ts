import { Refusal } from '#shared/engine/refusal.ts';
import { decodeReplay } from '#shared/engine/replay.ts';
import type { SaveList } from '#shared/protocol/api.ts';
import { MAX_SAVES } from '#shared/protocol/limits.ts';
import { StatusRefusal } from '../../refusals.ts';
import type { Db } from '../database/database.ts';
import { lockEach } from '../database/locks.ts';

const LARGEST_INTEGER = 2 ** 31 - 1;

interface SaveKey {
  playerId: string;
  game: string;
  name: string;
}

/** A save is a replay so far. The server keeps it for its owner, and never runs or ranks it. */
export function createSaves(db: Db) {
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

    async put(key: SaveKey, file: Uint8Array): Promise<void> {
      const { playerId, game, name } = key;
      const { setup, length, rulesId } = decodeReplay(file);
      if (setup.game !== game) throw new Refusal(`This save is not from ${game}.`);
      if (length > LARGEST_INTEGER || `${setup.levelId}${rulesId}`.includes('\0'))
        throw new Refusal('This save is damaged.');
      const save = { levelId: setup.levelId, length, data: new Uint8Array(file), savedAt: new Date() };
      await db.$transaction(async (tx) => {
        await lockEach(tx, [playerId]);
        if ((await tx.rulesModule.count({ where: { id: rulesId, game } })) === 0) {
          throw new Refusal(`This save needs rules ${JSON.stringify(rulesId)}, which this server has never run.`);
        }
        if ((await tx.save.updateMany({ where: key, data: save })).count === 1) return;
        if ((await tx.save.count({ where: { playerId, game } })) >= MAX_SAVES) {
          throw new StatusRefusal(409, `You can keep ${MAX_SAVES} saves of a game: delete one first.`);
        }
        await tx.save.createMany({ data: { playerId, game, name, ...save } });
      });
    },

    async delete(key: SaveKey): Promise<void> {
      await db.save.deleteMany({ where: key });
    },
  };
}
