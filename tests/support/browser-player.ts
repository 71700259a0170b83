import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';

export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** Drawing is in software here, so a smaller window plays better. */
export const SMALL_WINDOW: BrowserContextOptions = { viewport: { width: 640, height: 400 } };

/** It only catches hangs. */
const PATIENCE_MS = 120_000;

const SLOW_FRAME_MS = 300;

/** A toast is gone in seconds, and a slow machine may not look in time. */
const KEEP_TOASTS = `{
  const { showPopover } = HTMLElement.prototype;
  window.toasts = [];
  HTMLElement.prototype.showPopover = function () {
    toasts.push(this.textContent);
    showPopover.call(this);
  };
}`;

/** One person at one browser, with their own cookies, doing what the pages offer. */
export class BrowserPlayer {
  readonly page: Page;
  readonly hasTouch: boolean;
  /** Whatever the page has thrown. */
  readonly errors: string[] = [];

  private constructor(page: Page, hasTouch: boolean) {
    this.page = page;
    this.hasTouch = hasTouch;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', ({ stack, message }) => this.errors.push(stack ?? message));
  }

  static async open(browser: Browser, options: BrowserContextOptions = SMALL_WINDOW): Promise<BrowserPlayer> {
    const context = await browser.newContext(options);
    await context.addInitScript(KEEP_TOASTS);
    return new BrowserPlayer(await context.newPage(), options.hasTouch ?? false);
  }

  /** With the same cookies and storage. */
  async openTab(): Promise<BrowserPlayer> {
    return new BrowserPlayer(await this.page.context().newPage(), this.hasTouch);
  }

  /** A few frames a second, for a test with more pages than can be drawn in software. Call it before a page loads. */
  async drawSlowly(frameMs = SLOW_FRAME_MS): Promise<this> {
    // It ends in a real frame, which the browser holds back for as long as the last is still being drawn.
    await this.page.context().addInitScript(`{
      const realFrame = requestAnimationFrame;
      const wanted = new Set();
      globalThis.cancelAnimationFrame = (id) => wanted.delete(id);
      globalThis.requestAnimationFrame = (draw) => {
        const id = setTimeout(() => realFrame((now) => wanted.delete(id) && draw(now)), ${frameMs});
        wanted.add(id);
        return id;
      };
    }`);
    return this;
  }

  get code(): string {
    return new URL(this.page.url()).pathname.split('/').at(-1) ?? '';
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** With a finger on a phone, where a click would put the touch controls away. */
  use(control: Locator): Promise<void> {
    return this.hasTouch ? control.tap() : control.click();
  }

  press(name: string | RegExp): Promise<void> {
    return this.use(this.button(name));
  }

  sees(text: string | RegExp): Promise<void> {
    return this.page.getByText(text).first().waitFor();
  }

  /** By a toast, now or since the page loaded. */
  async isTold(text: string): Promise<void> {
    await this.page.waitForFunction((wanted) => Reflect.get(globalThis, 'toasts').join('\n').includes(wanted), text);
  }

  /** From the home page. */
  openLobby(gameTitle: string): Promise<void> {
    return this.press(`With friends: ${gameTitle}`);
  }

  /** Answers with the invite link. */
  async host(url: string, name: string, gameTitle: string): Promise<string> {
    await this.page.goto(url);
    await this.page.getByLabel('Your name').fill(name);
    await this.openLobby(gameTitle);
    return this.page.locator('.invite-link').filter({ hasText: 'party/' }).innerText();
  }

  async join(link: string, name: string): Promise<void> {
    await this.page.goto(link);
    await this.page.getByLabel('Your name').fill(name);
    await this.press('Join');
  }

  /** Answers the question that a visitor gets on their way into a party. */
  async giveName(name: string): Promise<void> {
    await this.page.getByRole('dialog').getByLabel('Your name').fill(name);
    await this.press('Continue');
  }

  async pick(choice: string): Promise<void> {
    const radio = this.page.getByRole('radio', { name: choice, exact: true });
    await this.use(radio);
    await radio.and(this.page.locator(':checked')).waitFor();
  }

  /** In a mode with so many levels that they open in a dialog. */
  async pickLevel(name: string): Promise<void> {
    await this.press('Pick a level');
    await this.use(this.page.getByRole('dialog').getByText(name, { exact: true }));
    await this.page.locator('.preview').getByRole('heading', { name, exact: true }).waitFor();
  }

  /** As far as the page can tell. A browser under test never hides a tab by itself. */
  async hideTab(): Promise<void> {
    await this.page.evaluate(`{
      Object.defineProperty(document, 'hidden', { configurable: true, value: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    }`);
  }

  isInControlOf(game: string): Promise<void> {
    return this.page.locator(`[data-game=${game}][data-in-control=true]`).waitFor();
  }

  async seesResults(): Promise<void> {
    await this.page.locator('[data-storage=saved]').waitFor();
  }

  /** From the HUD. */
  async score(): Promise<number> {
    return Number(await this.page.locator('[data-score]').getAttribute('value'));
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
