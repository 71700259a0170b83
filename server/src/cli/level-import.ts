import { stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import type { LevelFile } from '#shared/engine/workshop.ts';
import { GAMES } from '#shared/games/registry.ts';
import { MAX_LEVEL_FILE_BYTES } from '#shared/level-files/limits.ts';
import { openLevelFile } from '#shared/level-files/open.ts';
import { printLine, readInput } from './io.ts';

/** A map may name any path, so only what is called a tileset or a template is ever opened. */
const COMPANION = /\.(tsx|tsj|tx|tj|json|xml)$/i;

export async function readLevelFile(path: string): Promise<LevelFile> {
  async function beside(named: string): Promise<Uint8Array | null> {
    const full = resolve(dirname(path), named.replaceAll('\\', '/'));
    const isThere = COMPANION.test(full) && (await stat(full).catch(() => null))?.isFile();
    return isThere ? readInput(full, MAX_LEVEL_FILE_BYTES) : null;
  }
  const name = path === '-' ? 'The input' : basename(path);
  return { name, bytes: await readInput(path, MAX_LEVEL_FILE_BYTES), beside };
}

export async function importLevel(path: string): Promise<void> {
  const { level, notes } = await openLevelFile(GAMES, await readLevelFile(path));
  for (const note of notes) process.stderr.write(`${note}\n`);
  printLine(level);
}
