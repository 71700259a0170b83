// A published level's revisions, and what they share: their status and their boards' titles.
import type { Game } from '#shared/engine/game.ts';
import { boardOfPublished } from '#shared/engine/workshop.ts';
import type { LevelStatus } from '#shared/protocol/levels.ts';
import { parseRevisionId, revisionIdOf } from '#shared/protocol/revisions.ts';
import { defineBoards } from '../boards/seasons.ts';
import type { Tx } from '../database/database.ts';
import { nameKey } from '../players/name-keys.ts';
import { type LevelContent, storeContent } from './contents.ts';

export async function isOfHiddenLevel(tx: Tx, levelId: string): Promise<boolean> {
  const revision = parseRevisionId(levelId);
  return revision !== null && (await tx.publishedLevel.count({ where: { id: revision.id, status: 'hidden' } })) > 0;
}

/** Boards show on profiles, so a hidden level's must not repeat its name. */
async function titleBoards(tx: Tx, id: string): Promise<void> {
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

interface NewRevision {
  /** Of its level, which is stored already. */
  id: string;
  number: number;
  name: string;
  content: LevelContent;
  authorValue: number | null;
  addressKey?: number;
}

/** Stores a revision, with an empty board. Its level takes its name. */
export async function addRevision(tx: Tx, game: Game, { id, name, content, ...revision }: NewRevision): Promise<void> {
  await storeContent(tx, content);
  await tx.levelRevision.create({ data: { ...revision, levelId: id, contentHash: content.hash } });
  await tx.publishedLevel.update({ where: { id }, data: { name, nameKey: nameKey(name) } });
  const board = boardOfPublished(game, revisionIdOf(id, revision.number), name);
  await defineBoards(tx, [{ ...board, isDaily: false, position: null }]);
  await titleBoards(tx, id);
}
