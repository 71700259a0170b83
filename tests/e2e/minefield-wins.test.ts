import { afterAll, beforeAll, describe, test } from 'vitest';
import type { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, launchBrowser } from '../support/browser.ts';
import { DelayingProxy } from '../support/delaying-proxy.ts';
import { HAS_MINEFIELD_DATA, NEEDS_MINEFIELD_DATA, RECORDED_WINS } from '../support/minefield-data.ts';
import { startRiggedArcade, winInBrowser, winOverSocket } from '../support/minefield-wins.ts';

describe.skipIf(!HAS_MINEFIELD_DATA)(`the recorded wins, at their own speed (${NEEDS_MINEFIELD_DATA})`, () => {
  let arcade: TestArcade;
  beforeAll(async () => {
    arcade = await startRiggedArcade();
  });
  afterAll(() => arcade.close());

  // These mostly wait for the next click, so they run side by side.
  test.concurrent('all win at a round trip of 150 ms', async () => {
    const proxy = await DelayingProxy.start(arcade.port, { roundTripMs: 150, jitterMs: 30 });
    await Promise.all(RECORDED_WINS.map((win) => winOverSocket(win, arcade, proxy.url))).finally(() => proxy.close());
  });

  test.skipIf(!CHROMIUM).concurrent.each(RECORDED_WINS)('$id wins as mouse events (needs Chromium)', async (win) => {
    const browser = await launchBrowser();
    await winInBrowser(win, arcade, browser).finally(() => browser.close());
  });
});
