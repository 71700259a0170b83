// Making a database takes PGlite several seconds and over 500 MB, so the build does it once and every arcade unpacks it.
// It runs as a process of its own, which gives that memory back.
import { mkdirSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { zipSync } from 'fflate';

// Optimising PostgreSQL's code would take longer than running it once, and some hundreds of megabytes more.
setFlagsFromString('--liftoff-only');
const database = await PGlite.create();
const { FS } = database.Module;
await database.close();

function readTree(path) {
  if (!FS.isDir(FS.stat(path).mode)) return FS.readFile(path);
  const names = FS.readdir(path).filter((name) => name !== '.' && name !== '..');
  return Object.fromEntries(names.map((name) => [name, readTree(`${path}/${name}`)]));
}

mkdirSync('dist', { recursive: true });
writeFileSync('dist/blank-database.zip', zipSync(readTree(PGlite.paths.PGDATA)));
