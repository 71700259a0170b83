import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';

export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** Drawing is in software here, so a smaller window plays better. */
export const SMALL_WINDOW: BrowserContextOptions = { viewport: { width: 640, height: 400 } };

/** It only catches hangs. */
const PATIENCE_MS = 120_000;

const SLOW_FRAME_MS = 300;

/** One person at one browser, with their own cookies, doing what the pages offer. */
export class BrowserPlayer {
  readonly page: Page;
  /** Whatever the page has thrown. */
  readonly errors: string[] = [];

  private constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', ({ stack, message }) => this.errors.push(stack ?? message));
  }

  static async open(browser: Browser, options: BrowserContextOptions = SMALL_WINDOW): Promise<BrowserPlayer> {
    return new BrowserPlayer(await (await browser.newContext(options)).newPage());
  }

  /** With the same cookies and storage. */
  async openTab(): Promise<BrowserPlayer> {
    return new BrowserPlayer(await this.page.context().newPage());
  }

  /** A few frames a second, for a test with more pages than can be drawn in software. Call it before a page loads. */
  async drawSlowly(): Promise<this> {
    await this.page.context().addInitScript(`
      globalThis.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), ${SLOW_FRAME_MS});
      globalThis.cancelAnimationFrame = clearTimeout.bind(globalThis);`);
    return this;
  }

  get code(): string {
    return new URL(this.page.url()).pathname.split('/').at(-1) ?? '';
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name: string | RegExp): Promise<void> {
    return this.button(name).click();
  }

  sees(text: string | RegExp): Promise<void> {
    return this.page.getByText(text).first().waitFor();
  }

  /** Answers with the invite link. */
  async host(url: string, name: string, gameTitle: string): Promise<string> {
    await this.page.goto(url);
    await this.page.getByLabel('Your name').fill(name);
    await this.press(`Play ${gameTitle}`);
    return this.page.locator('.invite-link').filter({ hasText: 'party/' }).innerText();
  }

  async join(link: string, name: string): Promise<void> {
    await this.page.goto(link);
    await this.page.getByLabel('Your name').fill(name);
    await this.press('Join');
  }

  async pick(choice: string): Promise<void> {
    const radio = this.page.getByRole('radio', { name: choice, exact: true });
    await radio.click();
    await radio.and(this.page.locator(':checked')).waitFor();
  }

  isInControlOf(game: string): Promise<void> {
    return this.page.locator(`[data-game=${game}][data-in-control=true]`).waitFor();
  }

  async seesResults(): Promise<void> {
    await this.page.locator('[data-storage=saved]').waitFor();
  }

  /** From the HUD. */
  async score(): Promise<number> {
    return Number(await this.page.locator('[data-score]').getAttribute('data-score'));
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
