import type { Outcome } from '#shared/protocol/news.ts';
import { useParty } from '../party-context.ts';

/** The briefing for the level that a run goes on to. Its countdown is too short to read one in, or skipped. */
export function NextLevel({ outcome: { nextLevelId, nextUnrankedBecause, matches } }: { outcome: Outcome }) {
  const level = useParty().game.levels.find(({ id }) => id === nextLevelId);
  if (!level || !matches.some(({ finished }) => finished)) return null;
  return (
    <section>
      <h2>Next: {level.name}</h2>
      {level.briefing && <p>{level.briefing}</p>}
      {nextUnrankedBecause && <p className="unranked">Unranked. {nextUnrankedBecause}</p>}
    </section>
  );
}
