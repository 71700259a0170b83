import type { Page } from 'playwright-core';

/** It only catches hangs. */
const PATIENCE_MS = 150_000;

/** A Minefield board in a browser, as a player finds it. Places are x and then y. */
export class BoardOnPage {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
  }

  /** Where the board is just now, in CSS pixels. */
  async placement(): Promise<{ left: number; top: number; cellSize: number }> {
    const hud = this.page.locator('[data-in-control=true] [data-cell-size]');
    const read = async (name: string) => Number(await hud.getAttribute(name));
    return {
      left: await read('data-board-left'),
      top: await read('data-board-top'),
      cellSize: await read('data-cell-size'),
    };
  }

  async pointAt(x: number, y: number): Promise<[x: number, y: number]> {
    const { left, top, cellSize } = await this.placement();
    return [left + (x + 0.5) * cellSize, top + (y + 0.5) * cellSize];
  }

  async click(x: number, y: number, button: 'left' | 'middle' | 'right' = 'left'): Promise<void> {
    await this.page.mouse.click(...(await this.pointAt(x, y)), { button });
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
