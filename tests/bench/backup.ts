// Backs up and restores a running server on a private PostgreSQL, through the command, and watches the server's own
// metrics meanwhile. `npm run -s bench -- backup [SCORES]`; a million takes several minutes.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Visitor } from '../support/arcade.ts';
import { CROWDED_BOARD, crowdId, withCrowdedArcade } from '../support/crowd.ts';
import type { ServerProcess } from '../support/server-process.ts';

const SCORES = Number(process.argv[2] ?? 100_000);
const LOOK_EVERY_MS = 250;
/** V8 tightens an idle process's heap, and then collects ten times as often. A large fill idles the server, so all must. */
const IDLE_MS = 35_000;
const megabytes = (bytes: number) => Math.round(bytes / 1e6);

async function watch(server: ServerProcess, words: string[]) {
  // Each reading of the event loop's delay starts it afresh.
  await server.metrics();
  const start = performance.now();
  const running = server.run(words).then(() => performance.now());
  let [peakBytes, stallSeconds] = [0, 0];
  let end: number | undefined;
  while (end === undefined) {
    end = await Promise.race([running, sleep(LOOK_EVERY_MS, undefined)]);
    const read = await server.metrics();
    peakBytes = Math.max(peakBytes, read('process_resident_memory_bytes'));
    stallSeconds = Math.max(stallSeconds, read('nodejs_eventloop_lag_max_seconds') || 0);
  }
  return {
    seconds: Math.round((end - start) / 100) / 10,
    peakMb: megabytes(peakBytes),
    stallMs: Math.round(stallSeconds * 1000),
  };
}

await withCrowdedArcade(SCORES, async (server) => {
  const file = join(server.env.DATA_DIR ?? '', 'bench.backup');
  const neighbours = () =>
    new Visitor(server).get(`api/leaderboards/${CROWDED_BOARD}?scope=around&player=${crowdId(SCORES)}`);
  const before = await neighbours();
  await sleep(IDLE_MS);
  const idleMb = megabytes((await server.metrics())('process_resident_memory_bytes'));
  const backup = await watch(server, ['backup', file]);
  const restore = await watch(server, ['restore', file, '--replace']);
  assert.deepEqual(await neighbours(), before);
  console.log(JSON.stringify({ scores: SCORES, fileMb: megabytes(statSync(file).size), idleMb, backup, restore }));
});
