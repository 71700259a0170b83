// A file's bytes and its name reach the disk separately: the name is part of the folder, which needs a sync of its own.
import { open, readdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Windows cannot sync a folder, and its file system journals names itself. */
export const CAN_SYNC_FOLDERS = process.platform !== 'win32';

async function sync(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

export async function syncFolder(folder: string): Promise<void> {
  if (CAN_SYNC_FOLDERS) await sync(folder, 'r');
}

export async function syncTree(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? syncTree(path) : sync(path, 'r+'));
  }
  await syncFolder(folder);
}

/** Gives a file that has been synced its final name, so that a power cut leaves either the whole of it or nothing. */
export async function renameDurably(draft: string, path: string): Promise<void> {
  await rename(draft, path);
  await syncFolder(dirname(path));
}
