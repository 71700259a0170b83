import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const OUTPUT = 'dist/server';

export default async function buildServer() {
  rmSync(OUTPUT, { recursive: true, force: true });
  // Split, so that a command loads only what it uses.
  await build({
    entryPoints: [
      'server/src/main.ts',
      'server/src/store/database/pglite-worker.ts',
      'server/src/party/play/deal-worker.ts',
      'server/src/workers/task-worker.ts',
    ],
    entryNames: '[name]',
    outdir: OUTPUT,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies),
    logLevel: 'warning',
  });
}
