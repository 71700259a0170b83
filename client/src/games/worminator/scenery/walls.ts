import { TILES, Way } from '#shared/games/worminator/tables/tiles.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { Bitmap } from '../art/bitmap.ts';
import { BLUE, type Colour, INK, WHITE } from '../art/colour.ts';
import { times, wrap } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import { UNIT_CELLS } from './furniture.ts';
import { gloomOf, plasterOf, type Relief } from './ground.ts';
import { LEDGE_PIXELS } from './ledges.ts';
import { isNatural } from './patterns.ts';
import { type Cell, isGround, joinsWhere, type Plan } from './plan.ts';
import { fittingSprite, grilleSprite, muralSprite, relicSprite, unitSprite } from './scenery-sprites.ts';
import { THEME_LOOKS } from './themes.ts';
import { backSprite, VARIANTS, variantAt } from './tile-sprites.ts';

/** A built wall is parted into bays this many cells wide, and each storey of a bay has one spot for a fitting. */
const BAY = { columns: 8, rows: 5 };
const FITTING_CHANCE = 0.75;
const MURAL_CHANCE = 0.45;
const MURAL_CELLS = 4;
/** The ground is parted into plots, each with room for one relic. */
const PLOT = { columns: 7, rows: 3 };
const RELIC_CHANCE = 0.3;
const FURNITURE_CHANCE = 0.45;
const EDGE_PIXELS = 2;

const isPlainWall = ({ background }: Cell) => background === 'wall' || background === 'panel';

const isBare = (cell: Cell) =>
  isPlainWall(cell) && ['empty', 'water'].includes(cell.tile) && cell.foreground === 'none';

/** A pipe or a pillar has no wall of its own: it takes the one that lies all round it. */
function wallAt({ cellAt }: Plan, column: number, row: number): 'wall' | 'panel' | null {
  const { background, foreground, tile } = cellAt(column, row);
  if (tile === 'solid') return null;
  if (background === 'wall' || background === 'panel') return background;
  if (background === 'none' || background === 'window') return foreground === 'falseWall' ? 'wall' : null;
  const beyond = (across: number, down: number) =>
    [1, 2, 3]
      .map((step) => cellAt(column + across * step, row + down * step))
      .find((other) => isGround(other) || isPlainWall(other) || other.background === 'none');
  const sides = [beyond(-1, 0), beyond(1, 0), beyond(0, -1), beyond(0, 1)].map((side) =>
    side && !isGround(side) ? side.background : null,
  );
  return sides.includes('none') ? null : sides.includes('panel') ? 'panel' : 'wall';
}

/** Pilasters between the bays, a dado along the floor and a cornice under the ceiling, as light and shade. */
function paintMouldings(sheet: Bitmap, { cellAt }: Plan, plaster: Colour, column: number, row: number): void {
  const [x, y] = [column * TILE_PIXELS, row * TILE_PIXELS];
  const shade = (left: number, top: number, width: number, height: number, opacity: number) =>
    sheet.fill(opacity < 0 ? INK : WHITE, x + left, y + top, width, height, { opacity: Math.abs(opacity) });
  const isFloorAt = (down: number) => [-1, 0, 1].every((across) => isGround(cellAt(column + across, row + down)));
  if (isFloorAt(1)) {
    shade(0, 0, TILE_PIXELS, 2, 0.1);
    shade(0, 2, TILE_PIXELS, 14, -0.3);
  }
  if (isFloorAt(-1)) {
    shade(0, 9, TILE_PIXELS, 1, 0.08);
    shade(0, 10, TILE_PIXELS, 2, -0.3);
  }
  if (column % BAY.columns !== 0) return;
  sheet.fill(plaster, x, y, 11, TILE_PIXELS);
  shade(0, 0, 1, TILE_PIXELS, -0.4);
  shade(1, 0, 1, TILE_PIXELS, 0.12);
  shade(9, 0, 6, TILE_PIXELS, -0.38);
  if (row % 2 === 0) shade(5, 7, 2, 2, -0.35);
  if (isFloorAt(1) || isFloorAt(-1)) shade(0, isFloorAt(1) ? 0 : 10, 11, 2, 0.12);
}

