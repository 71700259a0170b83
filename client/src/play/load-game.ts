import type { GameClient } from '../games/contract.ts';
import { loadGameClient } from '../games/registry.ts';

/** The cut-down faces of ui/fonts.css. Asking for a font by its name would fetch the whole face as well. */
const ASCII_RANGE = 'U+20-7E';
const loads = new Map<string, Promise<GameClient>>();

function loadFonts(): Promise<unknown> {
  // WebKit gives the range's digits in lower case.
  const faces = [...document.fonts].filter(({ unicodeRange }) => unicodeRange.toUpperCase() === ASCII_RANGE);
  return Promise.all(faces.map((face) => face.load()));
}

/** A game's code, and the fonts that it paints with. The promise is the same each time, as React's `use` needs. */
export function loadGame(game: string): Promise<GameClient> {
  const load = loads.get(game) ?? Promise.all([loadGameClient(game), loadFonts()]).then(([client]) => client);
  loads.set(game, load);
  return load;
}
