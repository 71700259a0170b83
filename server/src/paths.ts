import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Asking for the package by name finds its root from the source, from the bundle and from an install alike.
const root = dirname(createRequire(import.meta.url).resolve('tricade/package.json'));

export const PATHS = {
  client: join(root, 'dist/client'),
  /** One module for each game, named `<rules id>.mjs`. */
  rules: join(root, 'dist/rules'),
  migrations: join(root, 'prisma/migrations'),
} as const;
