// Decides when the next round starts. Nobody can hold it up for ever.
import { findMember, isPlayer, peopleOf } from './member.ts';
import { selectedMode } from './programme.ts';
import type { Member, Party } from './state.ts';

/** How long a round waits for those who are not ready. */
export const WAIT_MS = {
  /** Once the host, or most of the party, wants to go. */
  called: 10_000,
  /** Between the rounds of a series or a Cup. */
  contest: 15_000,
  /** The same, when someone has the next round to pick. */
  picking: 25_000,
  /** Strangers cannot nudge an idle host, so a listed party moves on by itself. */
  listed: 30_000,
  /** A party that quick play has just made, in case someone else is looking for one too. */
  quick: 2000,
} as const;

/** It can only bring the start nearer. */
export function startWithin(party: Party, waitMs: number): void {
  party.readyBy = Math.min(party.readyBy || Number.POSITIVE_INFINITY, party.services.now() + waitMs);
}

/** The host's first press calls the check, and the second cuts it short. */
export function pressStart(party: Party, host: Member): void {
  startWithin(party, host.isReady && party.readyBy ? 0 : WAIT_MS.called);
  host.isReady = true;
}

/** An empty vote is for more of the same. */
export function answer(member: Member, isReady: boolean, vote: string): void {
  if (isPlayer(member)) Object.assign(member, { isReady, vote });
}

export function resetReadyCheck(party: Party): void {
  party.readyBy = 0;
  for (const member of peopleOf(party)) Object.assign(member, { isReady: false, vote: '' });
}

/** The people who are here and could play the next round. On a daily's results they may still vote for another game. */
export function eligiblePeople(party: Party): Member[] {
  return peopleOf(party).filter((member) => isPlayer(member) && member.link && (!member.hasSpentTry || party.outcome));
}

/** Being dealt a daily spends its one try, so nobody is dealt one without having said Ready. */
export function needsConsent(party: Party): boolean {
  return selectedMode(party.programme).daily === 'oneTry';
}

/** Moves the check on, and answers whether the round starts now. */
export function runReadyCheck(party: Party, now: number): boolean {
  const present = eligiblePeople(party);
  const ready = present.filter(({ isReady }) => isReady).length;
  const isWanted = findMember(party, party.hostId)?.isReady || ready * 2 > present.length;
  if (party.outcome && isWanted) startWithin(party, WAIT_MS.called);
  if (party.isPublic) startWithin(party, WAIT_MS.listed);

  const isDue =
    party.readyBy > 0 && (now >= party.readyBy || present.every(({ isReady, isAway }) => isReady || isAway));
  const isUnwanted = present.length === 0 || (isDue && ready === 0 && needsConsent(party));
  if (isUnwanted) party.readyBy = 0;
  return isDue && !isUnwanted;
}

/** The game with the most votes, or nothing for more of the same. The host's vote breaks a tie. */
export function votedGame(party: Party): string {
  const counts = new Map<string, number>();
  for (const { id, vote } of peopleOf(party).filter(({ isReady }) => isReady)) {
    counts.set(vote, (counts.get(vote) ?? 0) + (id === party.hostId ? 1.5 : 1));
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? '';
}
