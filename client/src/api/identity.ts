import { mutate } from 'swr';
import type { Me, Player } from '#shared/protocol/api.ts';
import { callApi, getApi } from './api.ts';

function lendName(): string {
  return `Guest ${Math.floor(1000 + Math.random() * 9000)}`;
}

/** A lent name does for an evening. Ask for a real one before it is put on anything that lasts. */
export function isLentName(name: string): boolean {
  return /^Guest \d{4}$/.test(name);
}

/** Signs a visitor in as a guest, or renames a guest, as need be. Someone who gives no name is lent one. */
export async function ensurePlayer(typedName = ''): Promise<Player> {
  const name = typedName.trim();
  const me = await getApi<Me>('me');
  const { player: known, ban } = me;
  if (ban) {
    await mutate<Me>('me', me, { revalidate: false });
    throw new Error(ban);
  }
  if (known && (!name || name === known.name)) return known;
  const player = known
    ? await callApi<Player>('PATCH', 'me', { name })
    : await callApi<Player>('POST', 'guests', { name: name || lendName() });
  const self = { isAdmin: false, isUnlisted: false, isNameLocked: false, outfit: '', ...known, ...player };
  await mutate<Me>('me', { player: self }, { revalidate: false });
  return player;
}
