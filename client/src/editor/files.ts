import { Refusal } from '#shared/engine/refusal.ts';
import type { ImportChoices, Imported, ImportedLayer } from '#shared/engine/workshop.ts';
import { GAMES } from '#shared/games/registry.ts';
import { MAX_LEVEL_FILE_BYTES } from '#shared/level-files/limits.ts';
import { openDraftFile } from '#shared/level-files/open.ts';
import { download } from '../ui/download.ts';
import { addDraft } from './drafts.ts';

export const LEVEL_FILE_TYPES = '.json,.map,.gz,.tmx,.tmj,.tsx,.tsj,.tx,.tj';
/** Tiled's tilesets and templates, and their pictures, which may be chosen along with a map. */
const COMPANION = /\.(tsx|tsj|tx|tj|png)$/i;

/** One byte past the limit is enough to refuse a file by. */
async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MAX_LEVEL_FILE_BYTES + 1).arrayBuffer());
}

/** A browser knows files by name alone, so a map's folders are ignored. */
function fileNamed(files: readonly File[], path: string): File | undefined {
  const name = path.split(/[\\/]/).at(-1)?.toLowerCase();
  return files.find((file) => file.name.toLowerCase() === name);
}

export interface ImportSource {
  draftId: string;
  layers: readonly ImportedLayer[];
  importAgain(choices: ImportChoices): Promise<Imported>;
}

let lastImport: ImportSource | null = null;

/** The map that a draft was made from, until another is opened or the page is reloaded. */
export function importSourceOf(draftId: string): ImportSource | null {
  return lastImport?.draftId === draftId ? lastImport : null;
}

/** Makes a new draft, so that whatever is open stays as it is. */
export async function openFiles(files: readonly File[]): Promise<{ id: string; notes: string[] }> {
  const main =
    files.find(({ name }) => /\.tm[xj]$/i.test(name)) ?? files.find(({ name }) => !COMPANION.test(name)) ?? files[0];
  if (!main) throw new Refusal('That is not a file.');
  const beside = async (path: string) => {
    const named = fileNamed(files, path);
    return named ? bytesOf(named) : null;
  };
  const file = { name: main.name, bytes: await bytesOf(main), beside };
  const { game, level, notes, layers = [] } = await openDraftFile(GAMES, file);
  const name = game.workshop?.describe(level).name ?? main.name;
  const id = addDraft({ game: game.id, name, level });
  lastImport = { draftId: id, layers, importAgain: (choices) => openDraftFile(GAMES, file, choices) };
  return { id, notes };
}

export function saveToFile(name: string, level: unknown): void {
  const stem =
    name
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .toLowerCase() || 'level';
  download(`${stem}.json`, new TextEncoder().encode(`${JSON.stringify(level, null, 2)}\n`));
}
