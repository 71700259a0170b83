// The ways into a party: all that its room calls. None of them knows a socket or a timer.
import { Refusal } from '#shared/engine/refusal.ts';
import type { CustomLevel } from '#shared/engine/workshop.ts';
import { type Command, isForHost, isForRound, type Wishes } from '#shared/protocol/commands.ts';
import type { OfferReceipt } from '#shared/protocol/levels.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import type { Crown } from '../../store/history/crown.ts';
import type { PartyRecord } from '../../store/parties.ts';
import { KICKED, refusalFor, whyNoBigScreen } from './admission.ts';
import { tallyOf } from './contest.ts';
import { NO_CUP } from './cup.ts';
import { addCustomLevel } from './custom-levels.ts';
import { checkDailyTries } from './daily-tries.ts';
import { NO_HANDICAPS } from './handicaps.ts';
import { createHistory, flushHistory, tendHistory } from './history.ts';
import { HOST_COMMANDS } from './host-commands.ts';
import { recognise } from './identity.ts';
import { presentPlayers } from './line-up.ts';
import { findMember, isBot, peopleOf, screenOf, tellAll } from './member.ts';
import { MEMBER_COMMANDS } from './member-commands.ts';
import { chooseCustomLevel, createProgramme, fitLevel, selectedMode } from './programme.ts';
import { runReadyCheck, startWithin, WAIT_MS } from './ready-check.ts';
import { resumeContest, storeChanges } from './record.ts';
import { addBot, addPerson, sendAway, setRole, tendRoster } from './roster.ts';
import { failRound, returnToLobby, startNextRound, stopRound, takeAttendance, whyRoundIsBinding } from './rotation.ts';
import {
  type Identity,
  isBetweenRounds,
  type Member,
  type MemberLink,
  type Party,
  type PartyServices,
} from './state.ts';

/** An empty room waits this long for its first visitor. The link lasts far longer, and opens a new room. */
const EMPTY_ROOM_KEPT_MS = 20_000;
const QUICK_PLAY_BOTS = { rivals: [1, 2, 1], teammates: [2] } as const;
const HANDLERS = { ...MEMBER_COMMANDS, ...HOST_COMMANDS };

/** How a party's room starts out. */
export interface Opening {
  record: PartyRecord;
  crown?: Crown | null;
  wishes?: Wishes;
  /** A level that is not built in, for the wishes to name. */
  custom?: CustomLevel;
  cupLaps?: number;
  /** The name of the player whom quick play made it for. Such a party is listed, gets bots, and starts by itself. */
  quickPlayFor?: string;
}

export function createParty(opening: Opening, services: PartyServices): Party {
  const { record, wishes = { game: record.game }, custom, cupLaps = 0, quickPlayFor } = opening;
  const { code, hostId, isLocked, kicked, regulars } = record;
  const cup = { ...NO_CUP, rounds: cupLaps * services.games.length };
  const party: Party = {
    services,
    code,
    hostId,
    isLocked,
    kicked,
    regulars,
    record,
    openedAt: services.now(),
    isQuickPlay: quickPlayFor !== undefined,
    isPublic: quickPlayFor !== undefined,
    founderName: quickPlayFor ?? '',
    members: [],
    botsAdded: 0,
    chat: [],
    programme: { ...createProgramme(services.games, wishes, custom ? [custom] : []), cup },
    handicaps: record.handicaps ?? NO_HANDICAPS,
    name: record.name ?? null,
    history: createHistory(opening.crown ?? null),
    readyBy: 0,
    round: null,
    outcome: null,
    writing: Promise.resolve(),
  };
  if (record.contest) resumeContest(party, record.contest);
  return party;
}

/** How a player would like to come in. */
export interface Arrival {
  favouriteBadge?: number;
  isBigScreen?: boolean;
}

/** Null if they were turned away. A second link for one player takes over from the first. */
export function connect(party: Party, player: Identity, link: MemberLink, arrival: Arrival = {}): Member | null {
  const { favouriteBadge = -1, isBigScreen = false } = arrival;
  const refusal = refusalFor(party, player) ?? (isBigScreen ? whyNoBigScreen(party, player) : null);
  if (refusal) {
    link.dismiss(Dismissal.Refused, refusal);
    return null;
  }
  const isFirstHere = peopleOf(party).length === 0;
  const isKnown = [player.id, ...player.formerIds].some((id) => findMember(party, id));
  if (!isKnown) addPerson(party, player.id, favouriteBadge, isBigScreen ? 'watcher' : 'waiting');
  recognise(party, player);
  const member = findMember(party, player.id) as Member;
  member.link?.dismiss(Dismissal.Replaced, 'You have opened this party in another tab.');
  Object.assign(member, { link, heardAt: link.heardAt, isAway: false, isBigScreen, told: {} });
  if (isBigScreen) setRole(party, member, 'watcher');
  link.tell({ type: 'chat', messages: party.chat, isHistory: true });
  if (party.isQuickPlay && party.isPublic && isFirstHere) startQuickly(party);
  takeAttendance(party);
  return member;
}

