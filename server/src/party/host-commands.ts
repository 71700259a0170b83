import { Refusal } from '#shared/engine/refusal.ts';
import type { HostCommand } from '#shared/protocol/commands.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import { type CommandTable, type PartyParts, requireLobby } from './command-table.ts';
import { KICKED } from './door.ts';
import { isBot, isPlayer, type Member } from './member.ts';

function otherMember({ state, roster }: PartyParts, id: string): Member {
  const member = roster.find(id);
  if (!member || id === state.hostId) throw new Refusal('Pick someone else who is in the party.');
  return member;
}

export const HOST_COMMANDS: CommandTable<HostCommand> = {
  select({ state, programme }, _, { wishes }) {
    requireLobby(state);
    programme.choose(wishes);
  },
  async continue({ state, programme, services }, host) {
    const { selection } = programme;
    const checkpoint = (await services.store.progress.find(host.id, programme.game)).checkpoints[selection.mode];
    if (!checkpoint) throw new Refusal('You have no run of this mode to continue.');
    requireLobby(state);
    if (programme.selection === selection) programme.continueFrom(checkpoint);
  },
  cup({ state }, _, { laps }) {
    requireLobby(state);
    state.cupLaps = laps;
  },
  addBot: ({ roster }, _, { strength }) => roster.addBot(strength),
  kick(parts, _, { memberId }) {
    const member = otherMember(parts, memberId);
    if (!isBot(member)) parts.door.bar(member.id);
    parts.roster.remove(member);
    member.link?.dismiss(Dismissal.Refused, KICKED);
  },
  handOver(parts, _, { memberId }) {
    if (!otherMember(parts, memberId).link) throw new Refusal('Only someone who is connected can be host.');
    parts.state.hostId = memberId;
  },
  lock: ({ door }, _, { isLocked }) => door.lock(isLocked),
  list({ state }, _, { isPublic }) {
    state.isPublic = isPublic;
    if (!isPublic && state.phase === 'lobby') state.readyBy = 0;
  },
  start({ roster, rounds }, host) {
    if (!roster.people.some((member) => isPlayer(member) && member.link)) throw new Refusal('Everyone is watching.');
    if (rounds.isBetweenRounds) rounds.readyCheck.pressStart(host, host.heardAt);
  },
  toLobby({ state, roster, rounds }) {
    // Or a host who is losing could call the match off.
    if (state.isPublic && !rounds.isBetweenRounds && roster.people.filter(isPlayer).length > 1) {
      throw new Refusal('In a listed party, a round is played to its end.');
    }
    rounds.toLobby();
  },
};
