/** Cells that light up and fade. Times are the page's, in milliseconds. */
export class Glows {
  private readonly fadeMs: number;
  private readonly litAtMs = new Map<number, number>();

  constructor(fadeMs: number) {
    this.fadeMs = fadeMs;
  }

  /** A cell that is still fading is left alone, so that nothing flickers under a run of clicks. */
  light(cell: number, atMs: number): void {
    if (!this.litAtMs.has(cell)) this.litAtMs.set(cell, atMs);
  }

  /** Each cell that is lit, and how brightly, from 0 to 1. */
  read(nowMs: number): [cell: number, brightness: number][] {
    const lit: [number, number][] = [];
    for (const [cell, atMs] of this.litAtMs) {
      if (nowMs >= atMs + this.fadeMs) this.litAtMs.delete(cell);
      else if (nowMs >= atMs) lit.push([cell, 1 - (nowMs - atMs) / this.fadeMs]);
    }
    return lit;
  }
}
