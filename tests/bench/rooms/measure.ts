import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { freshSettings } from '../../support/arcade.ts';
import { until } from '../../support/party.ts';
import { freePort, METRICS_TOKEN, readMetrics } from '../../support/server-process.ts';
import { type ClientSample, type Order, PLAYERS_A_ROOM } from './clients.ts';

const HERE = 'tests/bench/rooms';
const MB = 2 ** 20;
/** Both servers run as plain JavaScript, with no loader. */
const SERVERS = { ours: 'dist/server/main.js', baseline: 'node_modules/.cache/baseline-server.mjs' } as const;
const CLIENTS = { ours: `${HERE}/our-clients.ts`, baseline: `${HERE}/baseline-clients.ts` } as const;

export type Side = keyof typeof SERVERS;
type ServerSample = Record<'seconds' | 'cpuMs' | 'down' | 'up' | 'ticks' | 'lateTicks' | 'rss' | 'live', number>;

export interface Trial extends Omit<Order, 'url'> {
  warmUpSeconds: number;
  seconds: number;
  /** Turns our server's metrics on, to read its load. They are off by default, and cost a timer. */
  readsLoad?: boolean;
}

buildSync({ entryPoints: [`${HERE}/baseline-server.ts`], outfile: SERVERS.baseline, format: 'esm' });

async function hear<Message>(child: ChildProcess): Promise<Message> {
  const stopped = new AbortController();
  const onExit = () => stopped.abort(new Error(`${child.spawnargs.join(' ')} stopped early.`));
  child.once('exit', onExit);
  const [message] = await once(child, 'message', stopped);
  child.off('exit', onExit);
  return message;
}

function ask<Sample>(child: ChildProcess, shouldCollect = false): Promise<Sample> {
  child.send(shouldCollect);
  return hear(child);
}

/** One server process and one process of clients, on loopback. */
export async function measure(side: Side, { warmUpSeconds, seconds, readsLoad, ...order }: Trial) {
  const settings = await freshSettings({
    PORT: String(await freePort()),
    TRUST_PROXY: 'loopback',
    ...(readsLoad && { METRICS_TOKEN }),
  });
  const url = `http://127.0.0.1:${settings.PORT}/`;
  const server = fork(SERVERS[side], [], {
    // SERVER_FLAGS=--cpu-prof profiles the server.
    execArgv: ['--expose-gc', '--import', `./${HERE}/probe.mjs`, ...(process.env.SERVER_FLAGS?.split(' ') ?? [])],
    env: { ...process.env, ...settings },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let clients: ChildProcess | undefined;
  try {
    await until(() => fetch(url).catch(() => false));
    const idle = await ask<ServerSample>(server, true);
    clients = fork(CLIENTS[side], [JSON.stringify({ ...order, url })]);
    await hear(clients);
    const sample = (from: ChildProcess) => Promise.all([ask<ServerSample>(server), ask<ClientSample>(from)]);
    await sleep(warmUpSeconds * 1000);
    const [first, clientsAtFirst] = await sample(clients);
    await sleep(seconds * 1000);
    const [last, clientsAtLast] = await sample(clients);
    // From 1 up, the server turns new parties away.
    const load = readsLoad ? { load: (await readMetrics(url))('tricade_load') } : {};
    const collected = await ask<ServerSample>(server, true);

    const { rooms } = order;
    const change = (field: keyof ServerSample) => last[field] - first[field];
    // Simulated time, so that a server which falls behind does not look cheap.
    const roomSeconds = (change('ticks') + clientsAtLast.ticks - clientsAtFirst.ticks) / TICKS_PER_SECOND;
    const clientSeconds = rooms * PLAYERS_A_ROOM * change('seconds');
    const ticksRun = Math.min(roomSeconds / rooms / change('seconds'), 1);
    return {
      cpuMsPerRoomSecond: change('cpuMs') / roomSeconds,
      downBytesPerClientSecond: change('down') / clientSeconds,
      upBytesPerClientSecond: change('up') / clientSeconds,
      updatesPerClientSecond: (clientsAtLast.updates - clientsAtFirst.updates) / clientSeconds,
      keyChangesPerClientSecond: (clientsAtLast.keyChanges - clientsAtFirst.keyChanges) / clientSeconds,
      onTimePercent: 100 * Math.min(ticksRun, 1 - change('lateTicks') / (change('seconds') * TICKS_PER_SECOND)),
      playingPercent: (100 * clientsAtLast.playing) / (rooms * PLAYERS_A_ROOM),
      ...load,
      rssMbPerRoom: (last.rss - idle.rss) / MB / rooms,
      liveMbPerRoom: (collected.live - idle.live) / MB / rooms,
    };
  } finally {
    clients?.kill('SIGKILL');
    if (server.connected) server.disconnect();
    if (server.exitCode === null) await once(server, 'exit');
    rmSync(settings.DATA_DIR, { recursive: true });
  }
}
