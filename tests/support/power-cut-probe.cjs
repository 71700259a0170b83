// Preloaded into every thread of a server, this keeps a copy of only what has been synced: a file's bytes when the file
// is, and a folder's names when the folder is. power-cut.ts makes a data folder of those copies.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { join } = require('node:path');
const { threadId } = require('node:worker_threads');

const { SYNCED_DIR, DATA_DIR } = process.env;

/** An inode's number is used again after its file is deleted. */
const idOf = (stats) => `${stats.ino}-${stats.birthtimeNs}`;

function describe(path) {
  const stats = fs.lstatSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && !stats.isSocket() ? { id: idOf(stats), isFolder: stats.isDirectory() } : undefined;
}

function keep(descriptor) {
  const opened = `/proc/self/fd/${descriptor}`;
  const path = fs.readlinkSync(opened);
  if (!path.startsWith(DATA_DIR)) return;
  const stats = fs.fstatSync(descriptor, { bigint: true });
  const draft = join(SYNCED_DIR, `draft-${threadId}`);
  if (stats.isDirectory()) {
    const entries = fs.readdirSync(path).map((name) => [name, describe(join(path, name))]);
    fs.writeFileSync(draft, JSON.stringify(Object.fromEntries(entries)));
  } else {
    fs.copyFileSync(opened, draft);
  }
  fs.renameSync(draft, join(SYNCED_DIR, idOf(stats)));
}

const { open, writeFile } = fs.promises;
fs.fsyncSync = keep;
fs.fsync = (descriptor, done) => {
  keep(descriptor);
  process.nextTick(done, null);
};
fs.promises.open = async (...args) => {
  const handle = await open(...args);
  return Object.assign(handle, { sync: async () => keep(handle.fd) });
};
fs.promises.writeFile = async (path, data, options) => {
  await writeFile(path, data, { ...options, flush: false });
  if (!options?.flush) return;
  const descriptor = fs.openSync(path);
  keep(descriptor);
  fs.closeSync(descriptor);
};
syncBuiltinESMExports();
