import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import type { Input } from '#shared/engine/input.ts';
import { readInputs } from '#shared/engine/input-codec.ts';
import { decodeReplay } from '#shared/engine/replay.ts';

/** Counted in a page by `countDrawing`. */
export interface DrawingCounts {
  frames: number;
  mostCalls: number;
}

/** Call it before the page loads. `drawingOf` then says how many frames it has drawn, and with how many calls. */
export function countDrawing(page: Page): Promise<unknown> {
  // As text, since a compiler may add helpers to a function that the page does not have.
  return page.addInitScript(`
    const counts = (window.drawing = { frames: 0, mostCalls: 0 });
    let calls = 0;
    for (const name of ['drawElements', 'drawElementsInstanced', 'drawArrays', 'drawArraysInstanced']) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...parts) { calls++; return draw.apply(this, parts); };
    }
    requestAnimationFrame(function tally() {
      if (calls > 0) counts.frames++;
      counts.mostCalls = Math.max(counts.mostCalls, calls);
      calls = 0;
      requestAnimationFrame(tally);
    });`);
}

export function drawingOf(page: Page): Promise<DrawingCounts> {
  return page.evaluate('window.drawing');
}

/** After a few, whatever is held now has reached the rules. */
export async function letFramesPass(page: Page, count = 5): Promise<void> {
  const { frames } = await drawingOf(page);
  await page.waitForFunction((wanted) => Reflect.get(globalThis, 'drawing').frames >= wanted, frames + count, {
    timeout: 0,
  });
}

/** All that has reached the rules so far, from a demo downloaded through the menu. It leaves the menu open. */
export async function inputsOf(page: Page): Promise<Input[]> {
  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await page.getByText('Saves and demos').click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download a demo').click()]);
  return [...readInputs(decodeReplay(await readFile(await download.path())).inputs)].map(({ input }) => input);
}
