import { createContext, use } from 'react';
import useSWRImmutable from 'swr/immutable';
import { parseRevisionId } from '#shared/protocol/revisions.ts';
import { pictureOfLevel } from '../../games/level-pictures.ts';
import { fetchRevision } from '../../levels/published.ts';
import { useOwnDraft } from './offers.ts';

/** Answers with the address of a picture of the level. It needs the editor's art, so the party's page provides it. */
export const LevelPainter = createContext<((game: string, level: unknown) => Promise<string>) | null>(null);

/**
 * The address of a level's picture. A player's level is painted if this browser can read it, as it can a published one
 * or a draft that it brought. Until then, and otherwise, the game's own picture stands in.
 */
export function useLevelPicture(game: string, levelId: string): string {
  const paint = use(LevelPainter);
  const draft = useOwnDraft(levelId);
  const revision = parseRevisionId(levelId);
  const { data } = useSWRImmutable(revision || draft ? ['picture', game, levelId, draft] : null, async () =>
    paint?.(game, revision ? await fetchRevision(revision.id, revision.number) : draft),
  );
  return data ?? pictureOfLevel(game, levelId);
}
