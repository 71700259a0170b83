import type { Page } from 'playwright-core';
import { Fingers } from './fingers.ts';

/** It only catches hangs. */
const PATIENCE_MS = 150_000;

/** In CSS pixels. On cells this large, a tap in the very middle is never in doubt. */
const SURE_IN_MIDDLE = 20;

/** A Minefield board in a browser, as a player finds it. Places are x and then y. */
export class BoardOnPage {
  readonly page: Page;
  private ready: Promise<void> | undefined;

  constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
  }

  /** Only the first call waits, since the end of a round may take control away at any moment. */
  isInControl(): Promise<void> {
    this.ready ??= this.page
      .locator('[data-in-control=true] [data-cell-size]')
      .waitFor({ state: 'attached' })
      // The board learns that it is in control from its next frame.
      .then(() => this.isDrawnAgain());
    return this.ready;
  }

  private async isDrawnAgain(): Promise<void> {
    await this.page.evaluate('new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))');
  }

  /** Where the board is just now, in CSS pixels. */
  async placement(): Promise<{ left: number; top: number; cellSize: number; turnedWidth: number | null }> {
    await this.isInControl();
    const { boardLeft, boardTop, cellSize, turnedWidth } = await this.page
      .locator('[data-cell-size]')
      .evaluate(({ dataset }: HTMLElement) => ({ ...dataset }));
    return {
      left: Number(boardLeft),
      top: Number(boardTop),
      cellSize: Number(cellSize),
      turnedWidth: turnedWidth ? Number(turnedWidth) : null,
    };
  }

  async pointAt(x: number, y: number): Promise<[x: number, y: number]> {
    const { left, top, cellSize, turnedWidth } = await this.placement();
    if (turnedWidth !== null) return [left + turnedWidth - (y + 0.5) * cellSize, top + (x + 0.5) * cellSize];
    return [left + (x + 0.5) * cellSize, top + (y + 0.5) * cellSize];
  }

  async click(x: number, y: number, button: 'left' | 'middle' | 'right' = 'left'): Promise<void> {
    await this.page.mouse.click(...(await this.pointAt(x, y)), { button });
  }

  /** Pans to the cell first, if it lies near an edge of the screen or beyond it. It taps again if the game asks. */
  async tap(x: number, y: number): Promise<void> {
    const { width = 0, height = 0 } = this.page.viewportSize() ?? {};
    const [left, top] = await this.pointAt(x, y);
    const middle = { x: width / 2, y: height / 2 };
    if (Math.abs(left - middle.x) > 0.45 * width || Math.abs(top - middle.y) > 0.25 * height) {
      await (await Fingers.on(this.page)).drag(middle, { x: width - left, y: height - top });
      await this.isDrawnAgain();
    }
    await this.page.touchscreen.tap(...(await this.pointAt(x, y)));
    if ((await this.placement()).cellSize >= SURE_IN_MIDDLE) return;
    await this.isDrawnAgain();
    if (await this.page.getByText('Tap again to open').isVisible())
      await this.page.touchscreen.tap(...(await this.pointAt(x, y)));
  }

  /** Waits until the marquee, the mine counter, the clock or the cursor's description matches. */
  shows(part: 'message' | 'mines' | 'clock' | 'cursor', text: RegExp): Promise<void> {
    const selector = {
      message: '.minefield-marquee p',
      mines: '[data-readout=mines]',
      clock: '[data-readout=clock]',
      cursor: '.minefield-hud [aria-live]',
    }[part];
    return this.page.locator(selector).filter({ hasText: text }).waitFor({ state: 'attached' });
  }
}
