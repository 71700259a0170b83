// Nobody who hosts on the embedded database has set up backups. These undo a mistake, such as the wrong restore, or
// damage to its files, and give the host one whole file to copy elsewhere.
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { renameDurably, syncFolder } from './store/durable-files.ts';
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

/** Of `names`, newest first: all but the newest few, and the last of each of the latest days that have one. */
function surplusOf(names: string[]): string[] {
  const lastOfDays = names.filter((each, index) => dayOf(each) !== dayOf(names[index - 1] ?? ''));
  const kept = [...names.slice(0, KEPT.newest), ...lastOfDays.slice(0, KEPT.days)];
  return names.filter((each) => !kept.includes(each));
}

/** Answers with the new file's path. */
export async function addBackup(store: Pick<Store, 'backUp'>, dataDir: string, now = new Date()): Promise<string> {
  const folder = folderIn(dataDir);
  const name = `${now.toISOString().replace(/:|\.\d+/g, '')}.backup`;
  const others = await listNames(dataDir);
  const draft = join(folder, 'next.part');
  try {
    await store.backUp(draft);
    await renameDurably(draft, join(folder, name));
    await syncFolder(dataDir);
  } finally {
    await rm(draft, { force: true });
  }
  // Files that are dated ahead mean that the clock is wrong, or was. They are counted apart, so neither kind ousts the other.
  const groups = [[name, ...others.filter((other) => other < name)], others.filter((other) => other > name)];
  for (const old of groups.flatMap(surplusOf)) await rm(join(folder, old));
  return join(folder, name);
}
