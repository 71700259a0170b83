// Loaded ahead of either server, so that both are measured by the same code, and neither has to know.
import { subscribe } from 'node:diagnostics_channel';
import { isMainThread } from 'node:worker_threads';

const TICK_MS = 1000 / 60;
/** A tick is on time if the process is free to run it before the next update is due. */
const LATE_AFTER_MS = 50;
const LOOK_EVERY_MS = 25;

const sockets = [];
let lateTicks = 0;

function watchLateness(dueAt = performance.now()) {
  const now = performance.now();
  lateTicks += Math.max(now - dueAt - LATE_AFTER_MS, 0) / TICK_MS;
  setTimeout(watchLateness, LOOK_EVERY_MS, now + LOOK_EVERY_MS);
}

function sample(shouldCollect) {
  if (shouldCollect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const total = (field) => sockets.reduce((sum, socket) => sum + socket[field], 0);
  return {
    seconds: performance.now() / 1000,
    cpuMs: (user + system) / 1000,
    // With WebSocket framing, and without TCP/IP or TLS.
    down: total('bytesWritten'),
    up: total('bytesRead'),
    // Only the peer's server keeps these.
    ticks: 0,
    inputs: 0,
    ...globalThis.counts,
    lateTicks,
    rss,
    live: heapUsed + external,
  };
}

if (isMainThread) {
  subscribe('net.server.socket', ({ socket }) => sockets.push(socket));
  process.on('message', (shouldCollect) => process.send(sample(shouldCollect))).on('disconnect', () => process.exit());
  watchLateness();
}
