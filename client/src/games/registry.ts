import type { Cabinet, GameClient } from './contract.ts';

// A game's folder is named by its id, so there is no list to keep.
const CABINETS = import.meta.glob<Cabinet>('./*/cabinet.ts', { eager: true, import: 'default' });
const CLIENTS = import.meta.glob<GameClient>('./*/client.ts', { import: 'default' });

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
