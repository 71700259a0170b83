import type { Outcome } from '#shared/protocol/news.ts';
import { courseOf } from '#shared/trophies/medals.ts';
import { haulOf, withAwards } from '#shared/trophies/shelf.ts';
import { unlockedBy } from '#shared/trophies/wardrobe.ts';
import { useMedalTable } from '../../api/medals.ts';
import { useParty } from '../party-context.ts';

/** What a round has won this player. Null for a watcher, and until their medals have loaded. */
export function useWinnings({ selection, matches }: Outcome) {
  const { me } = useParty();
  const table = useMedalTable(selection.levelId);
  const match = matches.find(({ rows }) => rows.some(({ memberId }) => memberId === me.id));
  if (!table || !match) return null;
  const awards = match.awards.filter(({ playerId }) => playerId === me.id);
  // The table may have been read before the match was stored, or after.
  const [before, after] = [withAwards(table, awards, 'before'), withAwards(table, awards, 'after')];
  const course = courseOf(after.courses, selection);
  const award = awards.find(({ key }) => key === course?.id);
  const had = haulOf(before);
  const ownedBefore = unlockedBy(had);
  return {
    course,
    /** What this round's medal was judged by. */
    value: award?.value ?? null,
    isMedalNew: award !== undefined && award.tier > award.formerTier,
    feats: after.feats.filter(({ id, isDone }) => isDone && !had.featIds.includes(id)),
    wearables: unlockedBy(haulOf(after)).filter((wearable) => !ownedBefore.includes(wearable)),
  };
}

export type Winnings = NonNullable<ReturnType<typeof useWinnings>>;
