// The embedded database does not wait for the disk, so a power cut can damage it. These are what it falls back on.
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Store } from './store/store.ts';

const KEPT = { newest: 3, days: 5 } as const;
/** Sorted by name, they are in order of time. */
const NAME = /^\d{4}-\d\d-\d\dT\d{6}Z\.backup$/;

const folderIn = (dataDir: string) => join(dataDir, 'backups');
const dayOf = (name: string) => name.slice(0, name.indexOf('T'));

/** Newest first. Files that a host has put there are left out, and so left alone. */
async function listNames(dataDir: string): Promise<string[]> {
  await mkdir(folderIn(dataDir), { recursive: true });
  return (await readdir(folderIn(dataDir)))
    .filter((name) => NAME.test(name))
    .sort()
    .reverse();
}

/** Keeps the newest few, and the last of each of the latest days that have one. Answers with the new file's path. */
export async function addBackup(store: Pick<Store, 'backUp'>, dataDir: string, now = new Date()): Promise<string> {
  const folder = folderIn(dataDir);
  const name = `${now.toISOString().replace(/:|\.\d+/g, '')}.backup`;
  const names = [name, ...(await listNames(dataDir)).filter((other) => other !== name)];
  const draft = join(folder, 'next.part');
  try {
    await store.backUp(draft);
    await rename(draft, join(folder, name));
  } finally {
    await rm(draft, { force: true });
  }
  const lastOfDays = names.filter((each, index) => dayOf(each) !== dayOf(names[index - 1] ?? ''));
  const kept = [...names.slice(0, KEPT.newest), ...lastOfDays.slice(0, KEPT.days)];
  for (const old of names.filter((each) => !kept.includes(each))) await rm(join(folder, old));
  return join(folder, name);
}
