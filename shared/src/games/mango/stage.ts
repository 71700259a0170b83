import { clamp, scale } from '../../engine/fixed.ts';
import { oncePerLevel } from '../../engine/per-level.ts';
import type { Setup } from '../../engine/rules.ts';
import { seconds } from '../../engine/time.ts';
import { Grid, UNREACHABLE } from './grid.ts';
import { MAZE_LIMITS, type Maze, type PlacedItem, type Spot } from './maze.ts';
import { FINALE, PAY, type Pay, VERSUS } from './tuning.ts';

/** Where things are in a maze, by square. */
export interface Layout {
  maze: Maze;
  grid: Grid;
  boxes: number[];
  items: Map<number, PlacedItem>;
  /** From each gate to its twin. */
  gates: Map<number, number>;
  huts: number[];
  post: number | null;
}

export interface Stage extends Layout {
  /** Rivals play to the end of the clock, and the boxes never run out. A hunt is such a match too. */
  isVersus: boolean;
  isHunt: boolean;
  pay: Pay;
  seatsAtStart: number;
  /** By seat, for those who were there at the start. */
  isBot: boolean[];
  handicaps: number[];
  lives: number;
  /** 0 is no limit. */
  clockTicks: number;
  /** On the match's clock. Null in a mode without a finale. */
  finaleAt: number | null;
  /** The quest so far: its points, and how many mazes earned them. */
  earlier: { score: number; mazes: number };
}

/** All that takes a square for itself. */
export function fixturesOf({ starts, huts, items, gates, post }: Maze): Spot[] {
  return [...starts, ...huts, ...items, ...gates, ...(post ? [post] : [])];
}

export const layOut = oncePerLevel((maze: Maze): Layout => {
  const grid = new Grid(maze.rows);
  const taken = new Set(fixturesOf(maze).map((spot) => grid.squareOf(spot)));
  const gates = new Map<number, number>();
  for (const gate of maze.gates) {
    const twin = maze.gates.find((other) => other !== gate && other.pair === gate.pair);
    if (twin) gates.set(grid.squareOf(gate), grid.squareOf(twin));
  }
  return {
    maze,
    grid,
    boxes: grid.floors.filter((square) => !taken.has(square)),
    items: new Map(maze.items.map((item) => [grid.squareOf(item), item])),
    gates,
    huts: maze.huts.map((hut) => grid.squareOf(hut)),
    post: maze.post && grid.squareOf(maze.post),
  };
});

/** For a maze without a post: the square nearest to its middle that can be walked to from the first start. */
function middleOf({ grid, maze }: Layout): number | null {
  const start = grid.squareOf(maze.starts[0] ?? { x: 0, y: 0 });
  const offMiddle = (square: number) => {
    const { x, y } = grid.spotOf(square);
    return Math.abs(2 * x + 1 - grid.width) + Math.abs(2 * y + 1 - grid.height);
  };
  const reachable = grid.floors.filter((square) => grid.distance(square, start) !== UNREACHABLE);
  return reachable.sort((one, other) => offMiddle(one) - offMiddle(other))[0] ?? null;
}

export function loadStage({ level: maze, mode, seats, carry }: Setup<Maze>): Stage {
  const layout = layOut(maze);
  const isHunt = mode === 'hunt';
  const hasFinale = mode === 'versus';
  const isVersus = isHunt || hasFinale;
  const clockTicks = seconds(maze.clockSeconds || (isVersus ? VERSUS.clockSeconds : 0));
  return {
    isVersus,
    // Not first: an object that opens with a spread gets a hidden class of its own in Node 20, and slows each step.
    ...layout,
    post: layout.post ?? (hasFinale ? middleOf(layout) : null),
    isHunt,
    pay: PAY[isVersus ? mode : 'alone'],
    seatsAtStart: seats.length,
    isBot: seats.map(({ bot }) => bot !== 0),
    handicaps: seats.map(({ handicap = 0 }) => handicap),
    lives: isHunt ? 1 : clamp(carry?.lives ?? 0, maze.lives, MAZE_LIMITS.lives),
    clockTicks,
    finaleAt: hasFinale ? clockTicks - Math.min(FINALE.ticks, scale(clockTicks, FINALE.mostPercent, 100)) : null,
    earlier: { score: carry?.score ?? 0, mazes: carry?.mazes ?? 0 },
  };
}
