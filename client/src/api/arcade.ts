import { preload } from 'swr';
import type { GameList, Me } from '#shared/protocol/api.ts';
import { FEATURE_OFF } from '#shared/protocol/features-off.ts';
import type { Features } from '#shared/protocol/policy.ts';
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

/** What to tell a visitor whose cookie is a banned player's. */
export function useBan(): string | undefined {
  return useApi<Me>('me').data?.ban;
}

/** What to say in place of a feature that an admin has turned off. Null while it is on, or not yet known. */
export function useWhyOff(feature: keyof Features): string | null {
  return useApi<Features>('features').data?.[feature] === false ? FEATURE_OFF[feature] : null;
}

export function useGames(): GameList['games'] | undefined {
  return useApi<GameList>('games', { revalidateIfStale: false, revalidateOnFocus: false }).data?.games;
}
