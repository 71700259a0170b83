import { rating as newRating, ordinal, type Rating, rate } from 'openskill';
import type { Tx } from './database.ts';
import { daysAgo } from './periods.ts';
import type { MatchRecord } from './store.ts';

/** How often in 24 hours two players' meetings count, so that a willing friend is no ladder to climb. */
const MEETINGS_A_DAY = { private: 1, public: 5 } as const;

/** Shown ratings start at 1000, and rise as the estimate of skill rises or grows surer. */
const SHOWN = { target: 1000, alpha: 25 } as const;

type Seat = MatchRecord['seats'][number];

/** Leaving a match that is already won costs nothing. Anyone else who quits is behind all who stayed. */
function quittersOf({ seats, finished }: MatchRecord): Seat[] {
  const winners = seats.filter(({ place }) => place === 1);
  const winner = finished && winners.length === 1 ? winners[0] : undefined;
  return seats.filter((seat) => seat.hasQuit && seat !== winner);
}

async function countMeetings(tx: Tx, { replay, seats, endedAt }: MatchRecord) {
  const matches = await tx.match.findMany({
    where: {
      game: replay.setup.game,
      endedAt: { gt: daysAgo(1, endedAt) },
      seats: { some: { playerId: { in: seats.map(({ playerId }) => playerId) }, rating: { not: null } } },
    },
    select: { seats: { where: { rating: { not: null } }, select: { playerId: true } } },
  });
  const tables = matches.map((match) => new Set(match.seats.map(({ playerId }) => playerId)));
  return (one: Seat, other: Seat) => tables.filter((ids) => ids.has(one.playerId) && ids.has(other.playerId)).length;
}

/** Rates each person against those of the others whom they have not met too often. Bots have no seats here. */
export async function rateMatch(tx: Tx, match: MatchRecord): Promise<void> {
  const { game } = match.replay.setup;
  const doubted = match.runs.flatMap(({ playerIds, doubt }) => (doubt ? playerIds : []));
  const seats = match.seats.filter(({ playerId }) => !doubted.includes(playerId));
  if (seats.length < 2) return;
  const stored = await tx.rating.findMany({ where: { game, playerId: { in: seats.map(({ playerId }) => playerId) } } });
  const before = (seat: Seat): Rating => newRating(stored.find(({ playerId }) => playerId === seat.playerId));
  const meetings = await countMeetings(tx, match);
  const quitters = quittersOf(match);
  const placeOf = (seat: Seat) => (quitters.includes(seat) ? Number.MAX_SAFE_INTEGER : seat.place);
  const allowed = MEETINGS_A_DAY[match.isPublic ? 'public' : 'private'];

  for (const seat of seats) {
    const { playerId } = seat;
    const rivals = seats.filter((other) => other.playerId !== playerId && meetings(seat, other) < allowed);
    if (rivals.length === 0) continue;
    const field = [seat, ...rivals];
    const rated = rate(
      field.map((each) => [before(each)]),
      { rank: field.map(placeOf) },
    )[0]?.[0] as Rating;
    // A loss can raise a rating by making it surer. It must not for someone who walked out.
    const { mu, sigma } = quitters.includes(seat)
      ? { ...before(seat), mu: Math.min(rated.mu, before(seat).mu) }
      : rated;
    const rating = Math.round(ordinal({ mu, sigma }, SHOWN));
    await tx.rating.upsert({
      where: { playerId_game: { playerId, game } },
      create: { playerId, game, mu, sigma, rating, matches: 1 },
      update: { mu, sigma, rating, matches: { increment: 1 } },
    });
    await tx.seat.updateMany({ where: { matchId: match.id, playerId }, data: { rating } });
  }
}
