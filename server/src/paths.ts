import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);
// Asking for the package by name finds its root from the source, from the bundle and from an install alike.
const root = dirname(require.resolve('tricade/package.json'));

export const PATHS = {
  client: join(root, 'dist/client'),
  /** One module for each game, named `<rules id>.mjs`. */
  rules: join(root, 'dist/rules'),
  blankDatabase: join(root, 'dist/blank-database.zip'),
  pgliteWorker: join(root, 'dist/server/pglite-worker.js'),
  dealWorker: join(root, 'dist/server/deal-worker.js'),
  taskWorker: join(root, 'dist/server/task-worker.js'),
  migrations: join(root, 'prisma/migrations'),
} as const;

export const VERSION: string = require('tricade/package.json').version;
