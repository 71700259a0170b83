// The arcade's own levels are published like any other, with a board and medals, but by no player.
import type { Game } from '#shared/engine/game.ts';
import { workshopOf } from '#shared/engine/workshop.ts';
import { EXAMPLES } from '#shared/games/example-registry.ts';
import type { Tx } from '../database/database.ts';
import { nameKey } from '../players/name-keys.ts';
import { packContent } from './contents.ts';
import { addRevision } from './revisions.ts';

export const EXAMPLE_IDS = Object.values(EXAMPLES).flatMap((examples) => examples.map(({ id }) => id));

/** Older than any player's level, so that the newest levels are always theirs. */
const PUBLISHED_AT = new Date('2026-01-01T00:00:00Z');

/** An example that a release has changed gets a new revision, and one that an admin has hidden stays hidden. */
export async function defineExamples(tx: Tx, games: readonly Game[]): Promise<void> {
  const stored = await tx.levelRevision.findMany({ where: { levelId: { in: EXAMPLE_IDS } } });
  for (const game of games.filter(({ workshop }) => workshop)) {
    for (const { id, make, ace } of EXAMPLES[game.id] ?? []) {
      const level = game.levelSchema.parse(make());
      const content = await packContent(JSON.stringify(level));
      const revisions = stored.filter(({ levelId }) => levelId === id);
      if (revisions.some(({ contentHash }) => contentHash === content.hash)) continue;
      const { name } = workshopOf(game).describe(level);
      if (revisions.length === 0) {
        await tx.publishedLevel.create({
          data: { id, game: game.id, name, nameKey: nameKey(name), publishedAt: PUBLISHED_AT },
        });
      }
      await addRevision(tx, game, { id, number: revisions.length + 1, name, content, authorValue: ace });
    }
  }
}
