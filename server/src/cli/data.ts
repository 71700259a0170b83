// The commands that need the database.
import { createWriteStream } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '#shared/engine/refusal.ts';
import { PlayerName } from '#shared/protocol/text.ts';
import type { Config } from '../config.ts';
import { findOwner } from '../data-folder.ts';
import { renameDurably } from '../store/durable-files.ts';
import { openInput, printLine, refuseFile } from './io.ts';
import { askOwner, hasDatabase } from './owner.ts';
import { loadConfig } from './settings.ts';

export async function admin(name: string, { dismiss }: { dismiss?: boolean }): Promise<void> {
  const { data: argument, error } = PlayerName.safeParse(name);
  if (error) throw new Refusal(error.issues[0]?.message);
  printLine(await askOwner(loadConfig(), { operation: dismiss ? 'dismiss' : 'admin', argument }));
  if (!dismiss) console.error('Sign in with this password on the Account page, where you can also change it.');
}

async function readBackup(config: Config, read: (backup: Readable) => Promise<void>): Promise<void> {
  const { databaseUrl, dataDir } = config;
  if (!databaseUrl || (await findOwner(dataDir))) return askOwner(config, { operation: 'backup' }, read);
  return (await import('../store/backup/unserved.ts')).backUpUnserved(databaseUrl, dataDir, read);
}

export async function backup(file: string): Promise<void> {
  const config = loadConfig();
  // Otherwise a wrong folder would be backed up as a new, empty arcade.
  if (!hasDatabase(config)) throw new Refusal(`There is no arcade in ${config.dataDir}; set DATA_DIR or DATABASE_URL.`);
  if (file === '-') {
    if (process.stdout.isTTY) throw new Refusal('A terminal would damage the backup: send it to a file or a pipe.');
    return readBackup(config, (backup) => pipeline(backup, process.stdout));
  }
  // Written aside, so that a failure leaves an earlier backup of the same name whole.
  const draft = `${file}.part`;
  try {
    await readBackup(config, (backup) => pipeline(backup, createWriteStream(draft, { mode: 0o600, flush: true })));
    await renameDurably(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    refuseFile(file, 'written', error);
  }
  printLine({ file, bytes: (await stat(file)).size });
}

export async function restore(file: string, { replace }: { replace?: boolean }): Promise<void> {
  const order = { operation: 'restore', argument: replace ? 'replace' : '', body: openInput(file) } as const;
  printLine(await askOwner(loadConfig(), order));
}
