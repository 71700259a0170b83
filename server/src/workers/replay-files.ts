// The tasks that open or pack a replay file. They need no game's code.
import { inflateSync } from 'node:zlib';
import { decodeReplay, encodeReplay } from '#shared/engine/replay.ts';

/** What the store needs to know of a save. Its level stays on this thread. */
export function describeSave(file: Uint8Array) {
  const { setup, length, rulesId } = decodeReplay(file);
  return { game: setup.game, levelId: setup.levelId, length, rulesId };
}

export interface StoredReplay {
  /** A replay file without its level. */
  data: Uint8Array;
  /** The level's JSON, deflated. */
  level: Uint8Array;
  /** Today's names of the people who played. */
  people: { seat: number; name: string }[];
}

export function assembleReplay({ data, level, people }: StoredReplay): Uint8Array {
  const { setup, names, ...rest } = decodeReplay(data);
  return encodeReplay({
    ...rest,
    names: names.map((stored, index) => people.findLast(({ seat }) => seat === index)?.name ?? stored),
    setup: { ...setup, level: JSON.parse(inflateSync(level).toString()) },
  });
}
