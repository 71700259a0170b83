import { HALF_TURN } from '../../../engine/angles.ts';
import { createRandom, oneIn, pick, type Random, shuffle } from '../../../engine/random.ts';
import { DIRECTIONS, directionOf, Grid, NOWHERE, UNREACHABLE } from '../grid.ts';
import { MAZE_DEFAULTS, type Maze, type Spot, Tile, WORLDS } from '../maze.ts';
import { copyAll, unfoldRows } from './fold.ts';
import { drawMaze, START_ARROWS } from './sketch.ts';

export interface Recipe {
  name: string;
  side: 20 | 28;
  clockSeconds: number;
}

/** The north-west quarter, in the letters of a sketch. */
type Quarter = string[][];

/** The share of all possible corridors that is walled up. More would leave too few ways to run. */
const WALLED_SHARE = 0.3;
/** In steps from any start. */
const LEAST_DISTANCE = { hut: 5, item: 3 };
/** Between two huts or items, in squares across plus squares down. */
const LEAST_SPACING = 3;
/** Being too near to anything is worse than this many steps of unfairness. */
const NEARNESS_FAULT = 10;
/** A quarter gets a bonus and a malus for each so many squares of its side. */
const SQUARES_PER_EXTRA = 7;
const BONUS_LETTERS = [...'SAWWUUFQKL'];
const MALUS_LETTERS = [...'nbicdmefl?'];

/** The rows and columns that corridors run along. Walls are one or two squares thick. */
function chooseLanes(random: Random, half: number): number[] {
  const lanes = [1];
  for (let left = half - 3; left > 0; ) {
    const gap = left === 3 || (left > 4 && oneIn(random, 3)) ? 3 : 2;
    left -= gap;
    lanes.push(half - 2 - left);
  }
  return lanes;
}

/** Every stretch between two crossings. Those that leave the quarter come in again on its other open side. */
function listCorridors(lanes: number[], half: number): Spot[][] {
  return lanes.flatMap((lane) => {
    const between = lanes.slice(1).map((to, index) => {
      const from = (lanes[index] ?? 0) + 1;
      return Array.from({ length: to - from }, (_, step) => from + step);
    });
    const seam = [
      { x: half - 1, y: lane },
      { x: lane, y: half - 1 },
    ];
    return [seam, ...between.flatMap((run) => [run.map((x) => ({ x, y: lane })), run.map((y) => ({ x: lane, y }))])];
  });
}

function paint(quarter: Quarter, spots: Spot[], letter: string): void {
  for (const { x, y } of spots) (quarter[y] as string[])[x] = letter;
}

function gridOf(quarter: Quarter): Grid {
  const rows = quarter.map((row) => row.join(''));
  return new Grid(unfoldRows(rows, 'pinwheel'));
}

/** All in one piece, with no dead end. */
function loops(grid: Grid): boolean {
  const exitsOf = (square: number) => DIRECTIONS.filter((way) => grid.next(square, way) !== NOWHERE).length;
  return grid.floors.every(
    (square) => exitsOf(square) >= 2 && grid.distance(square, grid.floors[0] ?? 0) !== UNREACHABLE,
  );
}

function digQuarter(random: Random, half: number): Quarter {
  const lanes = chooseLanes(random, half);
  const corridors = shuffle(random, listCorridors(lanes, half));
  const quarter = Array.from({ length: half }, () => Array<string>(half).fill(Tile.Wall));
  paint(quarter, [...lanes.flatMap((y) => lanes.map((x) => ({ x, y }))), ...corridors.flat()], Tile.Floor);
  let toWall = Math.round(corridors.length * WALLED_SHARE);
  for (const corridor of corridors) {
    if (toWall === 0) break;
    paint(quarter, corridor, Tile.Wall);
    if (loops(gridOf(quarter))) toWall--;
    else paint(quarter, corridor, Tile.Floor);
  }
  return quarter;
}

/**
 * The four quarters are alike, so only a quarter's two starts could differ. Each hut and item therefore goes where
 * it is as near to the one as to the other, or as close to that as the maze allows. Says whether the ShmixGum and
 * the hut, which matter most, found a place that is fair to within a step.
 */
function furnish(random: Random, quarter: Quarter): boolean {
  const half = quarter.length;
  const grid = gridOf(quarter);
  const isFree = ({ x, y }: Spot) => quarter[y]?.[x] === Tile.Floor && Math.min(x, y) < half - 2;
  const floors = shuffle(random, grid.floors.map((square) => grid.spotOf(square)).filter(isFree));
  const twins = floors.filter(({ x, y }) => x - y >= half / 2 && isFree({ x: y, y: x }));
  const first = twins[0] ?? { x: half - 2, y: 1 };
  const starts = [first, { x: first.y, y: first.x }];
  for (const start of starts) {
    paint(quarter, [start], START_ARROWS[grid.wayOut(grid.squareOf(start), directionOf(HALF_TURN))] ?? '');
  }

  const stepsFrom = (spot: Spot) =>
    starts.map((start) => {
      const copies = copyAll([start], 'pinwheel', grid.width);
      return Math.min(...copies.map((copy) => grid.distance(grid.squareOf(spot), grid.squareOf(copy))));
    });
  const placed: Spot[] = [];
  function place(letter: string, leastDistance: number): boolean {
    const faults = (spot: Spot) => {
      const [a = 0, b = 0] = stepsFrom(spot);
      const crowding = placed.filter(({ x, y }) => Math.abs(x - spot.x) + Math.abs(y - spot.y) < LEAST_SPACING).length;
      return Math.abs(a - b) + NEARNESS_FAULT * (crowding + Math.max(0, leastDistance - Math.min(a, b)));
    };
    const [spot] = floors.filter(isFree).sort((one, other) => faults(one) - faults(other));
    if (!spot) return false;
    const isFair = faults(spot) <= 1;
    placed.push(spot);
    paint(quarter, [spot], letter);
    return isFair;
  }
  const extras = Math.floor(half / SQUARES_PER_EXTRA);
  if (!place('G', LEAST_DISTANCE.item) || !place('H', LEAST_DISTANCE.hut)) return false;
  for (const letter of shuffle(random, [...BONUS_LETTERS]).slice(0, extras)) place(letter, LEAST_DISTANCE.item);
  for (const letter of shuffle(random, [...MALUS_LETTERS]).slice(0, extras)) place(letter, LEAST_DISTANCE.item);
  if (oneIn(random, 2) && isFree({ x: 1, y: 1 })) paint(quarter, [{ x: 1, y: 1 }], '1');
  paint(quarter, floors.filter(isFree).slice(0, 1), Tile.ClosedManhole);
  return true;
}

/** A pinwheel of four like quarters, with eight starts and no dead end. A seed always gives the same maze. */
export function generateMaze({ name, side, clockSeconds }: Recipe, seed: string): Maze {
  const random = createRandom(`maze ${seed}`);
  let quarter: Quarter;
  do quarter = digQuarter(random, side / 2);
  while (!furnish(random, quarter));
  return drawMaze({
    name,
    world: pick(random, WORLDS) ?? WORLDS[0],
    clockSeconds,
    pace: MAZE_DEFAULTS.pace,
    shmolluxesPerHut: side > 20 ? 2 : 1,
    gumSeconds: 7,
    fold: 'pinwheel',
    picture: quarter.map((row) => row.join('')).join('\n'),
  });
}
