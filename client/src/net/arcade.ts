import { mutate } from 'swr';
import type { GameList, Me, Player } from '#shared/protocol/api.ts';
import { callApi, useApi } from './api.ts';

/** Undefined until the server has answered, and null for a visitor who has not given a name. */
export function usePlayer(): Me['player'] | undefined {
  return useApi<Me>('me').data?.player;
}

export async function signInAsGuest(name: string): Promise<void> {
  const player = await callApi<Player>('POST', 'guests', { name });
  await mutate('me', { player });
}

export function useGames(): GameList['games'] | undefined {
  return useApi<GameList>('games', { revalidateIfStale: false, revalidateOnFocus: false }).data?.games;
}
