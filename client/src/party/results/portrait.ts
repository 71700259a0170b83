import type { Show } from '../../games/show.ts';
import { badgeOf } from '../../palette.ts';
import { makeCanvas, type Pen } from '../../ui/elements.ts';
import type { Standing } from './standings.ts';

/** Badges' paths are drawn in a box of this side. */
const BADGE_BOX = 16;
const SIDE = 192;

/** With its top left corner at `x` and `y`. */
export function paintBadge(pen: Pen, badge: number, x: number, y: number, side: number): void {
  const { colour, path } = badgeOf(badge);
  pen.save();
  pen.translate(x, y);
  pen.scale(side / BADGE_BOX, side / BADGE_BOX);
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
  pen.restore();
}

/** A player's character in a square, with its feet on the bottom edge. In a game that has none, it is their badge. */
export function portraitOf(show: Show | undefined, { badge, look }: Pick<Standing, 'badge' | 'look'>) {
  const pen = makeCanvas(SIDE, SIDE);
  const character = show?.portraitOf(badge, look);
  if (!character) paintBadge(pen, badge, 0, 0, SIDE);
  else {
    // Pixel art is enlarged by a whole number, and what is already large is enlarged smoothly.
    const room = SIDE / Math.max(character.width, character.height);
    pen.imageSmoothingEnabled = room < 2;
    const scale = pen.imageSmoothingEnabled ? room : Math.floor(room);
    const [width, height] = [character.width * scale, character.height * scale];
    pen.drawImage(character, Math.round((SIDE - width) / 2), SIDE - height, width, height);
  }
  return pen.canvas;
}
