// What the view from above has in its picture: the whole maze if that leaves its squares large enough to read.
import { clamp } from '#shared/engine/fixed.ts';
import type { FloorPoint } from './sight.ts';

/** In radians from straight down. It is enough to show the faces of the walls, and hides little of the floor. */
export const TILT = 0.52;

/** In CSS pixels: what the HUD takes from each side of a wide picture, and from each end of a tall one. */
const HUD = { side: 200, sideShare: 0.2, top: 34, tallTop: 124, tallBottom: 150 };
/** A picture that follows the player has a minimap too, and in a tall one the notice goes under that. */
const TALL_TOP_WITH_MAP = 210;
/** The smallest square, in CSS pixels, and how many of those the picture's shorter side may hold. */
const LEAST = { pixels: 22, squares: 23 };
/** A picture that has to follow the player anyway may as well be this much larger. */
const FOLLOWING_ZOOM = 1.35;
/** Perspective makes the near edge of the maze this much wider than its middle. */
const NEAR_EDGE = 1.05;
/** The sides of a maze are nearly always wall, and this much of them in all may be cut off. */
const SPARE_SQUARES = 0.6;

interface Size {
  width: number;
  height: number;
}

export interface Framing {
  /** The point in the middle of the picture. */
  centre: FloorPoint;
  pixelsPerSquare: number;
  isWhole: boolean;
}

/**
 * `picture` is in CSS pixels, and `maze` in squares. With `closeUpSquares`, the picture stays on the player and shows
 * only that many squares across its shorter side.
 */
export function frameFromAbove(picture: Size, maze: Size, player: FloorPoint, closeUpSquares: number | null): Framing {
  const shorter = Math.min(picture.width, picture.height);
  if (closeUpSquares !== null) return { centre: player, pixelsPerSquare: shorter / closeUpSquares, isWhole: false };

  const isTall = picture.height > picture.width;
  const side = isTall ? 0 : Math.min(HUD.side, picture.width * HUD.sideShare);
  const [leastTop, bottom] = isTall ? [HUD.tallTop, HUD.tallBottom] : [HUD.top, 0];
  const clearWidth = (picture.width - 2 * side) / NEAR_EDGE;
  const clearHeight = (top: number) => Math.max(1, picture.height - top - bottom) / Math.cos(TILT) / NEAR_EDGE;
  const fitting = Math.min(clearWidth / (maze.width - SPARE_SQUARES), clearHeight(leastTop) / maze.height);
  const least = Math.max(LEAST.pixels, shorter / LEAST.squares);
  const isWhole = fitting >= least;
  const pixelsPerSquare = isWhole ? fitting : least * FOLLOWING_ZOOM;
  const top = isTall && !isWhole ? TALL_TOP_WITH_MAP : leastTop;

  const follow = (along: number, squares: number, pixels: number) => {
    const half = Math.min(squares, pixels / pixelsPerSquare) / 2;
    return clamp(along, half, squares - half);
  };
  const northward = (top - bottom) / 2 / pixelsPerSquare / Math.cos(TILT);
  const x = isWhole ? maze.width / 2 : follow(player.x, maze.width, clearWidth);
  return { centre: { x, z: follow(player.z, maze.height, clearHeight(top)) - northward }, pixelsPerSquare, isWhole };
}
