import type { Game } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { findById } from '../engine/selection.ts';
import { type ImportChoices, type Imported, type LevelFile, workshopOf } from '../engine/workshop.ts';
import { parseJson } from './json.ts';
import { MAX_LEVEL_FILE_BYTES } from './limits.ts';
import { clip, textOf } from './text.ts';
import { readAs } from './validate.ts';

export interface OpenedLevel extends Imported {
  game: Game;
}

function requireFileSize(name: string, bytes: number): void {
  if (bytes === 0) throw new Refusal(`${name} is empty.`);
  if (bytes > MAX_LEVEL_FILE_BYTES) {
    throw new Refusal(`${name} is larger than the limit of ${MAX_LEVEL_FILE_BYTES / 1024 / 1024} MB.`);
  }
}

/** A level's JSON names its game. Null for any other value. */
export function gameOfLevel(games: readonly Game[], level: unknown): Game | null {
  const id = typeof level === 'object' && level !== null && 'game' in level ? level.game : null;
  return typeof id === 'string' ? findById(games, clip(id, 40), 'game') : null;
}

async function recognise(games: readonly Game[], file: LevelFile, choices?: ImportChoices): Promise<OpenedLevel> {
  requireFileSize(file.name, file.bytes.length);
  for (const game of games) {
    const imported = await game.workshop?.importLevel?.(file, choices);
    if (imported) return { game, ...imported };
  }
  const foreign = `${file.name} is not a Tricade level, nor a map in a format that can be imported`;
  const text = textOf(file.bytes, foreign);
  // JSON that comes after a comment, or inside a chat's code fence, is refused with the line that is in the way.
  const holdsJson = /^[ \t]*\{/m.test(text) && !text.trimStart().startsWith('<');
  const level = holdsJson ? parseJson(text, file.name) : null;
  const game = gameOfLevel(games, level);
  if (!game) throw new Refusal(`${foreign}.`);
  return { game, level: { ...(level as object), game: game.id }, notes: [] };
}

/** Reads a Tricade level, or imports another program's map. The level may be half made. */
export async function openDraftFile(
  games: readonly Game[],
  file: LevelFile,
  choices?: ImportChoices,
): Promise<OpenedLevel> {
  const opened = await recognise(games, file, choices);
  return { ...opened, level: readAs(workshopOf(opened.game).draftSchema, opened.level, file.name) };
}

/** The same, for a level that must be fit to play. */
export async function openLevelFile(
  games: readonly Game[],
  file: LevelFile,
  choices?: ImportChoices,
): Promise<OpenedLevel> {
  const opened = await recognise(games, file, choices);
  return { ...opened, level: readAs(opened.game.levelSchema, opened.level, file.name) };
}
