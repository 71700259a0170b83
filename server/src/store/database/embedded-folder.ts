import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, statfs, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { Refusal } from '#shared/engine/refusal.ts';
import { isShortOfMemory, SHORT_OF_MEMORY } from '../../memory.ts';
import { PATHS } from '../../paths.ts';
import { renameDurably, syncFolder } from '../durable-files.ts';
import { type Embedded, openEmbedded } from './embedded.ts';

/** What a new embedded database takes, with some to spare. */
const ROOM_TO_START_BYTES = 48 * 1024 * 1024;
/** A disk syncs several files in the time of one, and there are a thousand. */
const FILES_AT_ONCE = 8;
const OWNER_ONLY = { folder: 0o700, file: 0o600 } as const;

const isFolder = (zipEntry: string) => zipEntry.endsWith('/');

/** Made aside and then moved, so that a first start that is cut off leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  const entries = Object.entries(unzipSync(await readFile(PATHS.blankDatabase)));
  const folders = ['', ...entries.map(([name]) => name).filter(isFolder)].map((name) => join(draft, name));
  for (const path of folders) await mkdir(path, { recursive: true, mode: OWNER_ONLY.folder });
  const files = entries.filter(([name]) => !isFolder(name));
  await Promise.all(
    Array.from({ length: FILES_AT_ONCE }, async () => {
      for (let file = files.pop(); file; file = files.pop()) {
        await writeFile(join(draft, file[0]), file[1], { mode: OWNER_ONLY.file, flush: true });
      }
    }),
  );
  for (const path of folders) await syncFolder(path);
  await renameDurably(draft, folder);
  // The data folder may be new as well. One whose parent cannot be read was made by somebody else, earlier.
  await syncFolder(dirname(dirname(folder))).catch(() => {});
}

/** Moving a database away is advised only when nothing else explains the failure. */
async function explain(dataDir: string, folder: string, cause: Error): Promise<string> {
  if (isShortOfMemory(cause)) return SHORT_OF_MEMORY;
  const { bavail, bsize } = await statfs(dataDir);
  if (bavail * bsize < ROOM_TO_START_BYTES) return `The disk of ${dataDir} is full.`;
  if (!existsSync(folder)) return `A database cannot be made in ${dataDir} (${cause.message}).`;
  const failure = `The database in ${folder} cannot be opened (${cause.message})`;
  if (/permission denied|EACCES|EPERM/i.test(cause.message)) return `${failure}: give its files to the arcade's user.`;
  return `${failure}; if it is damaged, move it away, and restore the newest backup in ${join(dataDir, 'backups')}.`;
}

/** The caller holds the data folder. */
export async function openEmbeddedFolder(dataDir: string): Promise<Embedded> {
  const folder = join(dataDir, 'database');
  try {
    if (!existsSync(folder)) await create(folder);
    // PGlite would take such a folder for an empty one, and write a new database over what is left.
    const names = await readdir(folder);
    if (names.length > 0 && !names.includes('PG_VERSION')) throw new Error('its file PG_VERSION is missing');
    // PostgreSQL's own lock guards nothing here, and it refuses one that a power cut has left empty.
    await rm(join(folder, 'postmaster.pid'), { force: true });
    return await openEmbedded(folder);
  } catch (cause) {
    throw new Refusal(await explain(dataDir, folder, cause as Error), { cause });
  }
}
