import type { Bitmap } from './bitmap.ts';
import type { Colour } from './colour.ts';

export interface Style {
  /** About the anchor. A negative one mirrors. */
  scaleX?: number;
  scaleY?: number;
  /** From 0 to 1. */
  opacity?: number;
  /** Replaces every colour, which leaves a silhouette. */
  paint?: Colour;
  /** Adds to what lies beneath, as light does. */
  glows?: boolean;
}

export const PLAIN: Style = {};

/** A rectangle, in pixels. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Something to draw on: a `Bitmap` in memory, or the screen. All that draws a level takes either. */
export interface Surface {
  /** Puts the sprite's anchor at the nearest whole pixel. */
  draw(sprite: Bitmap, x: number, y: number, style?: Style): void;
  fill(colour: Colour, x: number, y: number, width: number, height: number, style?: Style): void;
}

export interface Layers {
  world: Surface;
  /** If anything is drawn here, the world is multiplied by it. */
  light: Surface;
  /** Darkness never hides these: hostile shots, marks and the automap. */
  overlay: Surface;
}

/** Where a sprite lands. A mirrored one has the same area as its mirror image would. */
export function placeSprite(sprite: Area, x: number, y: number, { scaleX = 1, scaleY = 1 }: Style): Area {
  return {
    left: Math.round(x) + Math.round((scaleX < 0 ? sprite.left + sprite.width : sprite.left) * scaleX),
    top: Math.round(y) + Math.round((scaleY < 0 ? sprite.top + sprite.height : sprite.top) * scaleY),
    width: Math.round(sprite.width * Math.abs(scaleX)),
    height: Math.round(sprite.height * Math.abs(scaleY)),
  };
}

/** Whether a point lies in an area, or within `margin` of it. */
export function isNear({ left, top, width, height }: Area, x: number, y: number, margin: number): boolean {
  return x >= left - margin && x < left + width + margin && y >= top - margin && y < top + height + margin;
}

export function widen({ left, top, width, height }: Area, margin: number): Area {
  return { left: left - margin, top: top - margin, width: width + margin * 2, height: height + margin * 2 };
}

/** Draws on `surface`, with a line of `paint` round each sprite that is drawn plainly. */
export function outlining(surface: Surface, paint: Colour): Surface {
  return {
    draw(sprite, x, y, style = PLAIN) {
      const line = { ...style, paint };
      for (const side of style.paint || style.glows ? [] : [-1, 1]) {
        surface.draw(sprite, x + side, y, line);
        surface.draw(sprite, x, y + side, line);
      }
      surface.draw(sprite, x, y, style);
    },
    fill: (...parts) => surface.fill(...parts),
  };
}
