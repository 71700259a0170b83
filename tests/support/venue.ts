import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { TestArcade } from './arcade.ts';
import { launchBrowser } from './browser.ts';
import { BrowserPlayer } from './browser-player.ts';

interface Plan {
  start?(): Promise<TestArcade>;
  launch?(): Promise<Browser>;
}

/**
 * One arcade and one browser for the suite that this is made in. A test's players leave when it ends, and it fails if
 * a player's page has thrown.
 */
export class Venue {
  arcade!: TestArcade;
  browser!: Browser;
  private readonly errors: string[] = [];

  constructor({ start = () => TestArcade.start(), launch = launchBrowser }: Plan = {}) {
    beforeAll(async () => {
      [this.arcade, this.browser] = await Promise.all([start(), launch()]);
    });
    afterEach(async () => {
      for (const context of this.browser.contexts()) await context.close();
      expect(this.errors.splice(0)).toEqual([]);
    });
    afterAll(() => Promise.all([this.browser.close(), this.arcade.close()]));
  }

  get url(): string {
    return this.arcade.url;
  }

  async admit(options?: BrowserContextOptions): Promise<BrowserPlayer> {
    const player = await BrowserPlayer.open(this.browser, options);
    player.page.context().on('weberror', (thrown) => this.errors.push(thrown.error().stack ?? thrown.error().message));
    return player;
  }
}
