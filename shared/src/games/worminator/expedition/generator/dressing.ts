// Scenery for a piece of a sector. It is painted only into the air, so it never changes how a room plays.
import { oneIn, pick, type Random, randomBelow } from '../../../../engine/random.ts';
import { widthOf } from '../../level/drawing.ts';
import { isAir, isRock, type Rows } from '../rooms/room.ts';

type Grid = string[][];

const LAMP_SPACING = 9;
const ODDS = { growth: 5, hanging: 7, landmark: 7, railing: 2 };
const LANDMARKS = [
  { symbol: 'T', columns: 4, rows: 5 },
  { symbol: 't', columns: 2, rows: 3 },
];
/** What an indoor room's back wall is fitted with: a block of one symbol, repeated along it. */
const FITTINGS = [
  { symbol: 'o', width: 3, height: 2, spacing: 6, top: 1 },
  { symbol: 'o', width: 5, height: 3, spacing: 9, top: 1 },
  { symbol: 'm', width: 4, height: 3, spacing: 10, top: 2 },
  { symbol: 'p', width: 1, height: 16, spacing: 7, top: 0 },
  { symbol: 'p', width: 1, height: 1, spacing: 1, top: 1 },
  { symbol: 'i', width: 1, height: 1, spacing: 1, top: 2 },
];

const isGround = (symbol?: string) => symbol === '#' || symbol === 'X';

function paint(grid: Grid, x: number, y: number, symbol: string): boolean {
  const row = grid[y];
  if (row?.[x] !== '.') return false;
  row[x] = symbol;
  return true;
}

function eachCell(grid: Grid, visit: (x: number, y: number, symbol: string) => void): void {
  for (const [y, row] of grid.entries()) for (const [x, symbol] of row.entries()) visit(x, y, symbol);
}

/** Nothing floats: a ledge stands on a pillar near each end, and a ladder's rungs are joined. */
function prop(grid: Grid): void {
  const isDeck = (x: number, y: number) => '=X#'.includes(grid[y]?.[x] ?? '.') && grid[y + 1]?.[x] === '.';
  const drop = (x: number, y: number, symbol: string) => {
    for (let row = y + 1; grid[row] && !isRock(grid[row]?.[x]); row++) paint(grid, x, row, symbol);
  };
  const supports: [x: number, y: number, symbol: string][] = [];
  eachCell(grid, (x, y, symbol) => {
    const isCeiling = symbol !== '=' && grid.slice(0, y).every((row) => isRock(row[x]));
    const isNearEnd = isDeck(x - 1, y) && isDeck(x + 1, y) && (!isDeck(x - 2, y) || !isDeck(x + 2, y));
    if (symbol === 'H') supports.push([x, y, 'I']);
    else if (!isCeiling && isDeck(x, y) && isNearEnd) supports.push([x, y, ':']);
  });
  for (const support of supports) drop(...support);
}

function fitWall(grid: Grid, random: Random): void {
  const fitting = pick(random, FITTINGS);
  if (!fitting) return;
  const { symbol, width, height, spacing, top } = fitting;
  const roomWidth = grid[0]?.length ?? 0;
  const inset = ((roomWidth - width) % spacing) >> 1;
  eachCell(grid, (x, y) => {
    if (x >= inset && (x - inset) % spacing < width && y >= top && y < top + height) paint(grid, x, y, symbol);
  });
}

function hangFromCeiling(grid: Grid, random: Random): void {
  eachCell(grid, (x, y) => {
    if (!isRock(grid[y - 1]?.[x])) return;
    if (x % LAMP_SPACING === LAMP_SPACING >> 1) paint(grid, x, y, "'");
    else if (oneIn(random, ODDS.hanging)) paint(grid, x, y, 'v');
  });
}

function hasRoomFor(grid: Grid, x: number, y: number, { columns, rows }: (typeof LANDMARKS)[number]): boolean {
  for (let column = x; column < x + columns; column++) {
    if (!isGround(grid[y + 1]?.[column])) return false;
    for (let row = y; row > y - rows; row--) if (grid[row]?.[column] !== '.') return false;
  }
  return true;
}

function plant(grid: Grid, random: Random): void {
  const hasRailings = oneIn(random, ODDS.railing);
  let freeFrom = randomBelow(random, LAMP_SPACING);
  eachCell(grid, (x, y) => {
    const below = grid[y + 1]?.[x];
    if (below === '=' && hasRailings) paint(grid, x, y, 'r');
    if (!isGround(below)) return;
    const landmark = x >= freeFrom && LANDMARKS.find((each) => hasRoomFor(grid, x, y, each));
    if (landmark && oneIn(random, ODDS.landmark)) {
      paint(grid, x, y, landmark.symbol);
      freeFrom = x + LAMP_SPACING;
    } else if (oneIn(random, ODDS.growth)) paint(grid, x, y, 'g');
  });
}

/** A room under the sky is given this much of it, for its trees to stand in. */
export const SKY_ROWS = 5;

/** The rows without their slots, in the symbols of `SCENERY`. Outdoors they start `SKY_ROWS` higher. */
export function dress(rows: Rows, isOutdoors: boolean, random: Random): string[] {
  const sky = Array<string>(isOutdoors ? SKY_ROWS : 0).fill('.'.repeat(widthOf({ rows })));
  const grid = [...sky, ...rows].map((row) => [...row].map((symbol) => (isAir(symbol) ? '.' : symbol)));
  prop(grid);
  plant(grid, random);
  if (!isOutdoors) hangFromCeiling(grid, random);
  if (!isOutdoors && widthOf({ rows }) > LAMP_SPACING) fitWall(grid, random);
  return grid.map((row) => row.join(''));
}
