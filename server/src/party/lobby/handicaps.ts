// Each player's handicap in the next round: the host's pick, or what the party's past rounds say would even it up.
import { evenUp, type PastRound, showingOf } from '#shared/engine/evening-up.ts';
import type { Selection } from '#shared/engine/game.ts';
import type { MatchOutcome } from '#shared/protocol/news.ts';
import { type Handicaps, rekeyHandicaps } from '../../store/parties.ts';
import { presentPlayers } from './line-up.ts';
import { findMember, isBot } from './member.ts';
import { selectedMode } from './programme.ts';
import type { Member, Party } from './state.ts';

export const NO_HANDICAPS: Handicaps = { isAutomatic: false, picked: {}, past: {} };

/** Of each mode. Enough that someone who missed an evening is still known. */
const ROUNDS_KEPT = 24;
/** A round was lopsided if evening it up would give somebody this much. */
const LOPSIDED_HANDICAP = 35;

const courseOf = ({ game, mode }: Selection) => `${game} ${mode}`;
/** A party that is opened again numbers its bots afresh, so a bot is known by its strength too. */
const keyOf = (member: Member) => (isBot(member) ? `${member.id} ${member.bot}` : member.id);

/** Those who have a seat of their own, where the mode has handicaps. */
function candidatesOf(party: Party): Member[] {
  const { handicap, isOneSeatPerScreen } = selectedMode(party.programme);
  return handicap ? presentPlayers(party).filter(({ sharesWith }) => !sharesWith || !isOneSeatPerScreen) : [];
}

function evenedUp(party: Party, players: readonly Member[], rounds: readonly PastRound[] = []): number[] {
  const kind = selectedMode(party.programme).handicap;
  return kind ? evenUp(kind, players.map(keyOf), rounds) : [];
}

/** By the id that a round knows each player by. Those with none are left out. */
export function handicapsOf(party: Party): Map<string, number> {
  const { isAutomatic, picked, past } = party.handicaps;
  const course = courseOf(party.programme.selection);
  if (!isAutomatic && !picked[course]) return new Map();
  const players = candidatesOf(party);
  const automatic = isAutomatic ? evenedUp(party, players, past[course]) : [];
  const all = players.map(
    (member, index) => [member.entrantId, picked[course]?.[keyOf(member)] ?? automatic[index] ?? 0] as const,
  );
  return new Map(all.filter(([, handicap]) => handicap > 0));
}

/** Whether the round whose results are on show had no handicaps, and needed them. */
export function wasLopsided(party: Party): boolean {
  const { outcome, handicaps, programme } = party;
  if (!outcome || handicaps.isAutomatic || selectedMode(programme).isCooperative) return false;
  if (outcome.matches.some(({ rows }) => rows.some(({ handicap }) => handicap))) return false;
  const last = handicaps.past[courseOf(outcome.selection)]?.slice(-1);
  return Math.max(0, ...evenedUp(party, candidatesOf(party), last)) >= LOPSIDED_HANDICAP;
}

/** Either way it forgets the host's own picks, so that one press is always enough. */
export function setAutomatic(party: Party, isAutomatic: boolean): void {
  party.handicaps = { ...party.handicaps, isAutomatic, picked: {} };
}

export function pickHandicap(party: Party, member: Member, handicap: number): void {
  const { picked } = party.handicaps;
  const course = courseOf(party.programme.selection);
  const kept = party.members
    .map(keyOf)
    .flatMap((key) => (picked[course]?.[key] === undefined ? [] : [[key, picked[course][key]]]));
  const picks = { ...Object.fromEntries(kept), [keyOf(member)]: handicap };
  party.handicaps = { ...party.handicaps, picked: { ...picked, [course]: picks } };
}

/** Every round is remembered, so that "Even it up" has something to go on from the moment that it is pressed. */
export function rememberRound(party: Party, selection: Selection, matches: readonly MatchOutcome[]): void {
  if (!selectedMode(party.programme).handicap) return;
  const course = courseOf(selection);
  const rounds = matches
    .map(({ rows }) =>
      rows.flatMap((row) => {
        const member = findMember(party, row.memberId);
        return member ? [[keyOf(member), showingOf(row, row.handicap)] as const] : [];
      }),
    )
    .filter((showings) => showings.length > 1)
    .map((showings) => Object.fromEntries(showings));
  if (rounds.length === 0) return;
  const { past } = party.handicaps;
  party.handicaps = {
    ...party.handicaps,
    past: { ...past, [course]: [...(past[course] ?? []), ...rounds].slice(-ROUNDS_KEPT) },
  };
}

/** A guest who has signed in to an account keeps their form. */
export function withPlayerRenamed(handicaps: Handicaps, formerIds: readonly string[], id: string): Handicaps {
  if (formerIds.length === 0) return handicaps;
  return rekeyHandicaps(handicaps, (key) => (formerIds.includes(key) ? id : key));
}
