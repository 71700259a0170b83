import type { RatingChange } from '#shared/protocol/news.ts';
import type { MatchRecord } from '../matches/match-record.ts';
import type { Bout } from './bouts.ts';

/** The people of a stored match, as the database's function `match_effects` gives them. */
export interface RatedSeats {
  struckSeats: number[];
  seats: { playerId: string; isUnlisted: boolean; bout: Bout | null; rating: number | null }[];
}

function whyUnchanged(bout: Bout | null, people: number, struckSeats: number[]): string {
  if (people < 2) return 'People are rated only against people.';
  if (!bout) return 'These players have met too often in the last 24 hours.';
  return struckSeats.includes(bout.seat) ? 'The run is held for an admin.' : "Every rival's run is held for an admin.";
}

/** What a stored match of a rated mode did to the rating of each person in it. */
export function ratingChangesOf({ seats, struckSeats }: RatedSeats, match: MatchRecord): RatingChange[] {
  const exempt = match.seats.filter(({ isLatecomer, isShared }) => isLatecomer || isShared);
  const starters = seats.length - exempt.length;
  const listed = seats.filter(({ isUnlisted }) => !isUnlisted);
  return listed.map(({ playerId, rating: after, bout }) => {
    const own = bout ? undefined : exempt.find((seat) => seat.playerId === playerId);
    if (own)
      return { playerId, unchangedBecause: own.isShared ? 'You shared a screen.' : 'You joined after the start.' };
    if (after === null) return { playerId, unchangedBecause: whyUnchanged(bout, starters, struckSeats) };
    return { playerId, before: bout?.ratingBefore ?? after, after };
  });
}
