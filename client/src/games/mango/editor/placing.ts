import { Refusal } from '#shared/engine/refusal.ts';
import { DIRECTIONS, STEP_X, STEP_Y } from '#shared/games/mango/grid.ts';
import { FACINGS, MAZE_LIMITS as LIMITS, Tile } from '#shared/games/mango/maze.ts';
import { type Cell, paint, symbolAt, type Thing, withoutThings } from '../../../editor/model/draft.ts';
import { type Kind, type MazeDraft, WALLS } from './draft.ts';

const MOST: Record<Exclude<Kind, 'post'>, [count: number, noun: string]> = {
  start: [LIMITS.starts, 'starts'],
  hut: [LIMITS.huts, 'huts'],
  item: [LIMITS.items, 'items'],
  gate: [LIMITS.gatePairs * 2, 'teleport gates'],
};

const isAt = (one: Cell, other: Cell) => one.x === other.x && one.y === other.y;
const FLOORS: readonly unknown[] = [Tile.Floor, Tile.ClosedManhole];
const isOpen = (draft: MazeDraft, cell: Cell) => FLOORS.includes(symbolAt(draft, WALLS, cell));

/** A pair that lacks its second gate, or else the first that is unused. */
function nextPair({ things }: MazeDraft): number {
  const pairs = Array.from({ length: LIMITS.gatePairs }, (_, index) => index + 1);
  const withGates = (count: number) =>
    pairs.find((pair) => things.filter((thing) => thing.pair === pair).length === count);
  return withGates(1) ?? withGates(0) ?? 1;
}

/** The way that it already faces, unless that is into a wall. */
function openFacing(draft: MazeDraft, { x, y, facing }: Thing): unknown {
  const ways = DIRECTIONS.filter((way) => isOpen(draft, { x: x + STEP_X[way], y: y + STEP_Y[way] }));
  const open = ways.map((way) => FACINGS[way]);
  return open.find((way) => way === facing) ?? open[0] ?? facing;
}

/** A square holds one thing, so the new one takes the place of any other, and of a wall. */
export function place(draft: MazeDraft, thing: Thing): MazeDraft {
  const { kind } = thing;
  const cleared = withoutThings(draft, (other) => isAt(other, thing) || (kind === 'post' && other.kind === kind));
  const [most = 1, noun] = MOST[kind as keyof typeof MOST] ?? [];
  if (cleared.things.filter((other) => other.kind === kind).length >= most)
    throw new Refusal(`A maze holds at most ${most} ${noun}.`);
  const details =
    kind === 'gate' ? { pair: nextPair(cleared) } : kind === 'start' ? { facing: openFacing(draft, thing) } : {};
  const floored = paint(cleared, WALLS, { x: thing.x, y: thing.y, width: 1, height: 1 }, () => Tile.Floor);
  return { ...floored, things: [...cleared.things, { ...thing, ...details }] };
}

/** From the nearest square that is free. */
export function startAt(draft: MazeDraft, cell: Cell): MazeDraft {
  const rest = withoutThings(draft, ({ kind }) => kind === 'start');
  const distanceTo = ({ x, y }: Cell) => Math.abs(x - cell.x) + Math.abs(y - cell.y);
  const [square] = Array.from({ length: draft.width * draft.height }, (_, index) => ({
    x: index % draft.width,
    y: Math.floor(index / draft.width),
  }))
    .filter((candidate) => isOpen(draft, candidate) && !rest.things.some((thing) => isAt(thing, candidate)))
    .sort((one, other) => distanceTo(one) - distanceTo(other));
  return square ? place(rest, { ...square, kind: 'start', facing: 'east' }) : draft;
}

export function linksOf(things: readonly Thing[]): [Thing, Thing][] {
  const gates = things.filter(({ kind }) => kind === 'gate');
  return gates.flatMap((from) =>
    gates.filter((to) => to !== from && to.pair === from.pair).map((to): [Thing, Thing] => [from, to]),
  );
}
