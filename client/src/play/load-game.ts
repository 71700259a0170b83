import type { GameClient } from '../games/contract.ts';
import { loadGameClient } from '../games/registry.ts';
import { FONTS } from '../palette.ts';

const CANVAS_FONTS = [`16px ${FONTS.title}`, `bold 16px ${FONTS.reading}`, `bold 16px ${FONTS.digits}`];
const loads = new Map<string, Promise<GameClient>>();

/** A game's code, and the fonts that it paints with. The promise is the same each time, as React's `use` needs. */
export function loadGame(game: string): Promise<GameClient> {
  const load =
    loads.get(game) ??
    Promise.all([loadGameClient(game), ...CANVAS_FONTS.map((font) => document.fonts.load(font))]).then(
      ([client]) => client,
    );
  loads.set(game, load);
  return load;
}