export function disconnect(party: Party, member: Member, link: MemberLink): void {
  if (member.link !== link) return;
  Object.assign(member, { link: null, heardAt: link.heardAt, isAway: true, isReady: false, vote: '' });
  takeAttendance(party);
}

export async function obey(party: Party, member: Member, command: Command): Promise<void> {
  if (isForRound(command)) {
    if (party.round) party.round.obey(member.id, command);
    else if (command.type === 'fetchReplay') member.link?.tell({ type: 'replay', file: null });
    return;
  }
  try {
    if (isForHost(command) && member.id !== party.hostId) throw new Refusal('Only the host can do that.');
    const handle = HANDLERS[command.type] as (party: Party, sender: Member, command: Command) => unknown;
    const handling = handle(party, member, command);
    carryOutKicks(party);
    takeAttendance(party);
    await handling;
  } catch (error) {
    if (error instanceof Refusal) member.link?.tell({ type: 'notice', text: error.message });
    else failRound(party, error);
  }
}

/** Null if this player cannot bring a level here. In a listed party only the host can. */
export function standingOf(party: Party, player: Identity): { isHost: boolean; isPresent: boolean } | null {
  const isHost = player.id === party.hostId;
  if (refusalFor(party, player) || (party.isPublic && !isHost)) return null;
  return { isHost, isPresent: Boolean(findMember(party, player.id)?.link) };
}

/** The host's level is played next, unless a round or a contest is on. Null if this player cannot bring one here. */
export function offerLevel(
  party: Party,
  player: Identity,
  custom: CustomLevel,
): Pick<OfferReceipt, 'isPicked' | 'isPresent'> | null {
  const standing = standingOf(party, player);
  if (!standing) return null;
  addCustomLevel(party.programme, custom);
  const isPicked = standing.isHost && isBetweenRounds(party) && !party.programme.contest;
  if (isPicked) {
    returnToLobby(party);
    chooseCustomLevel(party.programme, custom);
  } else {
    tellAll(party, { type: 'notice', text: `${player.name} has brought a level. The host can pick it in the lobby.` });
  }
  return { isPicked, isPresent: standing.isPresent };
}

/** Does whatever is due in the lobby. Call it a few times a second, and after anything that may have changed it. */
export function tend(party: Party): void {
  const now = party.services.now();
  try {
    tendRoster(party, now);
    carryOutKicks(party);
    checkDailyTries(party, now);
    if (!party.round) fitLevel(party.programme, presentPlayers(party).length);
    if (isBetweenRounds(party) && runReadyCheck(party, now)) startNextRound(party);
    takeAttendance(party);
  } catch (error) {
    failRound(party, error);
  }
  for (const member of party.members) bringUpToDate(party, member);
  storeChanges(party);
  tendHistory(party, now);
}

export function isDeserted(party: Party): boolean {
  return party.services.now() - party.openedAt > EMPTY_ROOM_KEPT_MS && peopleOf(party).length === 0;
}

/** Sends everyone away, and settles once every result is safe. */
export async function closeParty(party: Party, dismissal: Dismissal, reason: string): Promise<void> {
  storeChanges(party);
  flushHistory(party);
  stopRound(party);
  for (const { link } of party.members) link?.dismiss(dismissal, reason);
  await party.writing;
}

/** A rival stays to the end of a binding round, or removing the leader would be a way to win. */
function carryOutKicks(party: Party): void {
  for (const member of party.members.filter(({ isBeingRemoved }) => isBeingRemoved)) {
    const isRival =
      !selectedMode(party.programme).isCooperative && party.round?.stillPlaying.includes(screenOf(member).id);
    if (!isRival || !whyRoundIsBinding(party)) sendAway(party, member, Dismissal.Refused, KICKED);
  }
}

function bringUpToDate({ outcome, programme: { contest } }: Party, { link, told }: Member): void {
  if (!link) return;
  if (outcome && told.outcome !== outcome) link.tell({ type: 'outcome', outcome });
  if (told.contest !== contest) link.tell({ type: 'standings', tally: contest && tallyOf(contest) });
  Object.assign(told, { outcome, contest });
}

function startQuickly(party: Party): void {
  const bots = QUICK_PLAY_BOTS[selectedMode(party.programme).isCooperative ? 'teammates' : 'rivals'];
  for (const strength of bots.slice(party.members.filter(isBot).length)) addBot(party, strength);
  startWithin(party, WAIT_MS.quick);
}
