import { Face } from '#shared/games/minefield/faces.ts';
import { FONTS, PALETTE } from '../../../palette.ts';
import { makeCanvas, type Pen } from '../../../ui/elements.ts';
import { COVER, DIGIT_COLOURS, PAPER } from './colours.ts';

/** Each face is a tile, and these follow them. */
export const Tile = {
  Pressed: Face.Pending,
  Start: Face.WrongFlag + 1,
  /** In a puzzle: a cell that has been marked as safe, and an open one whose number is left out. */
  Safe: Face.WrongFlag + 2,
  Blank: Face.WrongFlag + 3,
} as const;
const TILE_COUNT = Tile.Blank + 1;

/** Icons are drawn in a box of this many units a side, and scaled to the cell. */
const BOX = 32;
const SHAPES = {
  flagPole: 'M10 6h2.4v17H10zM7 23h12v3H7z',
  flagCloth: 'M12.4 6L26 11.5 12.4 17z',
  flagFold: 'M12.4 12.5L26 11.5 12.4 17z',
  mineBall: 'M16 7.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17z',
  mineSpikes: 'M16 4v24M4 16h24M8 8l16 16M24 8L8 24',
  mineGlint: 'M11.5 11.5h3.5v3.5h-3.5z',
  blast: 'M16 0l4 8 9-5-4 9 7 4-7 4 4 9-9-5-4 8-4-8-9 5 4-9-7-4 7-4-4-9 9 5z',
  cross: 'M7 7l18 18M25 7L7 25',
  tick: 'M8 17l5.5 5.5L24.5 10',
  hatching: 'M6 14l8-8M6 26L26 6M18 26l8-8',
  startRing: 'M16 8a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM16 4v7M16 21v7M4 16h7M21 16h7',
} as const;

/** Paints at the pen's origin. Edges fall on whole pixels at any size, so that the board is never blurred. */
function paintTile(pen: Pen, tile: number, size: number): void {
  const fill = (shape: keyof typeof SHAPES, colour: string) =>
    inBox(pen, size, colour, () => pen.fill(new Path2D(SHAPES[shape])));
  const stroke = (shape: keyof typeof SHAPES, colour: string) =>
    inBox(pen, size, colour, () => pen.stroke(new Path2D(SHAPES[shape])));
  const mine = () => {
    stroke('mineSpikes', PALETTE.ink);
    fill('mineBall', PALETTE.ink);
    fill('mineGlint', PALETTE.text);
  };
  const flag = () => {
    fill('flagPole', PALETTE.text);
    fill('flagCloth', PALETTE.action);
    fill('flagFold', '#e09a1f');
  };

  switch (tile) {
    case Face.Covered:
      paintCover(pen, size);
      return;
    case Face.Flag:
      paintCover(pen, size);
      flag();
      return;
    case Face.WrongFlag:
      paintCover(pen, size);
      flag();
      stroke('cross', PALETTE.danger);
      return;
    case Face.Question:
      paintCover(pen, size);
      paintGlyph(pen, size, '?', PALETTE.text);
      return;
    case Tile.Start:
      paintCover(pen, size);
      stroke('startRing', PALETTE.good);
      return;
    case Tile.Safe:
      paintFlat(pen, size, '#bfeccb', PAPER.rule);
      stroke('tick', '#17692f');
      return;
    case Tile.Blank:
      paintFlat(pen, size, PAPER.face, PAPER.rule);
      stroke('hatching', PAPER.rule);
      return;
    case Tile.Pressed:
      paintFlat(pen, size, COVER.sunk, '#0f323d', bevelOf(size));
      return;
    case Face.Mine:
      paintFlat(pen, size, '#d3b9a8', PAPER.rule);
      mine();
      return;
    case Face.Exploded:
      paintFlat(pen, size, '#e0403c', '#8f2436');
      fill('blast', PALETTE.action);
      mine();
      return;
    default:
      paintFlat(pen, size, PAPER.face, PAPER.rule);
      if (tile > 0) paintGlyph(pen, size, String(tile), DIGIT_COLOURS[tile - 1] ?? PALETTE.ink);
  }
}

const bevelOf = (size: number) => Math.max(1, Math.round(size / 15));
const ruleOf = (size: number) => Math.max(1, Math.round(size / 40));

function inBox(pen: Pen, size: number, colour: string, draw: () => void): void {
  pen.save();
  pen.scale(size / BOX, size / BOX);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = 2.6;
  draw();
  pen.restore();
}

function paintFlat(pen: Pen, size: number, face: string, edge: string, edgeWidth = ruleOf(size)): void {
  pen.fillStyle = edge;
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = face;
  pen.fillRect(edgeWidth, edgeWidth, size - edgeWidth, size - edgeWidth);
}

function paintCover(pen: Pen, size: number): void {
  const bevel = bevelOf(size);
  pen.fillStyle = COVER.dark;
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = COVER.light;
  for (let step = 0; step < bevel; step++) {
    pen.fillRect(0, step, size - step - 1, 1);
    pen.fillRect(step, 0, 1, size - step - 1);
  }
  pen.fillStyle = COVER.face;
  pen.fillRect(bevel, bevel, size - 2 * bevel, size - 2 * bevel);
}

function paintGlyph(pen: Pen, size: number, glyph: string, colour: string): void {
  pen.font = `bold ${Math.round(size * 0.8)}px ${FONTS.digits}`;
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  const middle = (size + ruleOf(size)) / 2;
  pen.fillText(glyph, middle, Math.round(middle + pen.measureText('1').actualBoundingBoxAscent / 2));
}

export const ATLAS_COLUMNS = 5;

/** Every tile at one size, in rows of `ATLAS_COLUMNS`. */
export function paintAtlas(size: number): HTMLCanvasElement {
  const pen = makeCanvas(ATLAS_COLUMNS * size, Math.ceil(TILE_COUNT / ATLAS_COLUMNS) * size);
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    pen.setTransform(1, 0, 0, 1, ...cornerInAtlas(tile, size));
    paintTile(pen, tile, size);
  }
  return pen.canvas;
}

export function cornerInAtlas(tile: number, size: number): [x: number, y: number] {
  return [(tile % ATLAS_COLUMNS) * size, Math.floor(tile / ATLAS_COLUMNS) * size];
}
