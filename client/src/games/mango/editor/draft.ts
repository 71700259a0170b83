import type { Maze, PlacedItem } from '#shared/games/mango/maze.ts';
import { MAZE_LIMITS, Tile } from '#shared/games/mango/maze.ts';
import { type Draft, fitRows, type Thing } from '../../../editor/model/draft.ts';

export type MazeFacts = Omit<Maze, 'rows' | 'starts' | 'huts' | 'items' | 'gates' | 'post'>;
export type MazeDraft = Draft<MazeFacts>;
export type Kind = 'start' | 'hut' | 'item' | 'gate' | 'post';

export const WALLS = 'walls';

export const itemOf = (thing: Thing) => (thing as unknown as PlacedItem).item;

export function toDraft({ rows, starts, huts, items, gates, post, ...facts }: Maze): MazeDraft {
  const size = { width: Math.max(MAZE_LIMITS.side.least, ...rows.map((row) => row.length)), height: rows.length };
  const lists = { start: starts, hut: huts, item: items, gate: gates, post: post ? [post] : [] };
  const things = Object.entries(lists).flatMap(([kind, spots]) => spots.map((spot) => ({ ...spot, kind })));
  return { ...size, layers: { [WALLS]: fitRows(rows, size, Tile.Wall) }, things, facts };
}

export function toLevel({ layers, things, facts }: MazeDraft): Maze {
  const all = (wanted: Kind) => things.flatMap(({ kind, ...spot }) => (kind === wanted ? [spot] : []));
  const lists = { starts: all('start'), huts: all('hut'), items: all('item'), gates: all('gate') };
  return { ...facts, rows: layers[WALLS], ...lists, post: all('post')[0] ?? null } as unknown as Maze;
}
