import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { SharerWish } from '#shared/protocol/commands.ts';
import { withoutSharer } from '../../input/sofa.ts';
import { enterParty, useSofa, useSofaUse } from '../../input/sofa-controllers.ts';
import type { PartyClient } from '../../net/link/party-client.ts';

/**
 * Keeps the party told who shares this screen. It is told again on every connection, so sharers outlast a restart of
 * the server, and leave if their player moves to another device. `partyKey` names the party and the player.
 */
export function useSharers(party: PartyClient, partyKey: string, myId: string): void {
  const isConnected = useStore(party.store, ({ status }) => status.kind === 'connected');
  const isOpen = useStore(party.store, ({ lobby }) => {
    return lobby?.members[myId]?.role === 'player' && (lobby.phase === 'lobby' || lobby.phase === 'results');
  });
  const sharers = useSofa((sofa) => (sofa.partyKey === partyKey ? sofa.sharers : null));

  useEffect(() => enterParty(partyKey), [partyKey]);

  useEffect(() => {
    const wishes = sharers?.map(({ slot, name, badge }): SharerWish => ({ slot, name, badge }));
    if (isConnected && wishes) party.send({ type: 'share', sharers: wishes });
  }, [party, isConnected, sharers]);

  useEffect(() => {
    return party.store.subscribe(({ goneSharer: gone }, before) => {
      if (gone && gone !== before.goneSharer) useSofa.setState((sofa) => withoutSharer(sofa, gone.slot));
    });
  }, [party]);

  useEffect(() => {
    useSofaUse.setState(isOpen ? 'open' : 'seated', true);
    return () => useSofaUse.setState('away', true);
  }, [isOpen]);
}
