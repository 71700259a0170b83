import { FONTS } from '../palette.ts';
import type { EditorKit } from './kit.ts';

const KITS = import.meta.glob<EditorKit>('../games/*/editor/kit.ts', { import: 'default' });
const loads = new Map<string, Promise<EditorKit>>();

const pathOf = (game: string) => `../games/${game}/editor/kit.ts`;

export function hasEditor(game: string): boolean {
  return pathOf(game) in KITS;
}

async function fetchKit(game: string): Promise<EditorKit> {
  const load = KITS[pathOf(game)];
  if (!load) throw new Error(`There is no editor for the game "${game}".`);
  return (await Promise.all([load(), document.fonts.load(`bold 16px ${FONTS.reading}`)]))[0];
}

/** The promise is the same each time, as React's `use` needs. */
export function loadKit(game: string): Promise<EditorKit> {
  const load = loads.get(game) ?? fetchKit(game);
  loads.set(game, load);
  return load;
}
