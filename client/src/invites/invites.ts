import { mutate } from 'swr';
import type { InviteLinks } from '#shared/protocol/invites.ts';
import { callApi, useApi } from '../api/api.ts';

/** A link may be revoked on another device, or by an admin, while this page still shows it. */
const REFRESH_MS = 30_000;

/** Undefined until the server has answered, and always where the arcade is known to be open to all. */
export function useInviteLinks(mayBePrivate = true): InviteLinks | undefined {
  const refreshInterval = (links?: InviteLinks) => (links?.current ? REFRESH_MS : 0);
  return useApi<InviteLinks>(mayBePrivate ? 'invites' : null, { refreshInterval }).data;
}

/** A party's link as it was when the player joined, with the invite that is theirs now. `linkId` is for revoking that. */
export function useCurrentLink(partyLink: string): { link: string; linkId?: string } {
  const [address, invite] = partyLink.split('?');
  const current = useInviteLinks(invite !== undefined)?.current;
  return current ? { link: `${address}?${current.link.split('?')[1]}`, linkId: current.id } : { link: partyLink };
}

export async function revokeLink(id: string, removeInvited: boolean): Promise<void> {
  await callApi('DELETE', `invites/${id}`, { removeInvited }).finally(() => mutate('invites'));
}
