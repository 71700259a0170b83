// The page's CPU time in script, for each frame that Chromium draws of four bots playing a level. It includes the
// rules, the bots and React. `npm run -s bench -- worminator-frames [LEVEL]`
import { TestArcade } from '../support/arcade.ts';
import { launchBrowser } from '../support/browser.ts';
import { countDrawing, drawingOf, letFramesPass } from '../support/worminator-page.ts';

const WARM_UP_FRAMES = 120;
const MEASURED_FRAMES = 900;
/** Software drawing is slow, so each frame is told that a sixtieth of a second has passed, whatever really has. */
const STEADY_CLOCK = `{
  const request = requestAnimationFrame;
  let last, frames = 0;
  window.requestAnimationFrame = (callback) => request((time) => {
    if (time !== last) frames++;
    last = time;
    callback((frames * 1000) / 60);
  });
}`;

const level = process.argv[2] ?? 'first-strike';
const [arcade, browser] = await Promise.all([TestArcade.start(), launchBrowser()]);
try {
  // The art's own size: a larger window costs no more script, only more time.
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  const inspector = await page.context().newCDPSession(page);
  await page.addInitScript(STEADY_CLOCK);
  await countDrawing(page);
  await inspector.send('Performance.enable', { timeDomain: 'threadTicks' });
  const sample = async () => {
    const [{ metrics }, drawing] = await Promise.all([inspector.send('Performance.getMetrics'), drawingOf(page)]);
    return { ...drawing, scriptMs: 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? 0) };
  };

  await page.goto(`${arcade.url}practice/worminator?level=${level}&watch=1&bots=3&seed=1`);
  await page.locator('[data-score]').waitFor();
  const loaded = await sample();
  await letFramesPass(page, WARM_UP_FRAMES);
  const before = await sample();
  await letFramesPass(page, MEASURED_FRAMES);
  const after = await sample();
  const frames = after.frames - before.frames;
  console.log(
    JSON.stringify({
      level,
      frames,
      scriptMsPerFrame: Number(((after.scriptMs - before.scriptMs) / frames).toFixed(2)),
      scriptMsToFirstFrame: Math.round(loaded.scriptMs),
      mostDrawCalls: after.mostCalls,
    }),
  );
} finally {
  await Promise.all([browser.close(), arcade.close()]);
}
