import { useParty } from '../party-context.ts';

/** The briefing for the level that a run goes on to. Its countdown is too short to read one in, or skipped. */
export function NextLevel({ levelId }: { levelId: string | null }) {
  const level = useParty().game.levels.find(({ id }) => id === levelId);
  if (!level?.briefing) return null;
  return (
    <section>
      <h2>Next: {level.name}</h2>
      <p>{level.briefing}</p>
    </section>
  );
}
