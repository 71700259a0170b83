import useSWR from 'swr';
import type { GameInfo } from '#shared/protocol/api.ts';
import type { Progress } from '#shared/protocol/progress.ts';
import { getApi, useApi } from './api.ts';
import { usePlayer } from './arcade.ts';

export const progressPath = (game: string) => `me/progress/${game}`;

/** This player's own. Undefined until it is known, for a visitor, and with no game. */
export function useProgressIn(game: string | undefined): Progress | undefined {
  const player = usePlayer();
  const { data } = useApi<Progress>(player && game ? progressPath(game) : null);
  return data;
}

/** By game. Undefined until it is known, and for a visitor. */
export function useAllProgress(games: readonly GameInfo[]): Record<string, Progress> | undefined {
  const player = usePlayer();
  const fetchOne = async ({ id }: GameInfo) => [id, await getApi<Progress>(progressPath(id))] as const;
  const fetchAll = async () => Object.fromEntries(await Promise.all(games.map(fetchOne)));
  return useSWR(player ? ['progress', player.id] : null, fetchAll, { dedupingInterval: 200 }).data;
}

/** A secret level stays out of sight until the player has been there. */
export function isStillSecret(level: GameInfo['levels'][number] | undefined, progress: Progress | undefined): boolean {
  if (!level?.isSecret) return false;
  return !progress?.reached.includes(level.id) && !progress?.cleared.includes(level.id);
}
