// Every kind of thing whose size a visitor chooses. A new kind is a new row of `UPLOADS`.
import { Prisma } from '../../generated/client.ts';
import type { Tx } from '../database/database.ts';
import { EXAMPLE_IDS } from '../levels/examples.ts';

const { sql } = Prisma;

interface UploadKind {
  /** As the admin page lists it. */
  title: string;
  /** Selects three columns for each one stored: its player's id, its `addressKey` and its size in bytes. */
  rows: Prisma.Sql;
  /** Deletes all that one player has of this kind. */
  evict(tx: Tx, playerId: string): Promise<unknown>;
}

/** In the order in which a banned player's are evicted: what would be missed least comes first. */
export const UPLOADS: readonly UploadKind[] = [
  {
    title: 'Replays of drafts',
    // Replays of one draft share its content, so only one of them pays for it.
    rows: sql`
      SELECT "payerId", "addressKey", octet_length(replay.data) +
        CASE row_number() OVER (PARTITION BY hash ORDER BY "matchId") WHEN 1 THEN octet_length(level.data) ELSE 0 END
      FROM "Replay" replay JOIN "LevelContent" level ON hash = "levelHash" WHERE "payerId" IS NOT NULL`,
    evict: (tx, payerId) => tx.replay.deleteMany({ where: { payerId } }),
  },
  {
    title: 'Saves',
    rows: sql`SELECT "playerId", "addressKey", octet_length(data) FROM "Save"`,
    evict: (tx, playerId) => tx.save.deleteMany({ where: { playerId } }),
  },
  {
    title: 'Drafts and settings',
    rows: sql`SELECT "playerId", "addressKey", coalesce(octet_length(data), 0) FROM "PersonalItem"`,
    evict: (tx, playerId) => tx.personalItem.deleteMany({ where: { playerId } }),
  },
  {
    title: 'Revisions of published levels',
    rows: sql`
      SELECT coalesce("authorId", ''), "addressKey", octet_length(data) FROM "LevelRevision"
      JOIN "PublishedLevel" ON id = "levelId" JOIN "LevelContent" ON hash = "contentHash"
      WHERE id <> ALL(${EXAMPLE_IDS}::text[])`,
    evict: (tx, authorId) =>
      tx.publishedLevel.deleteMany({ where: { authorId: authorId || null, id: { notIn: EXAMPLE_IDS } } }),
  },
];

/** No upload counts as smaller than this, since its row and its indexes take room too. */
export const SMALLEST_UPLOAD_BYTES = 4096;

const everyKind = UPLOADS.map(({ rows }, kind) => sql`SELECT ${kind}::int, * FROM (${rows}) AS rows`);

/** A table of all uploads. `kind` is an index into `UPLOADS`. Those of banned and of deleted players are evictable. */
export const ALL_UPLOADS = sql`(
  SELECT kind, "playerId", stored."addressKey", greatest(bytes, ${SMALLEST_UPLOAD_BYTES}::int) AS bytes,
    coalesce("isBanned", true) AS "isEvictable"
  FROM (${Prisma.join(everyKind, ' UNION ALL ')}) AS stored(kind, "playerId", "addressKey", bytes)
  LEFT JOIN "Player" player ON player.id = "playerId") AS uploads`;
