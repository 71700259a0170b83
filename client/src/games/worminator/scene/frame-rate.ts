/** Counts frames, and changes its answer once a second so that the HUD can show it. */
export class FrameRate {
  private frames = 0;
  private seconds = 0;
  private perSecond = 0;

  count(elapsedSeconds: number): number {
    this.frames++;
    this.seconds += elapsedSeconds;
    if (this.seconds >= 1) {
      this.perSecond = Math.round(this.frames / this.seconds);
      this.frames = this.seconds = 0;
    }
    return this.perSecond;
  }
}
