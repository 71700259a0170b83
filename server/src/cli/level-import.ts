import { stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { Refusal } from '#shared/engine/refusal.ts';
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

interface ImportOptions {
  /** The names of a Tiled map's solid layers. */
  solid?: string[];
  addExit?: boolean;
}

export async function importLevel(path: string, { solid, addExit }: ImportOptions): Promise<void> {
  const { game, level, notes, layers } = await openLevelFile(GAMES, await readLevelFile(path), { solidLayers: solid });
  if (solid && !layers) throw new Refusal('--solid is for Tiled maps, and this file is not one.');
  const say = (note: string) => process.stderr.write(`${note}\n`);
  const offer = game.workshop?.offerExit?.(level);
  notes.forEach(say);
  if (layers?.some(({ isGuess }) => isGuess)) say('To choose for yourself, give --solid <layer> for each solid layer.');
  if (offer) {
    const place = `(${offer.at.join(', ')}), the farthest place that can be reached`;
    say(addExit ? `An exit was put at ${place}.` : `No exit can be reached: --add-exit puts one at ${place}.`);
  } else if (addExit) {
    say('No exit was added: one can be reached already, or no place for one was found.');
  }
  printLine(addExit && offer ? offer.level : level);
}
