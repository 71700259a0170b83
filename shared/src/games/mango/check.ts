import type { LevelProblem, LevelReport } from '../../engine/game.ts';
import { DIRECTIONS, Grid, NOWHERE, UNREACHABLE } from './grid.ts';
import { DRAWS, ITEMS, type ItemId } from './items.ts';
import { MAZE_LIMITS, type Maze, type Spot } from './maze.ts';
import { fixturesOf, type Layout, layOut } from './stage.ts';

function problem(message: string, spot?: Spot): LevelProblem {
  return { message, at: spot ? [spot.x, spot.y] : null };
}

function nameOf({ x, y }: Spot): string {
  return `(${x}, ${y})`;
}

function countShmolluxes(huts: Maze['huts']): number {
  return huts.reduce((sum, { shmolluxes }) => sum + shmolluxes, 0);
}

/** What keeps a maze from being played at all. It takes any draft. */
export function findFlaws(maze: Maze): LevelProblem[] {
  const uneven = maze.rows.findIndex((row) => row.length !== maze.rows[0]?.length);
  if (uneven >= 0) return [problem(`Row ${uneven} is not as long as row 0.`, { x: 0, y: uneven })];

  const flaws: LevelProblem[] = [];
  if (maze.starts.length === 0) flaws.push(problem('The maze has no start.'));
  if (maze.huts.length === 0) flaws.push(problem('The maze has no hut.'));
  if (countShmolluxes(maze.huts) > MAZE_LIMITS.shmolluxes) {
    flaws.push(problem(`A maze holds at most ${MAZE_LIMITS.shmolluxes} Shmolluxes.`));
  }
  const grid = new Grid(maze.rows);
  const taken = new Set<string>();
  for (const spot of fixturesOf(maze)) {
    if (!grid.isFloor(spot.x, spot.y)) flaws.push(problem(`Something stands in the wall at ${nameOf(spot)}.`, spot));
    else if (taken.has(nameOf(spot))) flaws.push(problem(`Two things share the square ${nameOf(spot)}.`, spot));
    taken.add(nameOf(spot));
  }
  for (const gate of maze.gates) {
    const count = maze.gates.filter(({ pair }) => pair === gate.pair).length;
    if (count !== 2) flaws.push(problem(`Teleport ${gate.pair} needs two gates, and has ${count}.`, gate));
  }
  if (grid.floors.length <= taken.size) flaws.push(problem('The maze has no floor left for a box.'));
  return flaws;
}

/** Every square that a player can stand on. Stepping on a gate leaves them on its twin. */
function reachableFrom({ grid, gates }: Layout, start: Spot): Set<number> {
  const reached = new Set([grid.squareOf(start)]);
  for (const square of reached) {
    for (const direction of DIRECTIONS) {
      const next = grid.next(square, direction);
      if (next !== NOWHERE) reached.add(gates.get(next) ?? next);
    }
  }
  return reached;
}

function kills(item: ItemId): boolean {
  return ['shmixGum', 'frozen', 'shockwave'].includes(item) || (DRAWS[item]?.some(kills) ?? false);
}

export function checkMaze(maze: Maze): LevelReport {
  const layout = layOut(maze);
  const { grid, boxes } = layout;
  const reaches = maze.starts.map((start) => reachableFrom(layout, start));
  const isInReach = (spot: Spot) => reaches.every((reached) => reached.has(grid.squareOf(spot)));
  const outOfReach = (what: string, spots: Spot[]) =>
    spots
      .filter((spot) => !isInReach(spot))
      .map((spot) => problem(`${what} at ${nameOf(spot)} is out of reach.`, spot));

  const boxSpots = boxes.map((square) => grid.spotOf(square));
  const blockers = [
    ...findFlaws(maze),
    ...outOfReach('The box', boxSpots),
    ...outOfReach('The winning post', maze.post ? [maze.post] : []),
  ];
  const lostItems = maze.items.flatMap((placed) => outOfReach(ITEMS[placed.item].title, [placed]));
  const isArmed = maze.items.some((placed) => kills(placed.item) && isInReach(placed));
  const meetsPlayers = (hut: Spot) =>
    [...(reaches[0] ?? [])].some((square) => grid.distance(square, grid.squareOf(hut)) !== UNREACHABLE);
  return {
    name: maze.name,
    width: grid.width,
    height: grid.height,
    start: [maze.starts[0]?.x ?? 0, maze.starts[0]?.y ?? 0],
    enemies: countShmolluxes(maze.huts),
    killable: isArmed ? countShmolluxes(maze.huts.filter(meetsPlayers)) : 0,
    pickups: boxes.length + maze.items.length,
    beatable: blockers.length === 0,
    problems: [...blockers, ...lostItems],
  };
}
