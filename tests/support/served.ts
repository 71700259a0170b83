import { expect } from 'vitest';
import { Sweeper } from './sweeper.ts';

/** What a complete install can do: serve a page with its script, deal in a worker, and store a result with its rules. */
export async function expectWholeArcade(arcade: { url: string }): Promise<Sweeper> {
  const page = await (await fetch(arcade.url)).text();
  const script = await fetch(new URL(/<script [^>]*src="([^"]+)"/.exec(page)?.[1] ?? 'no-script.js', arcade.url));
  expect(script.headers.get('content-type')).toMatch(/javascript/);
  const sweeper = await Sweeper.arrive(arcade, 'Ann');
  await sweeper.winUntilSaved();
  expect((await fetch(`${arcade.url}api/rules/${sweeper.player.knows.seating?.rulesId}.mjs`)).status).toBe(200);
  return sweeper;
}
