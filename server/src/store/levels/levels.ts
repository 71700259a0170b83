import { randomBytes } from 'node:crypto';
import type { Game } from '#shared/engine/game.ts';
import { findById } from '#shared/engine/selection.ts';
import type { CustomLevel } from '#shared/engine/workshop.ts';
import type { LevelCard, LevelDetails, LevelList, LevelQuery } from '#shared/protocol/levels.ts';
import { MAX_PUBLISHED_LEVELS, MAX_REVISIONS } from '#shared/protocol/limits.ts';
import { LEVEL_ID_BYTES, OUT_OF_PLAY, parseRevisionId, revisionIdOf } from '#shared/protocol/revisions.ts';
import type { Prisma } from '../../generated/client.ts';
import type { ProvenLevel } from '../../levels/prove.ts';
import { orNotFound, StatusRefusal } from '../../refusals.ts';
import type { WorkerPool } from '../../workers/worker-pool.ts';
import type { Db, Tx } from '../database/database.ts';
import { lockEach, lockOutModeration } from '../database/locks.ts';
import { requireFeature } from '../moderation/policy.ts';
import { nameKey } from '../players/name-keys.ts';
import { nameHolds } from '../players/names.ts';
import { type Self, toPlayer } from '../players/players.ts';
import { reserveStorage } from '../storage/budgets.ts';
import { inflateLevel, packContent } from './contents.ts';
import { EXAMPLE_IDS } from './examples.ts';
import { addRevision, setLevelStatus } from './revisions.ts';

const WITH_DETAILS = { author: true, revisions: { orderBy: { number: 'desc' } } } as const;
type Row = Prisma.PublishedLevelGetPayload<{ include: typeof WITH_DETAILS }>;

const ORDERS: Record<LevelQuery['order'], Prisma.PublishedLevelOrderByWithRelationInput[]> = {
  newest: [{ publishedAt: 'desc' }, { id: 'asc' }],
  played: [{ plays: 'desc' }, { publishedAt: 'desc' }, { id: 'asc' }],
};

function toCard({ id, game, name, author, status, plays, publishedAt, revisions }: Row): LevelCard {
  const revision = revisions[0]?.number ?? 1;
  return {
    id,
    game,
    name,
    author: author && toPlayer(author),
    isExample: EXAMPLE_IDS.includes(id),
    status,
    plays,
    publishedAt: publishedAt.toISOString(),
    revision,
  };
}

async function toDetails(tx: Tx, row: Row): Promise<LevelDetails> {
  const levelIds = row.revisions.map(({ number }) => revisionIdOf(row.id, number));
  const boards = await tx.board.findMany({ where: { game: row.game, level: { in: levelIds }, isCurrent: true } });
  const revisions = row.revisions.map(({ number, createdAt }) => {
    const levelId = revisionIdOf(row.id, number);
    const boardId = boards.find(({ level }) => level === levelId)?.id ?? '';
    return { number, levelId, boardId, createdAt: createdAt.toISOString() };
  });
  return { ...toCard(row), isAuthorBanned: row.author?.isBanned ?? false, revisions };
}

/** A level that is not listed is still there for its author and for admins. */
async function requireVisible(tx: Tx, id: string, viewer: Self | null): Promise<Row> {
  const row = orNotFound(await tx.publishedLevel.findUnique({ where: { id }, include: WITH_DETAILS }), `level "${id}"`);
  if (viewer && (viewer.isAdmin || viewer.id === row.authorId)) return row;
  if (row.status === 'hidden' || row.author?.isBanned) throw new StatusRefusal(410, OUT_OF_PLAY.hidden);
  if (row.status === 'withdrawn') throw new StatusRefusal(410, OUT_OF_PLAY.withdrawn);
  return row;
}

async function requireOwn(tx: Tx, id: string, author: Self): Promise<Row> {
  const row = await requireVisible(tx, id, author);
  if (row.authorId !== author.id) throw new StatusRefusal(403, "Only a level's author can do that.");
  if (row.status === 'hidden') throw new StatusRefusal(403, OUT_OF_PLAY.hidden);
  return row;
}

async function readRevision(tx: Tx, id: string, number: number, viewer: Self | null) {
  const { game, revisions } = await requireVisible(tx, id, viewer);
  const revision = revisions.find((known) => known.number === number);
  const hash = orNotFound(revision, `revision ${number} of this level`).contentHash;
  return { game, json: await inflateLevel(tx, hash) };
}

/** The game's schema has passed what is parsed here, which bounds its size. */
async function requirePlayable(tx: Tx, levelId: string): Promise<CustomLevel | null> {
  const revision = parseRevisionId(levelId);
  if (!revision) return null;
  const { game, json } = await readRevision(tx, revision.id, revision.number, null);
  return { game, id: levelId, level: JSON.parse(json.toString()), isPublished: true };
}

