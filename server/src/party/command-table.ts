import { Refusal } from '#shared/engine/refusal.ts';
import type { Command } from '#shared/protocol/commands.ts';
import type { PartyState } from '#shared/protocol/party-state.ts';
import type { Chat } from './chat.ts';
import type { Door } from './door.ts';
import type { Member } from './member.ts';
import type { Programme } from './programme.ts';
import type { Roster } from './roster.ts';
import type { Rounds } from './rounds.ts';
import type { PartyServices } from './services.ts';

/** What a command works on. */
export interface PartyParts {
  state: PartyState;
  roster: Roster;
  door: Door;
  programme: Programme;
  rounds: Rounds;
  chat: Chat;
  services: PartyServices;
}

/** It may throw a `Refusal`, which its sender is shown. */
export type Handler<Given> = (parts: PartyParts, sender: Member, command: Given) => void | Promise<void>;

export type CommandTable<Commands extends Command> = {
  [Type in Commands['type']]: Handler<Extract<Commands, { type: Type }>>;
};

export function requireLobby({ phase }: PartyState): void {
  if (phase !== 'lobby') throw new Refusal('That can only be changed in the lobby.');
}
