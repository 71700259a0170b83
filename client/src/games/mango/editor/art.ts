// A maze from above, in the textures and models of the game itself.
import { isMalus } from '#shared/games/mango/items.ts';
import { FACINGS, type Facing, Tile, type WorldId } from '#shared/games/mango/maze.ts';
import type { Art } from '../../../editor/kit.ts';
import { type Cell, symbolAt, type Thing } from '../../../editor/model/draft.ts';
import { FONTS, PALETTE } from '../../../palette.ts';
import { makeCanvas, type Pen } from '../../../ui/elements.ts';
import { hungryFace, SHMOLLUX_BODIES } from '../art/cast.ts';
import { BOX_BLUE, colourOfGate, quarterOf, SHMOLLUX_COLOURS, TRIMS } from '../art/colours.ts';
import { carton, whirlpool } from '../art/fixtures.ts';
import { ITEM_LOOKS, spikedFrame } from '../art/item-models.ts';
import { paintClosedManhole, paintHut, paintPost } from '../art/markings.ts';
import { iconOf } from '../art/model-icon.ts';
import { Pixels, TEXTURE_SIZE } from '../art/pixels.ts';
import { model } from '../art/shapes.ts';
import { THEMES } from '../art/worlds.ts';
import { itemOf, type Kind, type MazeDraft, type MazeFacts, WALLS } from './draft.ts';

const CELL = TEXTURE_SIZE;
const CHUNK_CELLS = 4;
/** How much of a wall's square shows its south face, and how wide its trim and its shadow are. */
const WALL = { face: 22, trim: 4, shadow: 10 };
const WALL_TOPS: Record<WorldId, string> = { caribbean: '#e9cf9a', industrial: '#8a97b0', mines: '#94745a' };
const START_ARROW = 'M24 0L-17 19l8-19-8-19z';

const pictures = new Map<string, HTMLCanvasElement>();

function kept(key: string, make: () => HTMLCanvasElement): HTMLCanvasElement {
  if (!pictures.has(key)) pictures.set(key, make());
  return pictures.get(key) as HTMLCanvasElement;
}

/** A texture's alpha says what glows. Here it is opaque wherever it was painted. */
function texture(key: string, paint: (pixels: Pixels) => void): HTMLCanvasElement {
  return kept(key, () => {
    const pixels = new Pixels(key);
    paint(pixels);
    const data = pixels.data.map((value, at, all) =>
      at % 4 < 3 ? value : 255 * Math.sign(Math.max(...all.subarray(at - 3, at))),
    );
    const pen = makeCanvas(CELL, CELL);
    pen.putImageData(new ImageData(data, CELL, CELL), 0, 0);
    return pen.canvas;
  });
}

function drawCentred(pen: Pen, picture: HTMLCanvasElement, side: number): void {
  pen.imageSmoothingEnabled = true;
  pen.drawImage(picture, (CELL - side) / 2, (CELL - side) / 2, side, side);
}

function shade(pen: Pen, opacity: number, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = `rgb(20 17 31 / ${opacity})`;
  pen.fillRect(x, y, width, height);
}

type Neighbours = (across: number, down: number) => boolean;

function drawFloor(pen: Pen, world: WorldId, symbol: string, isWall: Neighbours): void {
  pen.drawImage(
    texture(`floor ${world}`, (pixels) => THEMES[world].paintFloor(pixels, false)),
    0,
    0,
  );
  shade(pen, 0.62, 0, 0, CELL, CELL);
  if (isWall(0, -1)) shade(pen, 0.4, 0, 0, CELL, WALL.shadow);
  if (isWall(-1, 0)) shade(pen, 0.4, 0, 0, WALL.shadow, CELL);
  if (symbol === Tile.ClosedManhole) pen.drawImage(texture('manhole', paintClosedManhole), 0, 0);
  drawCentred(
    pen,
    kept('box', () => iconOf(carton().rotateY(0.6).rotateX(0.6), BOX_BLUE)),
    20,
  );
}

function drawWall(pen: Pen, world: WorldId, trim: string, isWall: Neighbours): void {
  const face = texture(`wall ${world} ${trim}`, (pixels) => THEMES[world].paintWall(pixels, trim));
  const top = isWall(0, 1) ? CELL : CELL - WALL.face;
  pen.fillStyle = WALL_TOPS[world];
  pen.fillRect(0, 0, CELL, CELL);
  if (top < CELL) {
    pen.drawImage(face, 0, CELL / 3, CELL, WALL.face, 0, top, CELL, WALL.face);
    shade(pen, 0.25, 0, top, CELL, WALL.face);
  }
  pen.fillStyle = trim;
  if (!isWall(0, -1)) pen.fillRect(0, 0, CELL, WALL.trim);
  if (!isWall(0, 1)) pen.fillRect(0, top - WALL.trim, CELL, WALL.trim);
  if (!isWall(-1, 0)) pen.fillRect(0, 0, WALL.trim, top);
  if (!isWall(1, 0)) pen.fillRect(CELL - WALL.trim, 0, WALL.trim, top);
}