export interface Publication {
  /** A replay file in which the author finishes the level. */
  proof: Uint8Array;
  /** The id of the author's level that this is the next revision of. */
  revises: string | undefined;
  addressKey: number;
}

async function startLevel(tx: Tx, author: Self, { game, name }: ProvenLevel, contentHash: string): Promise<Row> {
  const own = { authorId: author.id };
  if ((await tx.publishedLevel.count({ where: { ...own, revisions: { some: { contentHash } } } })) > 0) {
    throw new StatusRefusal(409, 'You have already published this very level.');
  }
  if ((await tx.publishedLevel.count({ where: own })) >= MAX_PUBLISHED_LEVELS) {
    throw new StatusRefusal(409, `You have published ${MAX_PUBLISHED_LEVELS} levels, which is the limit.`);
  }
  const id = randomBytes(LEVEL_ID_BYTES).toString('hex');
  return tx.publishedLevel.create({ data: { ...own, id, game, name, nameKey: nameKey(name) }, include: WITH_DETAILS });
}

function requireRevisable({ game, revisions }: Row, sent: ProvenLevel, contentHash: string): void {
  if (game !== sent.game) throw new StatusRefusal(409, 'A revision must be for the same game as its level.');
  if (revisions[0]?.contentHash === contentHash)
    throw new StatusRefusal(409, 'Nothing has changed since the last revision.');
  if (revisions.length >= MAX_REVISIONS)
    throw new StatusRefusal(409, `A level can have at most ${MAX_REVISIONS} revisions.`);
}

export function createLevels(db: Db, games: readonly Game[], workers: WorkerPool) {
  return {
    /** `viewer` must be an admin for the scope `hidden`, and signed in for `mine`. */
    async list({ game, search, order, scope, limit, after }: LevelQuery, viewer: Self | null): Promise<LevelList> {
      const scopes = {
        listed: { status: 'listed', OR: [{ author: { isBanned: false } }, { id: { in: EXAMPLE_IDS } }] },
        mine: { authorId: viewer?.id ?? '' },
        hidden: { status: 'hidden' },
      } satisfies Record<LevelQuery['scope'], Prisma.PublishedLevelWhereInput>;
      const rows = await db.publishedLevel.findMany({
        where: { AND: scopes[scope], game, ...(search && { OR: [nameHolds(search), { author: nameHolds(search) }] }) },
        include: { ...WITH_DETAILS, revisions: { ...WITH_DETAILS.revisions, take: 1 } },
        orderBy: ORDERS[order],
        skip: after,
        take: limit + 1,
      });
      return { levels: rows.slice(0, limit).map(toCard), next: rows.length > limit ? after + limit : null };
    },

    details: async (id: string, viewer: Self | null) => toDetails(db, await requireVisible(db, id, viewer)),

    /** A revision's JSON, unparsed. */
    content: async (id: string, number: number, viewer: Self | null) =>
      (await readRevision(db, id, number, viewer)).json,

    /** Null unless the id has the form of a revision's. Throws a refusal that says why if the level is not listed. */
    requirePlayable: (levelId: string) => requirePlayable(db, levelId),

    /** Whether this revision can be played now, as one of a withdrawn level cannot. */
    async isPlayable(levelId: string): Promise<boolean> {
      try {
        await requireVisible(db, parseRevisionId(levelId)?.id ?? '', null);
        return true;
      } catch (error) {
        if (error instanceof StatusRefusal) return false;
        throw error;
      }
    },

    /** Publishes a new level or a revision. A withdrawn level stays withdrawn until its author lists it again. */
    async publish(author: Self, { proof, revises, addressKey }: Publication): Promise<LevelDetails> {
      await requireFeature(db, 'publishing');
      const sent = await workers.run('proveLevel', proof, addressKey);
      const content = await packContent(sent.json);
      const contentHash = content.hash;
      return db.$transaction(async (tx) => {
        await lockOutModeration(tx);
        await lockEach(tx, [author.id]);
        const row = revises ? await requireOwn(tx, revises, author) : await startLevel(tx, author, sent, contentHash);
        requireRevisable(row, sent, contentHash);
        await reserveStorage(tx, { playerId: author.id, addressKey }, { bytes: content.data.length });
        const { id } = row;
        const { name, authorValue } = sent;
        const revision = { id, number: row.revisions.length + 1, name, content, authorValue, addressKey };
        await addRevision(tx, findById(games, sent.game, 'game'), revision);
        return toDetails(tx, await requireVisible(tx, id, author));
      });
    },

    setWithdrawn(author: Self, id: string, isWithdrawn: boolean): Promise<void> {
      return db.$transaction(async (tx) => {
        await lockOutModeration(tx);
        await requireOwn(tx, id, author);
        await setLevelStatus(tx, id, isWithdrawn ? 'withdrawn' : 'listed');
      });
    },
  };
}
