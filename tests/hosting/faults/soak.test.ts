import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { IS_LONG, report } from '../../support/length.ts';
import { until } from '../../support/party.ts';
import { ServerProcess } from '../../support/server-process.ts';
import { Throng } from '../../support/throng.ts';

const MINUTE_MS = 60_000;
const MB = 2 ** 20;
const SOAK = IS_LONG
  ? { players: 100, minutes: 20, partyMs: 4 * MINUTE_MS }
  : { players: 12, minutes: 0.2, partyMs: 20_000 };
/** Memory is compared once the first parties have given way to the next, and the code is compiled. */
const WARM_UP_MINUTES = 5;
/** Garbage would hide a leak, so the server collects it on a signal. */
const NODE_OPTIONS = `--expose-gc --import=data:text/javascript,process.on('SIGUSR2',()=>gc())`;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

async function weigh(server: ServerProcess) {
  server.signal('SIGUSR2');
  await sleep(500);
  const read = await server.metrics();
  const megabytes = (name: string) => Math.round((10 * read(name)) / MB) / 10;
  return {
    heap: megabytes('nodejs_heap_size_used_bytes'),
    resident: megabytes('process_resident_memory_bytes'),
    players: read('tricade_players'),
  };
}

test(`${SOAK.players} players come and go: flat memory, no resync, no lost result`, async () => {
  const server = await ServerProcess.startForTest({ NODE_OPTIONS });
  const throng = new Throng(server);
  const minutes: Awaited<ReturnType<typeof weigh>>[] = [];
  const scales = setInterval(async () => minutes.push(await weigh(server)), MINUTE_MS - 1000);
  await throng.play(SOAK.players, SOAK.minutes * MINUTE_MS, SOAK.partyMs).finally(() => clearInterval(scales));

  await until(async () => (await server.metrics())('tricade_waiting_scores') === 0);
  const read = await server.metrics();
  const rows = await server.readRows();
  report({
    ...throng.tally,
    seenSaved: throng.witness.count('saved'),
    stored: rows.Match?.length,
    cpuSeconds: read('process_cpu_seconds_total'),
    meanTickMs: (1000 * read('tricade_tick_seconds_sum')) / read('tricade_tick_seconds_count'),
    minutes,
  });
  expect(server.logged('error')).toEqual([]);
  expect([throng.tally.resyncs, read('tricade_resyncs_total')]).toEqual([0, 0]);
  expect(throng.tally.visits).toBeGreaterThanOrEqual(SOAK.players);
  expect(throng.tally.framesInPlay).toBeGreaterThan(0);
  throng.witness.expectAllStored(rows);
  if (!IS_LONG) return;

  expect(throng.witness.count('saved')).toBeGreaterThan(100);
  const [early, late] = [minutes.slice(WARM_UP_MINUTES, WARM_UP_MINUTES + 5), minutes.slice(-5)];
  for (const kind of ['heap', 'resident'] as const) {
    expect(mean(late.map((minute) => minute[kind]))).toBeLessThan(1.1 * mean(early.map((minute) => minute[kind])));
  }
  expect(readdirSync(join(server.env.DATA_DIR as string, 'backups'))).toHaveLength(1);
  await until(async () => (await server.metrics())('tricade_parties') === 0);
  report({ afterwards: await weigh(server) });
});
