import { Refusal } from '#shared/engine/refusal.ts';
import type { HostCommand } from '#shared/protocol/commands.ts';
import { bar, lock } from './admission.ts';
import { setListed } from './listing.ts';
import { findMember, isBot, isPlayer, peopleOf } from './member.ts';
import { choose, continueFrom, requireNoContest, selectedGame } from './programme.ts';
import { needsConsent, pressStart, resetReadyCheck } from './ready-check.ts';
import { addBot } from './roster.ts';
import { requireTryLeft, returnToLobby, whyRoundIsBinding } from './rotation.ts';
import { type CommandTable, isBetweenRounds, type Member, type Party } from './state.ts';

function requireLobby({ round }: Party): void {
  if (round) throw new Refusal('That can only be changed in the lobby.');
}

function otherMember(party: Party, id: string): Member {
  const member = findMember(party, id);
  if (!member || id === party.hostId) throw new Refusal('Pick someone else who is in the party.');
  return member;
}

export const HOST_COMMANDS: CommandTable<HostCommand> = {
  select(party, _, { wishes }) {
    requireLobby(party);
    choose(party.programme, wishes);
    // Whoever was ready for something else has not agreed to spend a daily try.
    if (needsConsent(party)) resetReadyCheck(party);
  },
  async continue(party, host) {
    const { programme, services } = party;
    const { selection } = programme;
    const checkpoint = (await services.store.progress.find(host.id, selectedGame(programme))).checkpoints[
      selection.mode
    ];
    if (!checkpoint) throw new Refusal('You have no run of this mode to continue.');
    requireLobby(party);
    if (programme.selection === selection) continueFrom(programme, checkpoint);
  },
  cup(party, _, { laps }) {
    requireLobby(party);
    requireNoContest(party.programme);
    party.programme.cupLaps = laps;
  },
  endContest(party) {
    requireLobby(party);
    Object.assign(party.programme, { contest: null, cupLaps: 0 });
  },
  addBot: (party, _, { strength }) => addBot(party, strength),
  kick(party, _, { memberId }) {
    const member = otherMember(party, memberId);
    if (!isBot(member)) bar(party, member.id);
    member.isBeingRemoved = true;
  },
  handOver(party, _, { memberId }) {
    const { link, isBeingRemoved } = otherMember(party, memberId);
    if (!link || isBeingRemoved) throw new Refusal('Only someone who is connected can be host.');
    party.hostId = memberId;
  },
  lock: (party, _, { isLocked }) => lock(party, isLocked),
  list: (party, _, { isPublic }) => setListed(party, isPublic),
  start(party, host) {
    if (!peopleOf(party).some((member) => isPlayer(member) && member.link)) throw new Refusal('Everyone is watching.');
    if (!isBetweenRounds(party)) return;
    requireTryLeft(party);
    pressStart(party, host);
  },
  toLobby(party) {
    const bindingBecause = whyRoundIsBinding(party);
    if (bindingBecause) throw new Refusal(bindingBecause);
    returnToLobby(party);
  },
};
