import type { Game } from '#shared/engine/game.ts';
import { workshopOf } from '#shared/engine/workshop.ts';
import { readAs } from '#shared/level-files/validate.ts';
import { LevelName } from '#shared/protocol/text.ts';

export interface SoundLevel {
  game: string;
  /** Fit to show in a list. */
  name: string;
  /** As its schema gave it back, with nothing that the game does not know. */
  level: unknown;
}

/** The one way in for a level that a player sent. Throws a `Refusal`. */
export function admitLevel(game: Game, sent: unknown): SoundLevel {
  const workshop = workshopOf(game);
  const level = readAs(game.levelSchema, sent, 'The level');
  return { game: game.id, name: readAs(LevelName, workshop.describe(level).name, 'The level'), level };
}
