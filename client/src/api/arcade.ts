import { preload } from 'swr';
import type { GameList, Me } from '#shared/protocol/api.ts';
import { getApi, useApi } from './api.ts';

/** Nearly every page needs them, so they are asked for early. That suits only what cannot go stale, as a player can. */
export function preloadGames(): void {
  // A failure is for the page to show, when it asks.
  preload('games', getApi).catch(() => {});
}

/** Undefined until the server has answered, and null for a visitor who has not given a name. */
export function usePlayer(): Me['player'] | undefined {
  return useApi<Me>('me').data?.player;
}

export function useGames(): GameList['games'] | undefined {
  return useApi<GameList>('games', { revalidateIfStale: false, revalidateOnFocus: false }).data?.games;
}
