import { cabinetOf } from './registry.ts';

/** `npm run previews` takes them. */
const PREVIEWS = import.meta.glob<string>('./*/previews/*.webp', {
  eager: true,
  import: 'default',
});

/** The address of a level's picture. A level that has none, such as a player's, shows its game's. */
export function pictureOfLevel(game: string, levelId: string): string {
  return PREVIEWS[`./${game}/previews/${levelId}.webp`] ?? cabinetOf(game).picture;
}