/** The ground round a false wall has no edges, so the hollow behind it has them, for when it fades. */
function paintHollow(sheet: Bitmap, { theme, cellAt }: Plan, column: number, row: number): void {
  const [x, y, far] = [column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS - 1];
  const [, ground] = THEME_LOOKS[theme].ground;
  sheet.fill(ground[2], x, y, TILE_PIXELS, TILE_PIXELS, { opacity: 0.22 });
  for (const side of [-1, 1]) {
    if (cellAt(column + side, row).tile === 'solid') sheet.fill(ground[2], side < 0 ? x : x + far, y, 1, TILE_PIXELS);
    if (cellAt(column, row + side).tile === 'solid') sheet.fill(ground[3], x, side < 0 ? y : y + far, TILE_PIXELS, 1);
  }
}

export function paintWall(sheet: Bitmap, plan: Plan, relief: Relief, column: number, row: number): void {
  const wall = wallAt(plan, column, row);
  if (!wall) return;
  relief.paintWall(sheet, column, row, wall);
  if (!isNatural(THEME_LOOKS[plan.theme][wall][0]))
    paintMouldings(sheet, plan, plasterOf(plan.theme, wall), column, row);
  const [x, y, far] = [column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS - EDGE_PIXELS];
  if (plan.cellAt(column, row).foreground === 'falseWall') paintHollow(sheet, plan, column, row);
  if (TILES[plan.cellAt(column, row).tile].stops === Way.Down) {
    sheet.fill(INK, x, y + LEDGE_PIXELS, TILE_PIXELS, TILE_PIXELS - LEDGE_PIXELS, { opacity: 0.3 });
  }
  const isOpen = (across: number, down: number) => {
    const other = plan.cellAt(column + across, row + down);
    return other.background === 'none' && !isGround(other);
  };
  for (const side of [-1, 1]) {
    if (isOpen(side, 0)) sheet.fill(gloomOf(plan.theme, wall), side < 0 ? x : x + far, y, EDGE_PIXELS, TILE_PIXELS);
    if (isOpen(0, side)) sheet.fill(gloomOf(plan.theme, wall), x, side < 0 ? y : y + far, TILE_PIXELS, EDGE_PIXELS);
  }
}

/** Kinds take turns along a row of slots, so that no two alike stand side by side. */
function turnOf(across: number, down: number, kinds: number): number {
  return wrap(Math.floor(across) + Math.floor(down), kinds);
}

/** Whether every cell of a block passes a test. */
function isEvery({ cellAt }: Plan, left: number, top: number, size: number, test: (cell: Cell) => boolean): boolean {
  return times(size * size).every((index) => test(cellAt(left + (index % size), top + Math.floor(index / size))));
}

/** Each storey of each bay may have one thing on its wall: a mural where there is room, or else a fitting. */
export function paintFitting(sheet: Bitmap, plan: Plan, column: number, row: number): void {
  if (column % BAY.columns !== BAY.columns / 2) return;
  const luck = (salt: number) => hash(column, Math.floor(row / BAY.rows), salt);
  if (row % BAY.rows !== 1 + Math.floor(luck(1) * 2) || luck(2) > FITTING_CHANCE) return;
  const { theme } = plan;
  const { murals, fittings } = THEME_LOOKS[theme];
  const { background } = plan.cellAt(column, row);
  if (background !== 'wall' && background !== 'panel') return;
  const [x, y, variant] = [column * TILE_PIXELS, row * TILE_PIXELS, Math.floor(luck(4) * VARIANTS)];
  const isClearWall = (cell: Cell) => cell.background === background && !isGround(cell);
  if (luck(5) < MURAL_CHANCE && isEvery(plan, column - 2, row - 2, MURAL_CELLS + 1, isClearWall)) {
    const index = turnOf(column / BAY.columns, row / BAY.rows, murals.length);
    sheet.draw(muralSprite(theme, index, variant, background), x + 6, y + 8);
  } else if (isEvery(plan, column - 1, row - 1, 3, isBare)) {
    sheet.draw(fittingSprite(theme, Math.floor(luck(3) * fittings.length), variant), x + 8, y + 8);
  }
}

