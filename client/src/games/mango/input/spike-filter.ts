/** In pixels: no smaller move is ever doubted. */
const LARGE_MOVE = 300;
/** A hand does not speed up by more than this from one report to the next. */
const MOST_GROWTH = 8;
/** A longer gap is a slow frame, in which the browser adds many real moves together. */
const LONGEST_GAP_MS = 50;

/**
 * With a locked pointer and a fast mouse, browsers now and then report one huge move that never happened. The
 * function returned is told the size and time of each move, and says whether to believe it. A real flick builds up.
 */
export function createSpikeFilter(): (pixels: number, atMs: number) => boolean {
  let last = { pixels: 0, atMs: Number.NEGATIVE_INFINITY };
  return (pixels, atMs) => {
    const isSpike = pixels > LARGE_MOVE && pixels > last.pixels * MOST_GROWTH && atMs - last.atMs < LONGEST_GAP_MS;
    last = { pixels, atMs };
    return !isSpike;
  };
}
