// Who may come into a party.
import { MAX_WATCHERS } from '#shared/protocol/limits.ts';
import { findMember, peopleOf, watchersOf } from './member.ts';
import { isFull } from './roster.ts';
import type { Identity, Party } from './state.ts';

export const KICKED = 'The host has removed you from this party.';
export const LOCKED = 'The host has locked this party.';

/** The oldest kick is forgotten first. */
const MOST_KICKS = 200;

/** Why this player cannot come in, or null if they can. A visitor with no name yet is a stranger. */
export function refusalFor(party: Party, player: Identity | null): string | null {
  const ids = player ? [player.id, ...player.formerIds] : [];
  if (ids.some((id) => findMember(party, id))) return null;
  if (ids.some((id) => party.kicked.includes(id))) return KICKED;
  if (party.isLocked && !ids.some((id) => party.regulars.includes(id))) return LOCKED;
  return isFull(party) ? 'This party is full.' : null;
}

/** A big screen takes a watcher's place, even in a party that has seats to spare. */
export function whyNoBigScreen(party: Party, { id, formerIds }: Identity): string | null {
  const others = watchersOf(party).filter((member) => ![id, ...formerIds].includes(member.id));
  return others.length >= MAX_WATCHERS ? `A party has at most ${MAX_WATCHERS} watchers.` : null;
}

/** Those who are inside may still go out and come back. */
export function lock(party: Party, isLocked: boolean): void {
  party.isLocked = isLocked;
  party.regulars = isLocked ? peopleOf(party).map(({ id }) => id) : [];
}

export function bar(party: Party, playerId: string): void {
  party.kicked = [...party.kicked, playerId].slice(-MOST_KICKS);
}
