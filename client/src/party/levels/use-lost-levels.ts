import { useEffect } from 'react';
import { MAX_PARTY_LEVELS } from '#shared/protocol/limits.ts';
import type { Lobby } from '#shared/protocol/party-state.ts';
import { useItemsLoaded } from '../../personal/owner.ts';
import { offerLostLevels } from './offers.ts';

/** A room that has been opened again, as after a restart, has lost its players' levels. Each sends theirs back. */
export function useLostLevels(lobby: Lobby | null): void {
  const code = useItemsLoaded() === 'no' ? undefined : lobby?.code;
  const held = Object.keys(lobby?.customLevels ?? {}).join(' ');
  useEffect(() => {
    const ids = held.split(' ');
    // A party with no room for more has let the others go on purpose.
    if (code && ids.length < MAX_PARTY_LEVELS) offerLostLevels(code, ids);
  }, [code, held]);
}
