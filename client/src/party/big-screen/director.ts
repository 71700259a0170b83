// Chooses whom a big screen follows. It knows of a match only its players' points, so it serves every game.
import type { MatchProgress } from '#shared/protocol/news.ts';

type Seats = MatchProgress['seats'];

/** In looks, which come once a second. A shorter shot is hard to follow, and a longer one leaves the others out. */
export const SHOT = { least: 7, most: 20 } as const;
/** Points count for this much less with each look, so that the action is whatever happened in the last few seconds. */
const COOLING = 0.75;

export interface Direction {
  seat: number;
  /** How many looks it has stayed with that seat. */
  age: number;
  /** By seat: their points at the last look, and how many they have gained lately. */
  points: number[];
  heat: number[];
}

export const OPENING: Direction = { seat: 0, age: 0, points: [], heat: [] };

/** The room has come to watch its friends, so a bot is followed only when no person is left in play. */
function worthFollowing(seats: Seats): number[] {
  const playing = seats.flatMap(({ isPlaying }, seat) => (isPlaying ? seat : []));
  const people = playing.filter((seat) => !seats[seat]?.isBot);
  return people.length > 0 ? people : playing;
}

/** Takes one more look at the match, and cuts to whoever is scoring fastest once the shot has had its time. */
export function direct(before: Direction, seats: Seats): Direction {
  const points = seats.map((seat) => seat.points);
  const heat = points.map(
    (now, seat) => (before.heat[seat] ?? 0) * COOLING + Math.max(0, now - (before.points[seat] ?? now)),
  );
  const candidates = worthFollowing(seats);
  const stay = { seat: before.seat, age: before.age + 1, points, heat };
  if (candidates.includes(before.seat) && stay.age < SHOT.least) return stay;

  // Among equals the present seat is kept and then the next takes its turn, so a quiet match shows everyone.
  const turnOf = (seat: number) => (seat - before.seat + seats.length) % seats.length;
  const [hottest] = candidates
    .filter((seat) => seat !== before.seat || stay.age < SHOT.most)
    .sort((a, b) => (heat[b] ?? 0) - (heat[a] ?? 0) || turnOf(a) - turnOf(b));
  return hottest === undefined || hottest === before.seat ? stay : { ...stay, seat: hottest, age: 0 };
}
