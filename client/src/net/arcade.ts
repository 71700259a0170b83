import type { GameList, Me } from '#shared/protocol/api.ts';
import { useApi } from './api.ts';

/** Undefined until the server has answered, and null for a visitor who has not given a name. */
export function usePlayer(): Me['player'] | undefined {
  return useApi<Me>('me').data?.player;
}

export function useGames(): GameList['games'] | undefined {
  return useApi<GameList>('games', { revalidateIfStale: false, revalidateOnFocus: false }).data?.games;
}
