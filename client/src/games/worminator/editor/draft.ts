import type { Level, LevelObject } from '#shared/games/worminator/level/format.ts';
import { footprintOf } from '#shared/games/worminator/stage.ts';
import { TILES } from '#shared/games/worminator/tables/tiles.ts';
import { type Draft, fitRows, type Size, type Thing } from '../../../editor/model/draft.ts';

export type LevelFacts = Omit<Level, 'width' | 'height' | 'start' | 'layers' | 'objects'>;
export type LevelDraft = Draft<LevelFacts>;

/** In the editor the start is one more object, so that it is placed and moved like the others. */
export const START = 'start';
export const HERO_SIZE = { width: 2, height: 2 };
export const BLANK = TILES.empty.symbol;

export const objectOf = (thing: Thing) => thing as unknown as LevelObject;

export function sizeOf(thing: Thing): Size {
  if (thing.kind === START) return HERO_SIZE;
  const { columns, rows } = footprintOf(objectOf(thing));
  return { width: columns, height: rows };
}

export function toDraft({ width, height, start, layers, objects, ...facts }: Level): LevelDraft {
  const rows = Object.entries(layers).map(([id, layer]) => [id, fitRows(layer, { width, height }, BLANK)]);
  const things = [...(start ? [{ kind: START, ...start }] : []), ...objects.map((object) => ({ ...object }))];
  return { width, height, layers: Object.fromEntries(rows), things, facts };
}

/** One with no start is not yet a `Level` in full: only the workshop's `draftSchema` takes it. */
export function toLevel({ width, height, layers, things, facts: { triggers, ...facts } }: LevelDraft): Level {
  const start = things.find(({ kind }) => kind === START);
  const objects = things.filter(({ kind }) => kind !== START).map(objectOf);
  return {
    ...facts,
    width,
    height,
    ...(start && { start: { x: start.x, y: start.y } }),
    layers,
    objects,
    triggers,
  } as Level;
}

export function tagsOf({ things }: LevelDraft): string[] {
  return [...new Set(things.flatMap((thing) => objectOf(thing).tag ?? []))].sort();
}
