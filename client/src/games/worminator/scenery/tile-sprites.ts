import type { BackgroundId, ForegroundId, ThemeId } from '#shared/games/worminator/tables/looks.ts';
import type { TileId } from '#shared/games/worminator/tables/tiles.ts';
import { remember } from '../../../remember.ts';
import * as C from '../art/colour.ts';
import { times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import { type Pen, sketch } from '../art/pen.ts';
import { gloomOf } from './ground.ts';
import { LEDGE_PIXELS } from './ledges.ts';
import { Join } from './plan.ts';
import { faded } from './scenery-sprites.ts';
import { THEME_LOOKS, type Theme } from './themes.ts';

export const VARIANTS = 4;
export const TILE_FRAMES = 4;

export function variantAt(column: number, row: number): number {
  return Math.floor(hash(column, row) * VARIANTS);
}

interface Setting {
  theme: Theme;
  joins: number;
  /** A variant, or for a tile that moves, its frame. */
  frame: number;
}

/** Draws one cell, from its top left. */
type Piece = (pen: Pen, setting: Setting) => void;

/** `plating` hangs under one that stops shots. */
function ledge(plating?: C.Ramp): Piece {
  return (pen, { theme, joins, frame }) => {
    const left = joins & Join.Left ? 0 : 1;
    const width = (joins & Join.Right ? 16 : 15) - left;
    theme.ledge(pen, { left, width, variant: frame });
    if (!plating) return;
    pen.dot(C.INK, 0, LEDGE_PIXELS - 2, 16, 6);
    pen.box(plating, left, LEDGE_PIXELS - 1, width, 4);
  };
}

function chevron(pen: Pen, colour: C.Colour, x: number, y: number, towardsX: number, towardsY: number): void {
  const tip = [x + towardsX * 2, y + towardsY * 2];
  const wing = (side: number) => [x - towardsX * 2 + towardsY * side, y - towardsY * 2 + towardsX * side];
  pen.path(colour, 1, ...wing(-4), ...tip, ...wing(4));
}

/** A gate that lets bodies by only in the way that it points. */
function oneWay(towardsX: number, towardsY: number, ramp: C.Ramp): Piece {
  return (pen) => {
    pen.box(ramp, towardsX > 0 ? 13 : 0, towardsY > 0 ? 13 : 0, towardsX ? 3 : 16, towardsX ? 16 : 3);
    chevron(pen, ramp[2], 8 - towardsX * 2, 8 - towardsY * 2, towardsX, towardsY);
  };
}

function spikes(isHanging: boolean): Piece {
  const y = (height: number) => (isHanging ? height : 16 - height);
  return (pen) => {
    for (const x of [0, 8]) {
      pen.shape(C.INK, x - 1, y(4), x + 4, y(19), x + 9, y(4));
      pen.shape(C.STEEL, x + 0.5, y(4), x + 4, y(17), x + 7.5, y(4));
      pen.dot(C.RED[2], x + 3, isHanging ? 11 : 1, 2, 4);
    }
    pen.box(C.IRON, 0, isHanging ? 0 : 11, 16, 5);
  };
}

function ice(ramp: C.Ramp): Piece {
  return (pen, { frame, joins }) => {
    pen.dot(ramp[0], 0, 0, 16, 16);
    pen.box(ramp, joins & Join.Left ? 0 : 1, joins & Join.Up ? 0 : 1, 15, 15);
    pen.path(ramp[3], 0.7, 3 + frame, 10, 8 + frame, 5);
    pen.path(ramp[3], 0.5, 8 + frame, 10, 10 + frame, 8);
  };
}

function belt(direction: number): Piece {
  return (pen, { frame, joins }) => {
    pen.dot(C.INK, 0, 0, 16, 16);
    pen.dot(C.IRON[1], joins & Join.Left ? 0 : 1, 4, joins & Join.Right ? 16 : 14, 8);
    for (const [y, way] of [
      [1, direction],
      [12, -direction],
    ] as const) {
      pen.dot(C.IRON[3], 0, y, 16, 3);
      for (const x of times(16)) if ((x - way * frame * 2 + 16) % 8 < 3) pen.dot(C.GOLD[2], x, y, 1, 3);
    }
    pen.grid(
      5,
      5,
      direction > 0 ? 'aa.... .aaa.. ..aaaa ..aaaa .aaa.. aa....' : '....aa ..aaa. aaaa.. aaaa.. ..aaa. ....aa',
      {
        a: C.STEEL[2],
      },
    );
  };
}

function pad(ramp: C.Ramp, strength: number): Piece {
  return (pen, { frame }) => {
    pen.dot(C.INK, 0, 9, 16, 7);
    pen.box(C.STEEL, 2, 13, 12, 3);
    pen.box(ramp, 1, 10, 14, 3);
    for (const step of times(strength)) chevron(pen, ramp[step % 2 ? 2 : 3], 8, 6 - step * 5 - frame, 0, -1);
  };
}

function liquid(ramp: C.Ramp): Piece {
  return (pen, { frame, joins }) => {
    const isSurface = !(joins & Join.Up);
    for (const x of times(16)) {
      const top = isSurface ? 2 + Math.round(Math.sin(((x + frame * 4) / 8) * Math.PI) * 1.3) : 0;
      pen.dot(ramp[1], x, top, 1, 16 - top);
      if (isSurface) pen.dot(ramp[2], x, top, 1, 6);
      if (isSurface) pen.dot(ramp[3], x, top, 1, 2);
    }
    const crust = C.mix(ramp[0], ramp[1], 0.5);
    for (const [x, y] of [
      [1, 9],
      [9, 13],
    ] as const)
      pen.dot(crust, x + (frame >> 1), y, 5, 2);
    if (!isSurface) pen.dot(ramp[2], 8 - frame, 3, 6, 1);
    pen.ring(ramp[2], 4, 14 - frame * 2, 1 + frame / 3, 1);
  };
}

const tubeEnd =
  (ramp: C.Ramp): Piece =>
  (pen, { frame }) => {
    pen.ring(ramp, 8, 8, 7, 2.5);
    pen.ring(ramp[3], 8, 8, 4.5 - frame, 1);
  };

const STILL_TILES: Partial<Record<TileId, Piece>> = {
  breakable(pen, { theme, frame }) {
    const [, ramp] = theme.block;
    pen.dot(C.INK, 0, 0, 16, 16);
    pen.box(C.mixRamp(ramp, C.TAN[1], 0.35), 1, 1, 15, 15, 1);
    pen.path(C.INK, 0.7, 5 + frame, 1, 8, 6, 6, 9, 9 - frame, 15);
    pen.path(C.INK, 0.6, 1, 6 + frame, 6, 9, 8, 6, 12, 8, 15, 5 + frame);
  },
  ledge: ledge(),
  shieldLedge: ledge(C.CYAN),
  firmLedge: ledge(C.IRON),
  downOnly: oneWay(0, 1, C.STEEL),
  shieldDownOnly: oneWay(0, 1, C.CYAN),
  rightOnly: oneWay(1, 0, C.STEEL),
  shieldRightOnly: oneWay(1, 0, C.CYAN),
  leftOnly: oneWay(-1, 0, C.STEEL),
  shieldLeftOnly: oneWay(-1, 0, C.CYAN),
  floorSpikes: spikes(false),
  ceilingSpikes: spikes(true),
  ice: ice(C.SNOW),
  slickIce: ice(C.CYAN),
};

const MOVING_TILES: Partial<Record<TileId, Piece>> = {
  acid: liquid(C.TOXIC),
  lava: liquid(C.FIRE),
  water(pen, { frame }) {
    for (const x of times(16)) pen.dot(C.BLUE[3], x, Math.round(Math.sin(((x + frame * 4) / 8) * Math.PI) * 0.7), 1, 1);
  },
  embers(pen, { frame }) {
    for (const x of [3, 8, 13]) {
      const height = 7 + hash(x, frame) * 9;
      pen.shape(C.FIRE[1], x - 4, 16, x + (frame % 2) - 0.5, 16 - height, x + 4, 16);
      pen.shape(C.FIRE[3], x - 2, 16, x, 16 - height / 2, x + 2, 16);
    }
    for (const x of [3, 11]) pen.dome(C.RED, x + 1, 16, 4, 3);
  },
  beltLeft: belt(-1),
  beltRight: belt(1),
  pad1: pad(C.TOXIC, 1),
  pad2: pad(C.CYAN, 2),
  pad3: pad(C.GOLD, 3),
  pad4: pad(C.PINK, 4),
  tubeIn: tubeEnd(C.CYAN),
  tubeOut: tubeEnd(C.FIRE),
};

export const isMovingTile = (tile: TileId) => tile in MOVING_TILES;

const pillar: Piece = (pen, { theme, joins }) => {
  pen.post(theme.timber, 2, 0, 12, 16);
  if (!(joins & Join.Up)) pen.box(theme.timber, 0, 0, 16, 4);
  if (!(joins & Join.Down)) pen.box(theme.timber, 0, 12, 16, 4);
};

/** The edges of a patch of glass. */
function frame(pen: Pen, ramp: C.Ramp, joins: number): void {
  if (!(joins & Join.Left)) pen.box(ramp, 0, 0, 2, 16);
  if (!(joins & Join.Right)) pen.box(ramp, 14, 0, 2, 16);
  if (!(joins & Join.Up)) pen.box(ramp, 0, 0, 16, 2);
  if (!(joins & Join.Down)) pen.box(ramp, 0, 13, 16, 3);
}

const BACK_PIECES: Partial<Record<BackgroundId, Piece>> = {
  window(pen, { theme, joins }) {
    pen.dot(theme.timber[0], 15, 0, 1, 16);
    if (!(joins & (Join.Left | Join.Up))) pen.path(C.SNOW[2], 0.6, 5, 12, 12, 5);
    frame(pen, theme.timber, joins);
    if (!(joins & Join.Down)) pen.box(theme.timber, 0, 12, 16, 4);
  },
  pillar,
  girder(pen, { theme }) {
    pen.path(theme.timber[1], 0.9, 0, 3, 8, 13, 16, 3);
    for (const y of [1, 12]) pen.tube(theme.timber, 0, y, 16, 3);
  },
  pipe(pen, { joins, frame: variant }) {
    const isUpright = Boolean(joins & (Join.Up | Join.Down));
    if (joins & Join.Left || !isUpright) pen.tube(C.STEEL, 0, 4, 8, 8);
    if (joins & Join.Right || !isUpright) pen.tube(C.STEEL, 8, 4, 8, 8);
    const isStraight = joins === Join.Up || joins === Join.Down;
    if (joins & Join.Up || isStraight) pen.post(C.STEEL, 4, 0, 8, 8);
    if (joins & Join.Down || isStraight) pen.post(C.STEEL, 4, 8, 8, 8);
    if (isUpright && joins & (Join.Left | Join.Right)) pen.box(C.STEEL, 2, 2, 12, 12, 2);
    else if (variant === 0 && isUpright) pen.post(C.RUST, 2, 6, 12, 4);
    else if (variant === 0) pen.tube(C.RUST, 6, 2, 4, 12);
  },
  machinery: (pen, { theme, joins }) => frame(pen, C.mixRamp(theme.timber, C.INK, 0.3), joins),
  ladder(pen, { theme, joins }) {
    for (const y of [2, 10]) pen.tube(theme.timber, 0, y, 16, 2);
    if (!(joins & Join.Left)) pen.post(theme.timber, 0, 0, 2, 16);
    if (!(joins & Join.Right)) pen.post(theme.timber, 14, 0, 2, 16);
  },
  tube(pen, { joins }) {
    pen.dot(C.CYAN[0], 0, 0, 16, 16);
    pen.path(C.CYAN[1], 0.8, 3, 11, 11, 3);
    frame(pen, C.CYAN, joins);
  },
};

const arrow =
  (towardsX: number, towardsY: number): Piece =>
  (pen) => {
    pen.box(C.INK, 0, 0, 16, 16, 2);
    pen.box(C.IRON, 1, 1, 14, 14, 1);
    chevron(pen, C.GOLD[2], 8 + towardsX * 2, 8 + towardsY * 2, towardsX, towardsY);
    pen.path(C.GOLD[2], 1, 8 - towardsX * 4, 8 - towardsY * 4, 8 + towardsX * 3, 8 + towardsY * 3);
  };

const FRONT_PIECES: Partial<Record<ForegroundId, Piece>> = {
  growth: (pen, { theme, frame: variant }) => pen.at(8, 16, () => theme.growth(pen, variant)),
  hanging: (pen, { theme, frame: variant }) => pen.at(8, 0, () => theme.hanging(pen, variant)),
  railing(pen, { theme }) {
    pen.post(theme.timber, 7, 5, 2, 11);
    pen.tube(theme.timber, 0, 4, 16, 2);
    pen.dot(theme.timber[1], 0, 10, 16, 1);
  },
  pillar,
  lamp(pen, { theme }) {
    pen.box(C.IRON, 5, 0, 6, 2);
    pen.dot(C.IRON[2], 7, 2, 2, 2);
    pen.ball(theme.accent[2], 8, 9, 4.5);
    pen.ball(C.WHITE, 8, 9, 2.5);
    pen.dome(C.IRON, 8, 8, 7, 5);
  },
  arrowLeft: arrow(-1, 0),
  arrowRight: arrow(1, 0),
  arrowUp: arrow(0, -1),
  arrowDown: arrow(0, 1),
};

function sprites<Id extends string>(pieces: Partial<Record<Id, Piece>>, fade: number) {
  return remember((theme: ThemeId, id: Id, joins: number, frame: number) => {
    const piece = pieces[id];
    if (!piece) return null;
    const sprite = sketch((pen) => piece(pen, { theme: THEME_LOOKS[theme], joins, frame }), { reach: 24, outline: 0 });
    return faded(sprite, gloomOf(theme, 'wall'), fade);
  });
}

// Each gives null for a kind of cell that it has no piece for.
export const stillTileSprite = sprites(STILL_TILES, 0);
export const movingTileSprite = sprites(MOVING_TILES, 0);
export const backSprite = sprites(BACK_PIECES, 0.5);
export const frontSprite = sprites(FRONT_PIECES, 0);
