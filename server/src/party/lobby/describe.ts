// How a party looks from outside: to its members, and to strangers who browse the listed ones.

import { eventsOf } from '#shared/engine/cup.ts';
import { whyUnrankedWith } from '#shared/engine/run-ranking.ts';
import { findById } from '#shared/engine/selection.ts';
import { type CustomLevel, workshopOf } from '#shared/engine/workshop.ts';
import { MAX_PLAYERS } from '#shared/protocol/limits.ts';
import type { OpenParty } from '#shared/protocol/parties-api.ts';
import { HANDICAPPED } from '#shared/protocol/party-link.ts';
import type { Lobby, LobbyMember } from '#shared/protocol/party-state.ts';
import { hasHandicappedEntrant } from '../play/contract.ts';
import { cupEventsOf, pickerOf } from './cup.ts';
import { handicapsOf, wasLopsided } from './handicaps.ts';
import { cupOnShow, wearsCrown } from './history.ts';
import { type LineUp, lineUpOf } from './line-up.ts';
import { findMember, screenOf } from './member.ts';
import { selectedGame, selectedMode } from './programme.ts';
import { humanPlayerCount } from './roster.ts';
import { whyRoundIsBinding } from './rotation.ts';
import { activeRun, knownCarry } from './run.ts';
import { isBetweenRounds, type Member, type Party, phaseOf } from './state.ts';

export interface Listing extends OpenParty {
  /** Someone who came now would play at once, or in a round that is about to start. */
  hasSeatNow: boolean;
}

/** Lower is more inviting: a seat to be had at once, then a round yet to start, and then the most people. */
export function rankOf({ hasSeatNow, isPlaying, players }: Listing): number {
  return (hasSeatNow ? 0 : 4 * MAX_PLAYERS) + (isPlaying ? 2 * MAX_PLAYERS : 0) - players;
}

export function compareListings(a: Listing, b: Listing): number {
  return rankOf(a) - rankOf(b);
}

export function describeLobby(party: Party): Lobby {
  const { code, hostId, isLocked, isPublic, readyBy, members, programme } = party;
  const { selection, cup, games, customLevels } = programme;
  const ticked = cupEventsOf(programme);
  const lineUp = lineUpOf(party);
  const handicaps = handicapsOf(party);
  return {
    ...selection,
    code,
    name: party.name ?? '',
    historyVersion: party.history.version,
    cupId: cupOnShow(party),
    hostId,
    isLocked,
    isPublic,
    readyBy,
    cupRounds: cup.rounds,
    cupEvents: Object.fromEntries(games.flatMap(eventsOf).map((event) => [event, ticked.includes(event)])),
    isLastPicking: cup.isLastPicking,
    pickerId: pickerOf(party)?.id ?? '',
    teamCount: lineUp.teams.length,
    leastTeams: lineUp.least,
    mostTeams: lineUp.most,
    isEvenedUp: party.handicaps.isAutomatic,
    wasLopsided: wasLopsided(party),
    phase: phaseOf(party),
    bindingBecause: whyRoundIsBinding(party) ?? '',
    runId: activeRun(programme)?.id ?? '',
    unplayableBecause: selectedMode(programme).whyUnplayable?.(selection) ?? '',
    unrankedBecause: isHandicapped(party, handicaps)
      ? HANDICAPPED
      : (whyUnrankedWith(selectedGame(programme), selection, knownCarry(programme)) ?? ''),
    members: Object.fromEntries(
      members.map((member) => [member.id, describeMember(party, member, lineUp, handicaps.get(member.entrantId))]),
    ),
    customLevels: Object.fromEntries(customLevels.map((custom) => [custom.id, describeLevel(party, custom)])),
  };
}

/** Null unless strangers are welcome and there is someone to play with, or someone on their way. */
export function describeListing(party: Party): Listing | null {
  const { code, isPublic, isLocked, round, programme } = party;
  const host = findMember(party, party.hostId);
  const isAwaitingFounder = party.isQuickPlay && party.botsAdded === 0;
  if (!isPublic || isLocked || !(host?.link || isAwaitingFounder)) return null;
  const { game, mode } = programme.selection;
  const players = humanPlayerCount(party);
  const isPlaying = !isBetweenRounds(party);
  const hasSeatNow = players < MAX_PLAYERS && (!isPlaying || round?.hasSeatToSpare === true);
  return { code, game, mode, hostName: host?.name ?? party.founderName, players, isPlaying, hasSeatNow };
}

/** A round that is on goes by how it was dealt. */
function isHandicapped({ round }: Party, next: ReadonlyMap<string, number>): boolean {
  return round ? hasHandicappedEntrant(round.plan) : next.size > 0;
}

function describeMember(party: Party, member: Member, { teams }: LineUp, handicap = 0): LobbyMember {
  const { id, name, outfit, role, badge, bot, slot, vote, hasSpentTry, isBigScreen, isBeingRemoved } = member;
  const { isAway, isReady, pingMs } = screenOf(member);
  const sharesWith = member.sharesWith?.id ?? '';
  const team = teams.findIndex((groups) => groups.some(({ members }) => members.includes(member)));
  const seat = { role, badge, bot, sharesWith, slot, team, handicap, isBigScreen, hasCrown: wearsCrown(party, member) };
  return { id, name, outfit, ...seat, isAway, isReady, vote, hasSpentTry, isBeingRemoved, pingMs };
}

function describeLevel({ services }: Party, { id, game, isPublished, level }: CustomLevel) {
  const workshop = workshopOf(findById(services.games, game, 'game'));
  const { name, width, height, maxPlayers, briefing = '' } = workshop.describe(level);
  return { id, game, name, width, height, maxPlayers, briefing, isPublished, modes: [...workshop.modes] };
}
