// A series or a Cup is a plan and the places of the rounds so far. All else is worked out from those.
import { placesOf } from '#shared/engine/places.ts';
import type { ResultRow, Tally } from '#shared/protocol/news.ts';
import type { Contest } from '../../store/parties.ts';
import type { Placing } from './placing.ts';
import type { Member } from './state.ts';

/** By place. Everyone who turns up scores, so that nobody is out of the running after one bad game. */
const CUP_POINTS = [10, 8, 6, 5, 4, 3, 2, 1];
/** Teammates share a place. The prize for the best of them is small, so that helping the team pays more. */
const CUP_POINTS_FOR_BEST = 1;

function wasBest({ plan, bests }: Contest, round: number, memberId: string): boolean {
  return plan.kind === 'cup' && bests?.[round]?.includes(memberId) === true;
}

function pointsFor(contest: Contest, round: number, memberId: string): number {
  const place = contest.rounds[round]?.[memberId];
  if (place === undefined) return 0;
  if (contest.plan.kind === 'series') return Number(place === 1);
  return (CUP_POINTS[place - 1] ?? 0) + (wasBest(contest, round, memberId) ? CUP_POINTS_FOR_BEST : 0);
}

function totalOf(contest: Contest, memberId: string): number {
  return contest.rounds.reduce((sum, _, round) => sum + pointsFor(contest, round, memberId), 0);
}

/** Null once the contest is decided. */
export function nextGameOf(contest: Contest): string | null {
  const { plan, rounds, entrants } = contest;
  if (plan.kind === 'cup') return plan.playlist[rounds.length] ?? null;
  return Object.keys(entrants).some((id) => totalOf(contest, id) >= plan.wins) ? null : plan.game;
}

export function withRound(contest: Contest, placings: ReadonlyMap<ResultRow, Placing>): Contest {
  const entrants = { ...contest.entrants };
  const round: Record<string, number> = {};
  const best: string[] = [];
  for (const [row, { place, isBest }] of placings) {
    for (const { memberId, name, badge, isBot } of [row, ...(row.partners ?? [])]) {
      entrants[memberId] = { name, badge, isBot };
      round[memberId] = place;
      if (isBest) best.push(memberId);
    }
  }
  const earlierBests = contest.rounds.map((_, index) => contest.bests?.[index] ?? []);
  return { ...contest, entrants, rounds: [...contest.rounds, round], bests: [...earlierBests, best] };
}

/** Credits the member, under their present name, with whatever was earned under any of `ids`. */
export function withMemberRenamed(contest: Contest, ids: readonly string[], { id, name }: Member): Contest {
  const known = ids.map((each) => contest.entrants[each]).find(Boolean);
  if (!known) return contest;
  const todays = (key: string) => (ids.includes(key) ? id : key);
  const rekeyed = <Value>(byId: Record<string, Value>) =>
    Object.fromEntries(Object.entries(byId).map(([key, value]) => [todays(key), value]));
  const entrants = { ...rekeyed(contest.entrants), [id]: { ...known, name } };
  const bests = (contest.bests ?? []).map((best) => best.map(todays));
  return { ...contest, entrants, rounds: contest.rounds.map(rekeyed), bests };
}

export function tallyOf(contest: Contest): Tally {
  const { plan, rounds, entrants } = contest;
  const rows = Object.entries(entrants)
    .map(([memberId, entrant]) => ({
      ...entrant,
      memberId,
      points: totalOf(contest, memberId),
      gained: pointsFor(contest, rounds.length - 1, memberId),
      wasBest: wasBest(contest, rounds.length - 1, memberId),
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
