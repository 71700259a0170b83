import type { GameInfo } from '#shared/protocol/api.ts';
import type { Progress } from '#shared/protocol/progress.ts';
import { useApi } from './api.ts';
import { usePlayer } from './arcade.ts';

export const progressPath = (game: string) => `me/progress/${game}`;

/** This player's own. Undefined until it is known, for a visitor, and with no game. */
export function useProgressIn(game: string | undefined): Progress | undefined {
  const player = usePlayer();
  const { data } = useApi<Progress>(player && game ? progressPath(game) : null);
  return data;
}

/** A secret level stays out of sight until the player has been there. */
export function isStillSecret(level: GameInfo['levels'][number] | undefined, progress: Progress | undefined): boolean {
  if (!level?.isSecret) return false;
  return !progress?.reached.includes(level.id) && !progress?.cleared.includes(level.id);
}
