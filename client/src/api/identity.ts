import { mutate } from 'swr';
import type { Me, Player } from '#shared/protocol/api.ts';
import { callApi, getApi } from './api.ts';

/** Signs a visitor in as a guest, or renames a guest, as need be. Someone who gives no name is lent one. */
export async function ensurePlayer(typedName = ''): Promise<Player> {
  const name = typedName.trim();
  const { player: known } = await getApi<Me>('me');
  if (known && (!name || name === known.name)) return known;
  const player = known
    ? await callApi<Player>('PATCH', 'me', { name })
    : await callApi<Player>('POST', 'guests', { name: name || `Guest ${Math.floor(1000 + Math.random() * 9000)}` });
  const self = { isAdmin: false, isUnlisted: false, isNameLocked: false, ...known, ...player };
  await mutate<Me>('me', { player: self }, { revalidate: false });
  return player;
}
