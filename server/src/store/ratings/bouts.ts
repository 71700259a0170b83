// The arithmetic of ratings. It knows no database.
import { rating as newRating, ordinal, type Rating, rate } from 'openskill';

/** Shown ratings start at 1000, and rise as the estimate of skill rises or grows surer. */
const SHOWN = { target: 1000, alpha: 25 } as const;

export type Finish = { seat: number; place: number; hasQuit: boolean };

/**
 * One player's side of a rated match. It holds each rival's skill as it was then, so a player's rating can be worked
 * out again from their own bouts alone.
 */
export type Bout = Finish & {
  rivals: (Finish & Skill)[];
  /** As it was shown when the match ended. Bouts from release 0.1.0 lack it. */
  ratingBefore?: number;
};

export type Skill = { mu: number; sigma: number };

export const NEWCOMER: Skill = newRating();

export function shownRating(skill: Skill): number {
  return Math.round(ordinal(skill, SHOWN));
}

/** Whoever quits is behind all who stayed. */
function placeOf({ place, hasQuit }: Finish): number {
  return hasQuit ? Number.MAX_SAFE_INTEGER : place;
}

/** Null if the bout counts for nothing, because its own seat or all of its rivals' are struck out. */
export function skillAfter({ mu, sigma }: Skill, bout: Bout, struckSeats: number[]): Skill | null {
  const rivals = bout.rivals.filter(({ seat }) => !struckSeats.includes(seat));
  if (rivals.length === 0 || struckSeats.includes(bout.seat)) return null;
  const field = [{ ...bout, mu, sigma }, ...rivals];
  const teams = field.map((each) => [newRating(each)]);
  const rated = rate(teams, { rank: field.map(placeOf) })[0]?.[0] as Rating;
  // A loss can raise a rating by making it surer. It must not for someone who walked out.
  return bout.hasQuit ? { mu: Math.min(rated.mu, mu), sigma } : rated;
}

/** Withdrawing a run gives up a win. It sheds no loss, or nobody would ever keep one. */
export function skillAfterWithdrawal(before: Skill, after: Skill | null): Skill | null {
  return after && after.mu < before.mu ? after : null;
}
