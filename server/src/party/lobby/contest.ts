// A series or a Cup is a plan and the places of the rounds so far. All else is worked out from those.
import { parseEvent } from '#shared/engine/cup.ts';
import { placesOf } from '#shared/engine/places.ts';
import type { Gain, ResultRow, Tally } from '#shared/protocol/news.ts';
import type { Contest } from '../../store/parties.ts';
import { type Placing, placesById } from './placing.ts';
import type { Member } from './state.ts';

/** By place. Everyone who turns up scores, so that nobody is out of the running after one bad game. */
const CUP_POINTS = [10, 8, 6, 5, 4, 3, 2, 1];
/** Teammates share a place. The prize for the best of them is small, so that helping the team pays more. */
const CUP_POINTS_FOR_BEST = 1;

function gainsOf({ plan, rounds, bests }: Contest, round: number, memberId: string): Gain[] {
  const place = rounds[round]?.[memberId];
  if (place === undefined) return [];
  if (plan.kind === 'series') return place === 1 ? [{ reason: 'place', points: 1 }] : [];
  const gains: Gain[] = [{ reason: 'place', points: CUP_POINTS[place - 1] ?? 0 }];
  if (bests?.[round]?.includes(memberId)) gains.push({ reason: 'best', points: CUP_POINTS_FOR_BEST });
  if (round === plan.playlist.length - 1) gains.push({ reason: 'final', points: sumOf(gains) });
  return gains;
}

function sumOf(gains: readonly Gain[]): number {
  return gains.reduce((sum, { points }) => sum + points, 0);
}

function totalOf(contest: Contest, memberId: string): number {
  return sumOf(contest.rounds.flatMap((_, round) => gainsOf(contest, round, memberId)));
}

/** Null once the contest is decided. A series names no mode, and is played in whichever is picked. */
export function nextRoundOf(contest: Contest): { game: string; mode?: string } | null {
  const { plan, rounds, entrants } = contest;
  if (plan.kind === 'series') {
    return Object.keys(entrants).some((id) => totalOf(contest, id) >= plan.wins) ? null : { game: plan.game };
  }
  const event = plan.playlist[rounds.length];
  return event === undefined ? null : parseEvent(event);
}

/** Swaps a Cup's next round for another event. */
export function withNextEvent(contest: Contest, event: string): Contest {
  const { plan, rounds } = contest;
  if (plan.kind !== 'cup' || plan.playlist[rounds.length] === event) return contest;
  return { ...contest, plan: { ...plan, playlist: plan.playlist.with(rounds.length, event) } };
}

export function withRound(contest: Contest, placings: ReadonlyMap<ResultRow, Placing>): Contest {
  const entrants = { ...contest.entrants };
  const best: string[] = [];
  for (const [row, { isBest }] of placings) {
    for (const { memberId, name, badge, isBot } of [row, ...(row.partners ?? [])]) {
      entrants[memberId] = { name, badge, isBot };
      if (isBest) best.push(memberId);
    }
  }
  const earlierBests = contest.rounds.map((_, index) => contest.bests?.[index] ?? []);
  return { ...contest, entrants, rounds: [...contest.rounds, placesById(placings)], bests: [...earlierBests, best] };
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
    .map(([memberId, entrant]) => {
      const gains = gainsOf(contest, rounds.length - 1, memberId);
      return { ...entrant, memberId, points: totalOf(contest, memberId), gained: sumOf(gains), gains };
    })
    .sort((a, b) => b.points - a.points || b.gained - a.gained);
  const next = nextRoundOf(contest);
  const places = placesOf(rows.map(({ points }) => points));
  return {
    kind: plan.kind,
    roundsPlayed: rounds.length,
    target: plan.kind === 'cup' ? plan.playlist.length : plan.wins,
    rows: rows.map((row, index) => ({ ...row, place: places[index] as number })),
    nextGame: next?.game ?? null,
    ...(next?.mode && { nextMode: next.mode }),
  };
}
