import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { GameInfo } from '#shared/protocol/api.ts';
import type { Lobby, LobbyMember } from '#shared/protocol/party-state.ts';
import type { PartyClient } from '../net/link/party-client.ts';
import type { PartyKnowledge } from '../net/link/party-knowledge.ts';

/** A party that this player is in, as every part of its page sees it. */
export interface PartyScope {
  party: PartyClient;
  lobby: Lobby;
  me: LobbyMember;
  isHost: boolean;
  games: readonly GameInfo[];
  /** The selected game, with its selected mode and level. */
  game: GameInfo;
  mode: GameInfo['modes'][number];
  level: GameInfo['levels'][number] | undefined;
}

export const PartyContext = createContext<PartyScope | null>(null);

export function useParty(): PartyScope {
  return use(PartyContext) as PartyScope;
}

export function useKnowledge<Part>(pick: (knowledge: PartyKnowledge) => Part): Part {
  return useStore(useParty().party.store, pick);
}

export function membersOf(lobby: Lobby): LobbyMember[] {
  return Object.values(lobby.members);
}

/** Those with a screen of their own. */
export function peopleOf(lobby: Lobby): LobbyMember[] {
  return membersOf(lobby).filter(({ bot, sharesWith }) => bot === 0 && !sharesWith);
}

/** The friends who play at a member's screen. */
export function sharersOf(lobby: Lobby, { id }: Pick<LobbyMember, 'id'>): LobbyMember[] {
  return membersOf(lobby).filter(({ sharesWith }) => sharesWith === id);
}

/** The ids of everyone who plays at this screen. */
export function useOwnIds(): string[] {
  const { lobby, me } = useParty();
  return [me, ...sharersOf(lobby, me)].map(({ id }) => id);
}
