// The same server, restarted when its source changes, behind Vite, which swaps the client's modules in place.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createServer } from 'vite';
import buildRules from './build-rules.mjs';
import buildServer from './build-server.mjs';
import { isServerSource } from './server-source.mjs';

const PORT = Number(process.env.PORT ?? 8080);
const SERVER_PORT = PORT + 1;

function startServer() {
  // Vite serves the pages, and has no door to show.
  const env = { ...process.env, PORT: String(SERVER_PORT), HOST: '127.0.0.1', PASSPHRASE: '' };
  const stdio = ['ignore', 1, 'pipe', 'ipc'];
  const child = spawn(process.execPath, ['dist/server/main.js', 'serve'], { env, stdio });
  // The server names its own port, where the pages are stale or were never built.
  child.stderr.on('data', (text) =>
    process.stderr.write(String(text).replace(`localhost:${SERVER_PORT}`, `localhost:${PORT}`)),
  );
  const exited = once(child, 'exit');
  // On Windows, `kill` ends a process at once, with its database open. The server also stops when its parent leaves.
  return () => {
    if (child.connected) child.disconnect();
    return exited;
  };
}

let stopServer = startServer();
let restarting = Promise.resolve();
async function restartServer() {
  await stopServer();
  await buildRules();
  await buildServer();
  stopServer = startServer();
}

const target = `http://127.0.0.1:${SERVER_PORT}`;
const vite = await createServer({
  root: 'client',
  server: {
    port: PORT,
    strictPort: true,
    // A party's socket is at /<process>/<code>?sessionId=….
    proxy: { '/api': { target }, '/healthz': { target }, '^/[^/]+/[^/]+\\?sessionId=': { target, ws: true } },
  },
});
vite.watcher.add([resolve('server/src'), resolve('shared/src')]);
vite.watcher.on('change', (path) => {
  // esbuild has already printed what is wrong, and the next save tries again.
  if (isServerSource(path)) restarting = restarting.then(restartServer).catch(() => {});
});
await vite.listen();
