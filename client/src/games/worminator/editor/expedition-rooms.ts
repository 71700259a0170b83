import { roomLevels } from '#shared/games/worminator/expedition/generator/deal.ts';
import { REGIONS } from '#shared/games/worminator/expedition/generator/regions.ts';
import { ROOM_KINDS } from '#shared/games/worminator/expedition/rooms/room.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import type { Sample } from '../../../editor/kit.ts';

/** `twinTowers` becomes "Twin towers". */
const titleOf = (id: string) =>
  id.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());

/** Each of Expedition's rooms, as a level of its own between a start and an exit. */
export const EXPEDITION_ROOMS: Sample<Level>[] = REGIONS.flatMap(({ rooms, looks: [look] }) =>
  ROOM_KINDS.flatMap((kind) => Object.keys(rooms[kind])).map((room) => ({
    id: `room:${room}`,
    name: titleOf(room),
    group: `Expedition rooms: ${look.name}`,
    make: () => ({ ...(roomLevels().find(({ name }) => name === room) as Level), name: titleOf(room) }),
  })),
);
