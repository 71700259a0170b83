import type { RatingChange } from '#shared/protocol/ratings.ts';
import type { Tx } from '../database/database.ts';
import type { Bout } from './bouts.ts';

function whyUnchanged(bout: Bout | null, people: number, struckSeats: number[]): string {
  if (people < 2) return 'People are rated only against people.';
  if (!bout) return 'You have already been rated against these players today.';
  return struckSeats.includes(bout.seat) ? 'Your run waits for an admin.' : "Your rivals' runs wait for an admin.";
}

/** What a stored match of a rated mode did to the rating of each person in it. */
export async function ratingChangesOf(tx: Tx, id: string): Promise<RatingChange[]> {
  const { seats, struckSeats } = await tx.match.findUniqueOrThrow({
    where: { id },
    select: { struckSeats: true, seats: { orderBy: { seat: 'asc' } } },
  });
  return seats.map(({ playerId, rating: after, ...seat }) => {
    const bout = seat.bout as Bout | null;
    if (after === null) return { playerId, unchangedBecause: whyUnchanged(bout, seats.length, struckSeats) };
    return { playerId, before: bout?.ratingBefore ?? after, after };
  });
}
