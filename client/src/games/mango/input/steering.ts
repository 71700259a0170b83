// Four-way steering, for the view from above. The rules take a wished turn at the first opening, so all that is
// decided here is what the wish is. It changes only when the player acts, which lets friends predict the turn.
import type { Direction } from '#shared/games/mango/grid.ts';

/** A finger must go this far to count as a swipe. After a rest, it starts again from nothing. */
const SWIPE = { pixels: 16, restMs: 150 };

/** Of a stick or a finger, where y points down the screen. */
export function nearestDirection(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 0 : 2;
  return y > 0 ? 1 : 3;
}

/** Takes each move of a finger, and answers with a direction whenever they add up to a swipe. It need not lift. */
export function createSwipeReader(): (dx: number, dy: number, nowMs: number) => Direction | null {
  let moved = { x: 0, y: 0, atMs: 0 };
  return (dx, dy, nowMs) => {
    const kept = Number(nowMs - moved.atMs < SWIPE.restMs);
    const [x, y] = [moved.x * kept + dx, moved.y * kept + dy];
    const isSwipe = Math.hypot(x, y) >= SWIPE.pixels;
    moved = isSwipe ? { x: 0, y: 0, atMs: nowMs } : { x, y, atMs: nowMs };
    return isSwipe ? nearestDirection(x, y) : null;
  };
}

export class Steering {
  /** Null while the player stands still. */
  wish: Direction | null = null;
  /** The wish was pressed, and has yet to be granted. It outlasts its key. */
  private isWaiting = false;

  stop(): void {
    this.wish = null;
    this.isWaiting = false;
  }

  /** `heading` is the way that the player would press to keep going as they are. */
  update(pressed: readonly Direction[], held: readonly Direction[], heading: Direction): Direction | null {
    const turn = pressed.find((way) => way !== heading) ?? pressed[0];
    if (turn !== undefined) {
      this.wish = turn;
      this.isWaiting = true;
    } else if (!this.isWaiting || this.wish === heading) {
      this.isWaiting = false;
      // A key that is still down from before a turn counts only for as long as it stays down.
      this.wish = held.includes(heading) ? heading : (held[0] ?? (this.wish === null ? null : heading));
    }
    return this.wish;
  }
}
