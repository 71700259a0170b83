// What a published level's revisions share: their status and their boards' titles.
import type { LevelStatus } from '#shared/protocol/levels.ts';
import { parseRevisionId, revisionIdOf } from '#shared/protocol/revisions.ts';
import type { Tx } from '../database/database.ts';

export async function isOfHiddenLevel(tx: Tx, levelId: string): Promise<boolean> {
  const revision = parseRevisionId(levelId);
  return revision !== null && (await tx.publishedLevel.count({ where: { id: revision.id, status: 'hidden' } })) > 0;
}

/** Boards show on profiles, so a hidden level's must not repeat its name. */
export async function titleBoards(tx: Tx, id: string): Promise<void> {
  const { game, name, status, revisions } = await tx.publishedLevel.findUniqueOrThrow({
    where: { id },
    include: { revisions: { select: { number: true } } },
  });
  const shown = status === 'hidden' ? 'Hidden level' : name;
  await tx.$executeRaw`
    UPDATE "Board" SET title = ${shown} || CASE WHEN ${revisions.length > 1} THEN ', revision ' || split_part(level, '-r', 2) ELSE '' END
    WHERE game = ${game} AND level = ANY(${revisions.map(({ number }) => revisionIdOf(id, number))}::text[])`;
}

export async function setLevelStatus(tx: Tx, id: string, status: LevelStatus): Promise<void> {
  await tx.publishedLevel.update({ where: { id }, data: { status } });
  await titleBoards(tx, id);
}
