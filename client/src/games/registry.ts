import type { Game } from '#shared/engine/game.ts';
import type { Cabinet, GameClient } from './contract.ts';

// A game's folder is named by its id, so there is no list to keep.
const CABINETS = import.meta.glob<Cabinet>('./*/cabinet.ts', { eager: true, import: 'default' });
const CLIENTS = import.meta.glob<GameClient>('./*/client.ts', { import: 'default' });
const EDITOR_KITS = import.meta.glob('./*/editor/kit.ts', { import: 'default' });
const GAMES = import.meta.glob<Record<string, Game>>('./*/game.ts', { base: '../../../shared/src/games' });

function partOf<Part>(parts: Record<string, Part>, game: string, file: string): Part {
  const part = parts[`./${game}/${file}`];
  if (!part) throw new Error(`This page does not know the game "${game}". Reload it.`);
  return part;
}

export function cabinetOf(game: string): Cabinet {
  return partOf(CABINETS, game, 'cabinet.ts');
}

export function loadGameClient(game: string): Promise<GameClient> {
  return partOf(CLIENTS, game, 'client.ts')();
}

export function hasEditor(game: string): boolean {
  return `./${game}/editor/kit.ts` in EDITOR_KITS;
}

/** The kit's type belongs to the editor, which is a layer above this one. */
export async function loadEditorKit(game: string): Promise<unknown> {
  if (!hasEditor(game)) throw new Error(`There is no editor for the game "${game}".`);
  return partOf(EDITOR_KITS, game, 'editor/kit.ts')();
}

/** A game's levels, bots and dealer, for a page that plays it with no server. */
export async function loadWholeGame(game: string): Promise<Game> {
  const exported = await partOf(GAMES, game, 'game.ts')();
  return Object.values(exported).find(({ id }) => id === game) as Game;
}
