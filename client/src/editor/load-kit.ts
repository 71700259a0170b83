import { loadEditorKit } from '../games/registry.ts';
import { FONTS } from '../palette.ts';
import type { EditorKit } from './kit.ts';

const loads = new Map<string, Promise<EditorKit>>();

async function fetchKit(game: string): Promise<EditorKit> {
  const [kit] = await Promise.all([loadEditorKit(game), document.fonts.load(`bold 16px ${FONTS.reading}`)]);
  return kit as EditorKit;
}

/** The promise is the same each time, as React's `use` needs. */
export function loadKit(game: string): Promise<EditorKit> {
  const load = loads.get(game) ?? fetchKit(game);
  loads.set(game, load);
  return load;
}