/** Now and then, something lies in ground that is thick enough to hide it. */
export function paintRelic(sheet: Bitmap, plan: Plan, column: number, row: number): void {
  const luck = (salt: number) => hash(Math.floor(column / PLOT.columns), Math.floor(row / PLOT.rows), salt);
  if (row % PLOT.rows !== 0 || column % PLOT.columns !== Math.floor(luck(7) * 3) || luck(8) > RELIC_CHANCE) return;
  const isEarth = ({ tile, foreground }: Cell) => tile === 'solid' && foreground === 'none';
  if (!isEvery(plan, column - 3, row - 3, 6, isEarth)) return;
  const index = turnOf(column / PLOT.columns, row / PLOT.rows, THEME_LOOKS[plan.theme].relics.length);
  const sprite = relicSprite(plan.theme, index, Math.floor(luck(10) * VARIANTS));
  sheet.draw(sprite, column * TILE_PIXELS, row * TILE_PIXELS + luck(11) * 12, { scaleX: luck(12) < 0.5 ? -1 : 1 });
}

const unitAt = ({ theme }: Plan, column: number, row: number) =>
  unitSprite(theme, Math.floor(hash(column, row, 5) * THEME_LOOKS[theme].furniture.length));

/** Here and there, a piece of furniture against a built wall. The cell is its bottom left. */
export function paintFurniture(sheet: Bitmap, plan: Plan, column: number, row: number): void {
  if (column % BAY.columns !== 2 || hash(column, row, 6) > FURNITURE_CHANCE) return;
  const { background } = plan.cellAt(column, row);
  if ((background !== 'wall' && background !== 'panel') || isNatural(THEME_LOOKS[plan.theme][background][0])) return;
  const hasRoom = [0, 1].every(
    (across) =>
      isGround(plan.cellAt(column + across, row + 1)) &&
      [0, 1, 2].every((up) => isBare(plan.cellAt(column + across, row - up))),
  );
  if (hasRoom) sheet.draw(unitAt(plan, column, row), column * TILE_PIXELS, (row + 1 - UNIT_CELLS) * TILE_PIXELS);
}

/** One quarter of a unit. Units lie on a grid of the whole level, and a grille stands in for one that is cut. */
function paintMachinery(sheet: Bitmap, plan: Plan, column: number, row: number): void {
  const cell = new Bitmap({
    left: column * TILE_PIXELS,
    top: row * TILE_PIXELS,
    width: TILE_PIXELS,
    height: TILE_PIXELS,
  });
  const [firstColumn, firstRow] = [column - (column % UNIT_CELLS), row - (row % UNIT_CELLS)];
  const isWhole = isEvery(plan, firstColumn, firstRow, UNIT_CELLS, ({ background }) => background === 'machinery');
  if (isWhole) cell.draw(unitAt(plan, firstColumn, firstRow), firstColumn * TILE_PIXELS, firstRow * TILE_PIXELS);
  else cell.draw(grilleSprite(plan.theme), cell.left, cell.top);
  sheet.draw(cell, 0, 0);
}

/** A ledge or a pickup that a drawing has set on a pillar, a ladder or a pipe does not cut a piece out of it. */
function pieceAt({ cellAt }: Plan, column: number, row: number): Cell['background'] {
  const { background } = cellAt(column, row);
  const above = cellAt(column, row - 1).background;
  const isGap = ['pillar', 'ladder', 'pipe'].includes(above) && cellAt(column, row + 1).background === above;
  return isGap ? above : background;
}

export function paintBackPiece(sheet: Bitmap, plan: Plan, column: number, row: number): void {
  const piece = pieceAt(plan, column, row);
  if (piece === 'none' || piece === 'wall' || piece === 'panel') return;
  const [x, y] = [column * TILE_PIXELS, row * TILE_PIXELS];
  if (piece === 'window') sheet.fill(BLUE[3], x, y, TILE_PIXELS, TILE_PIXELS, { opacity: 0.1 });
  if (piece === 'machinery') paintMachinery(sheet, plan, column, row);
  const isAt = (across: number, down: number) => pieceAt(plan, column + across, row + down) === piece;
  // Pipes that run side by side do not join.
  const runsBeside = (down: number) => [-1, 1].some((across) => isAt(across, 0) && isAt(across, down));
  const joins = joinsWhere((across, down) => isAt(across, down) && !(piece === 'pipe' && down && runsBeside(down)));
  const sprite = backSprite(plan.theme, piece, joins, variantAt(column, row));
  if (sprite) sheet.draw(sprite, x, y);
}
