import { clamp } from '../../engine/fixed.ts';
import { oncePerLevel } from '../../engine/per-level.ts';
import type { Setup } from '../../engine/rules.ts';
import { seconds } from '../../engine/time.ts';
import { Grid } from './grid.ts';
import { MAZE_LIMITS, type Maze, type PlacedItem, type Spot } from './maze.ts';
import { VERSUS } from './tuning.ts';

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
  isVersus: boolean;
  seatsAtStart: number;
  /** By seat, for those who were there at the start. */
  isBot: boolean[];
  lives: number;
  /** 0 is no limit. */
  clockTicks: number;
  /** How many times the boxes and items are laid out. */
  helpings: number;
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

export function loadStage({ level: maze, mode, seats, carry }: Setup<Maze>): Stage {
  const layout = layOut(maze);
  const isVersus = mode === 'versus';
  const clockSeconds = maze.clockSeconds || (isVersus ? VERSUS.clockSeconds : 0);
  const { base, perSeat } = VERSUS.boxesPerMinute;
  const supply = ((base + perSeat * seats.length) * clockSeconds) / 60;
  return {
    isVersus,
    // Not first: an object that opens with a spread gets a hidden class of its own in Node 20, and slows each step.
    ...layout,
    seatsAtStart: seats.length,
    isBot: seats.map(({ bot }) => bot !== 0),
    lives: clamp(carry?.lives ?? 0, maze.lives, MAZE_LIMITS.lives),
    clockTicks: seconds(clockSeconds),
    helpings: isVersus ? Math.max(1, Math.round(supply / Math.max(1, layout.boxes.length))) : 1,
    earlier: { score: carry?.score ?? 0, mazes: carry?.mazes ?? 0 },
  };
}
