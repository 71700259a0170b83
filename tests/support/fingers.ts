import type { CDPSession, Page } from 'playwright-core';

interface Point {
  x: number;
  y: number;
}

/** Several fingers on a phone's screen. Playwright itself can only tap. */
export class Fingers {
  private readonly page: Page;
  private readonly screen: CDPSession;

  private constructor(page: Page, screen: CDPSession) {
    this.page = page;
    this.screen = screen;
  }

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(page, await page.context().newCDPSession(page));
  }

  private async send(type: 'touchStart' | 'touchMove' | 'touchEnd', points: readonly Point[]): Promise<void> {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await this.screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  private async pointOn(selector: string, { x: across, y: down } = { x: 0, y: 0 }): Promise<Point> {
    const { x = 0, y = 0, width = 0, height = 0 } = (await this.page.locator(selector).boundingBox()) ?? {};
    return { x: x + (width * (1 + across)) / 2, y: y + (height * (1 + down)) / 2 };
  }

  lift(): Promise<void> {
    return this.send('touchEnd', []);
  }

  /** All in one go, so that a slow machine cannot make a long press of it. */
  async drag(from: Point, to: Point): Promise<void> {
    await Promise.all([this.send('touchStart', [from]), this.send('touchMove', [to]), this.lift()]);
  }

  /** Presses the button that has this label and drags it by some pixels, until `lift`. */
  async holdAndDrag(label: string, by: Point): Promise<void> {
    const from = await this.pointOn(`.touch-button:text-is("${label}")`);
    await this.send('touchStart', [from]);
    await this.send('touchMove', [{ x: from.x + by.x, y: from.y + by.y }]);
  }

  /** Leans the stick, from -1 to 1 each way, and holds the buttons that have these labels, until `lift`. */
  async holdControls(lean: Point, ...labels: string[]): Promise<void> {
    const buttons = labels.map((label) => this.pointOn(`.touch-button:text-is("${label}")`));
    await this.send('touchStart', await Promise.all([this.pointOn('.touch-stick', lean), ...buttons]));
  }
}
