// Sums over all that one player has earned.
import type { MedalTable } from '../protocol/medals.ts';
import type { AwardNews } from '../protocol/news.ts';
import { parseRevisionId } from '../protocol/revisions.ts';
import type { Haul } from './wardrobe.ts';

/** A published level is left out, since its author could have made it to be won at once. */
export function haulOf({ courses, feats }: MedalTable): Haul {
  return {
    medals: courses.filter(({ earned, level }) => earned > 0 && !parseRevisionId(level)).map(({ earned }) => earned),
    featIds: feats.filter(({ isDone }) => isDone).map(({ id }) => id),
  };
}

/** A player's table as it stood before a match that earned them these awards, or after it. */
export function withAwards({ courses, feats }: MedalTable, awards: AwardNews[], when: 'before' | 'after'): MedalTable {
  const tiers = new Map(
    awards.map(({ key, tier, formerTier }) => [key, when === 'before' ? formerTier : Math.max(tier, formerTier)]),
  );
  return {
    courses: courses.map((course) => ({ ...course, earned: tiers.get(course.id) ?? course.earned })),
    feats: feats.map((feat) => ({ ...feat, isDone: (tiers.get(feat.id) ?? Number(feat.isDone)) > 0 })),
  };
}