/** A low wall has the top that it has in the game, and hardly any face. */
function drawLowWall(pen: Pen, world: WorldId, trim: string): void {
  pen.drawImage(
    texture(`low ${world}`, (pixels) => THEMES[world].paintTop(pixels, 'low')),
    0,
    0,
  );
  Object.assign(pen, { strokeStyle: trim, lineWidth: WALL.trim });
  pen.strokeRect(WALL.trim / 2, WALL.trim / 2, CELL - WALL.trim, CELL - WALL.trim);
}

function paintSquare(pen: Pen, draft: MazeDraft, { x, y }: Cell, hidesWalls: boolean): void {
  const symbolOf = (cell: Cell) => (hidesWalls ? Tile.Floor : (symbolAt(draft, WALLS, cell) ?? Tile.Wall));
  const isWall: Neighbours = (across, down) => symbolOf({ x: x + across, y: y + down }) === Tile.Wall;
  pen.translate(x * CELL, y * CELL);
  const trim = TRIMS[quarterOf(draft, { x, y })];
  if (isWall(0, 0)) drawWall(pen, draft.facts.world, trim, isWall);
  else if (symbolOf({ x, y }) === Tile.LowWall) drawLowWall(pen, draft.facts.world, trim);
  else drawFloor(pen, draft.facts.world, symbolOf({ x, y }), isWall);
  pen.translate(-x * CELL, -y * CELL);
}

/** It also hides the box that the floor was painted with. */
function drawPlinth(pen: Pen, rim: string): void {
  Object.assign(pen, { fillStyle: PALETTE.ink, strokeStyle: rim, lineWidth: 3 });
  pen.beginPath();
  pen.arc(CELL / 2, CELL / 2, CELL / 2 - 4, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}

function drawNumber(pen: Pen, number: unknown): void {
  Object.assign(pen, {
    font: `bold 30px ${FONTS.reading}`,
    textAlign: 'right',
    textBaseline: 'alphabetic',
    lineJoin: 'round',
  });
  Object.assign(pen, { fillStyle: PALETTE.text, strokeStyle: PALETTE.ink, lineWidth: 8 });
  pen.strokeText(String(number), CELL - 3, CELL - 4);
  pen.fillText(String(number), CELL - 3, CELL - 4);
}

const THING_PAINTERS: Record<Kind, (pen: Pen, thing: Thing) => void> = {
  post: (pen) => pen.drawImage(texture('post', paintPost), 0, 0),
  start(pen, { facing }) {
    drawPlinth(pen, PALETTE.good);
    pen.translate(CELL / 2, CELL / 2);
    pen.rotate((FACINGS.indexOf(facing as Facing) * Math.PI) / 2);
    pen.fillStyle = PALETTE.good;
    pen.fill(new Path2D(START_ARROW));
  },
  hut(pen, { shmolluxes }) {
    pen.drawImage(texture('hut', paintHut), 0, 0);
    const shmollux = () =>
      iconOf(model(SHMOLLUX_BODIES.chaser(), hungryFace()).rotateY(-Math.PI / 2), SHMOLLUX_COLOURS.chaser);
    drawCentred(pen, kept('shmollux', shmollux), 52);
    drawNumber(pen, shmolluxes);
  },
  gate(pen, { pair }) {
    const colour = colourOfGate(Number(pair));
    drawPlinth(pen, colour);
    drawCentred(
      pen,
      kept(`gate ${colour}`, () => iconOf(whirlpool().rotateX(Math.PI / 2), colour)),
      54,
    );
    drawNumber(pen, pair);
  },
  item(pen, thing) {
    const item = itemOf(thing);
    const { colour, model: make } = ITEM_LOOKS[item];
    const isHarmful = isMalus(item);
    drawPlinth(pen, isHarmful ? PALETTE.ink : colour);
    const icon = kept(item, () => iconOf(isHarmful ? model(make(colour), spikedFrame()) : make(colour)));
    drawCentred(pen, icon, isHarmful ? CELL : 42);
  },
};

export const art: Art<MazeFacts> = {
  cellPixels: CELL,
  chunkCells: CHUNK_CELLS,
  reachCells: 1,
  overhangPixels: 0,
  styleOf: ({ world }) => world,

  paintChunk(pen, draft, corner, { hiddenLayers }) {
    for (let y = corner.y; y < Math.min(draft.height, corner.y + CHUNK_CELLS); y++) {
      for (let x = corner.x; x < Math.min(draft.width, corner.x + CHUNK_CELLS); x++) {
        paintSquare(pen, draft, { x, y }, hiddenLayers.includes(WALLS));
      }
    }
  },

  drawThing(pen, thing) {
    pen.save();
    pen.translate(thing.x * CELL, thing.y * CELL);
    THING_PAINTERS[thing.kind as Kind](pen, thing);
    pen.restore();
  },

  swatchOf(_, symbol, { world }) {
    const pen = makeCanvas(CELL, CELL);
    if (symbol === Tile.Wall) drawWall(pen, world, TRIMS[0], () => false);
    else if (symbol === Tile.LowWall) drawLowWall(pen, world, TRIMS[0]);
    else drawFloor(pen, world, symbol, () => false);
    return pen.canvas;
  },

  /** A band across the middle, which is large enough to read on a card. */
  frameOf({ width, height }) {
    const rows = Math.min(height, width / 2);
    return { x: width / 2 - rows, y: (height - rows) / 2, width: rows * 2, height: rows };
  },
};
