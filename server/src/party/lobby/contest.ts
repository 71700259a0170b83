// A series or a Cup is a plan and the places of the rounds so far. All else is worked out from those.
import { placesOf } from '#shared/engine/places.ts';
import type { ResultRow, Tally } from '#shared/protocol/news.ts';
import type { Contest } from '../../store/parties.ts';
import type { Member } from './state.ts';

/** By place. Everyone who turns up scores, so that nobody is out of the running after one bad game. */
const CUP_POINTS = [10, 8, 6, 5, 4, 3, 2, 1];

function pointsFor({ plan }: Contest, place: number | undefined): number {
  if (place === undefined) return 0;
  return plan.kind === 'cup' ? (CUP_POINTS[place - 1] ?? 0) : Number(place === 1);
}

function totalOf(contest: Contest, memberId: string): number {
  return contest.rounds.reduce((sum, places) => sum + pointsFor(contest, places[memberId]), 0);
}

/** Null once the contest is decided. */
export function nextGameOf(contest: Contest): string | null {
  const { plan, rounds, entrants } = contest;
  if (plan.kind === 'cup') return plan.playlist[rounds.length] ?? null;
  return Object.keys(entrants).some((id) => totalOf(contest, id) >= plan.wins) ? null : plan.game;
}

export function withRound(contest: Contest, places: ReadonlyMap<ResultRow, number>): Contest {
  const entrants = { ...contest.entrants };
  const round: Record<string, number> = {};
  for (const [{ memberId, name, badge, isBot }, place] of places) {
    entrants[memberId] = { name, badge, isBot };
    round[memberId] = place;
  }
  return { ...contest, entrants, rounds: [...contest.rounds, round] };
}

/** Credits the member, under their present name, with whatever was earned under any of `ids`. */
export function withMemberRenamed(contest: Contest, ids: readonly string[], { id, name }: Member): Contest {
  const known = ids.map((each) => contest.entrants[each]).find(Boolean);
  if (!known) return contest;
  const rekeyed = <Value>(byId: Record<string, Value>) =>
    Object.fromEntries(Object.entries(byId).map(([key, value]) => [ids.includes(key) ? id : key, value]));
  const entrants = { ...rekeyed(contest.entrants), [id]: { ...known, name } };
  return { ...contest, entrants, rounds: contest.rounds.map(rekeyed) };
}

export function tallyOf(contest: Contest): Tally {
  const { plan, rounds, entrants } = contest;
  const rows = Object.entries(entrants)
    .map(([memberId, entrant]) => ({
      ...entrant,
      memberId,
      points: totalOf(contest, memberId),
      gained: pointsFor(contest, rounds.at(-1)?.[memberId]),
    }))
    .sort((a, b) => b.points - a.points);
  const places = placesOf(rows.map(({ points }) => points));
  return {
    kind: plan.kind,
    roundsPlayed: rounds.length,
    target: plan.kind === 'cup' ? plan.playlist.length : plan.wins,
    rows: rows.map((row, index) => ({ ...row, place: places[index] as number })),
    nextGame: nextGameOf(contest),
  };
}
