import type { RatingChange } from '#shared/protocol/news.ts';
import type { Tx } from '../database/database.ts';
import type { Bout } from './bouts.ts';

function whyUnchanged(bout: Bout | null, people: number, struckSeats: number[]): string {
  if (people < 2) return 'People are rated only against people.';
  if (!bout) return 'These players have met too often in the last 24 hours.';
  return struckSeats.includes(bout.seat) ? 'The run is held for an admin.' : "Every rival's run is held for an admin.";
}

/** What a stored match of a rated mode did to the rating of each person in it. */
export async function ratingChangesOf(tx: Tx, id: string): Promise<RatingChange[]> {
  const { seats, struckSeats } = await tx.match.findUniqueOrThrow({
    where: { id },
    select: { struckSeats: true, seats: { include: { player: true }, orderBy: { seat: 'asc' } } },
  });
  const listed = seats.filter(({ player }) => !player.isUnlisted);
  return listed.map(({ playerId, rating: after, ...seat }) => {
    const bout = seat.bout as Bout | null;
    if (after === null) return { playerId, unchangedBecause: whyUnchanged(bout, seats.length, struckSeats) };
    return { playerId, before: bout?.ratingBefore ?? after, after };
  });
}
