// A file's bytes and its name reach the disk separately: the name is part of the folder, which needs a sync of its own.
import { open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Windows cannot sync a folder, and its file system journals names itself. */
export const CAN_SYNC_FOLDERS = process.platform !== 'win32';

export async function syncFolder(path: string): Promise<void> {
  if (!CAN_SYNC_FOLDERS) return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

/** Gives a file that has been synced its final name, so that a power cut leaves either the whole of it or nothing. */
export async function renameDurably(draft: string, path: string): Promise<void> {
  await rename(draft, path);
  await syncFolder(dirname(path));
}
