/** Counts frames, and changes its answer once a second so that the HUD can show it. */
export class FrameRate {
  perSecond = 0;
  private frames = 0;
  private seconds = 0;

  count(elapsedSeconds: number): void {
    this.frames++;
    this.seconds += elapsedSeconds;
    if (this.seconds >= 1) {
      this.perSecond = Math.round(this.frames / this.seconds);
      this.frames = this.seconds = 0;
    }
  }
}
