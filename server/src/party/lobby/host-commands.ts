import { Refusal } from '#shared/engine/refusal.ts';
import type { HostCommand, Wishes } from '#shared/protocol/commands.ts';
import { bar, lock } from './admission.ts';
import { tickEvent } from './cup.ts';
import { pickHandicap, setAutomatic } from './handicaps.ts';
import { nameParty } from './history.ts';
import { setListed } from './listing.ts';
import { findMember, isPlayer, peopleOf } from './member.ts';
import { choose, continueRun, leaveCup, requireNoContest, selectedGame, selectedMode } from './programme.ts';
import { needsConsent, pressStart, resetReadyCheck } from './ready-check.ts';
import { addBot } from './roster.ts';
import { requireTryLeft, returnToLobby, whyRoundIsBinding } from './rotation.ts';
import { type CommandTable, isBetweenRounds, type Member, type Party } from './state.ts';
import { mixTeams, moveToTeam, setTeamCount } from './team-picking.ts';

function requireLobby({ round }: Party): void {
  if (round) throw new Refusal('That can only be changed in the lobby.');
}

function otherMember(party: Party, id: string): Member {
  const member = findMember(party, id);
  if (!member || id === party.hostId) throw new Refusal('Pick someone else who is in the party.');
  return member;
}

function pick(party: Party, wishes: Wishes): void {
  requireLobby(party);
  choose(party.programme, wishes);
  // Whoever was ready for something else has not agreed to spend a daily try.
  if (needsConsent(party)) resetReadyCheck(party);
}

function start(party: Party, host: Member): void {
  if (!peopleOf(party).some((member) => isPlayer(member) && member.link)) throw new Refusal('Everyone is watching.');
  if (!isBetweenRounds(party)) return;
  requireTryLeft(party);
  const problem = selectedMode(party.programme).whyUnplayable?.(party.programme.selection);
  if (problem) throw new Refusal(problem);
  pressStart(party, host);
}

export const HOST_COMMANDS: CommandTable<HostCommand> = {
  select: (party, _, { wishes }) => pick(party, wishes),
  adjust(party, _, { levelId, options }) {
    const { selection } = party.programme;
    pick(party, { ...selection, levelId: levelId ?? selection.levelId, options: { ...selection.options, ...options } });
  },
  async continue(party, host, { runId, startsAtOnce }) {
    const { programme, services } = party;
    const { game, mode } = programme.selection;
    const { runs } = await services.store.progress.find(host.id, selectedGame(programme));
    const checkpoint = runs.find((run) => (runId === undefined ? run.mode === mode : run.id === runId));
    if (!checkpoint) throw new Refusal('You have no such run to continue.');
    requireLobby(party);
    requireNoContest(programme);
    if (programme.selection.game !== game) return;
    const { id, levelId, options, carry } = checkpoint;
    continueRun(programme, { id, mode: checkpoint.mode, levelId, options, carries: { [host.id]: carry } });
    leaveCup(programme);
    if (startsAtOnce) start(party, host);
  },
  cup(party, _, { rounds, isLastPicking }) {
    requireLobby(party);
    requireNoContest(party.programme);
    const { cup } = party.programme;
    party.programme.cup = { ...cup, rounds: rounds ?? cup.rounds, isLastPicking: isLastPicking ?? cup.isLastPicking };
  },
  tickEvent(party, _, { event, isTicked }) {
    requireLobby(party);
    requireNoContest(party.programme);
    tickEvent(party.programme, event, isTicked);
  },
  endContest(party) {
    requireLobby(party);
    party.programme.contest = null;
    leaveCup(party.programme);
  },
  teams(party, _, { count }) {
    requireLobby(party);
    setTeamCount(party, count);
  },
  moveToTeam(party, _, { memberId, team }) {
    requireLobby(party);
    moveToTeam(party, memberId, team);
  },
  async mixTeams(party, _, { by }) {
    requireLobby(party);
    await mixTeams(party, by);
  },
  evenUp: (party, _, { isOn }) => setAutomatic(party, isOn),
  handicap(party, _, { memberId, handicap }) {
    requireLobby(party);
    const member = findMember(party, memberId);
    if (!member) throw new Refusal('Pick someone who is in the party.');
    pickHandicap(party, member, handicap);
  },
  addBot: (party, _, { strength }) => addBot(party, strength),
  kick(party, _, { memberId }) {
    const member = otherMember(party, memberId);
    if (peopleOf(party).includes(member)) bar(party, member.id);
    member.isBeingRemoved = true;
  },
  handOver(party, _, { memberId }) {
    const { link, isBeingRemoved, isBigScreen } = otherMember(party, memberId);
    if (isBigScreen) throw new Refusal('A big screen cannot be host.');
    if (!link || isBeingRemoved) throw new Refusal('Only someone who is connected can be host.');
    party.hostId = memberId;
  },
  name: (party, _, { name }) => nameParty(party, name),
  lock: (party, _, { isLocked }) => lock(party, isLocked),
  list: (party, _, { isPublic }) => setListed(party, isPublic),
  start,
  toLobby(party) {
    const bindingBecause = whyRoundIsBinding(party);
    if (bindingBecause) throw new Refusal(bindingBecause);
    returnToLobby(party);
  },
};
