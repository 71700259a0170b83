// What drawing a level costs the page, as its walkthrough runs through it: art made on the way, sound and React are
// all counted. `client.ts` adds a party's rollbacks. `npm run -s bench -- worminator-frames [LEVEL]`
import { setTimeout as sleep } from 'node:timers/promises';
import { TestArcade } from '../support/arcade.ts';
import { launchWholeBrowser } from '../support/browser.ts';
import { traceScripts } from './client/script-trace.ts';
import { quantile, tidy } from './rooms/figures.ts';

/** The opening also covers the replay's survey of its own moments, which live play does not have. */
const SECONDS = { opening: 8, measured: 30 };

const level = process.argv[2] ?? 'hostile-takeover';
const [arcade, browser] = await Promise.all([TestArcade.start(), launchWholeBrowser()]);
try {
  // With the replay's bar, this shows the 640 by 360 pixels of art that most screens do.
  const page = await browser.newPage({ viewport: { width: 640, height: 500 } });
  await page.addInitScript({ path: 'tests/bench/client/page-probe.mjs' });
  await page.goto(`${arcade.url}games/worminator/walkthroughs`, { waitUntil: 'networkidle' });
  const opening = await traceScripts(browser, page, async () => {
    await page.locator(`a[href$="level=${level}"]`).click();
    await page.locator('[data-score]').waitFor();
    await sleep(SECONDS.opening * 1000);
  });
  const { framesMs } = await traceScripts(browser, page, () => sleep(SECONDS.measured * 1000));
  console.log(
    JSON.stringify({
      level,
      longestOpeningScriptMs: Math.round(opening.longestMs),
      frames: framesMs.length,
      scriptMsMedian: tidy(quantile(framesMs, 0.5)),
      scriptMsP99: tidy(quantile(framesMs, 0.99)),
      mostDrawCalls: await page.evaluate('probe.mostDrawCalls'),
    }),
  );
} finally {
  await Promise.all([browser.close(), arcade.close()]);
}
