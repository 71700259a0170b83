// A backup is gzipped JSON lines: a header, batches of rows with parents before children, and a closing count.
// It is the same for the embedded database and for PostgreSQL.
import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import pg from 'pg';
import { findApplied, objectsOf, readMigrations } from '../database/migrate.ts';
import type { Snapshot, WithSnapshot } from './snapshot.ts';

export const BACKUP_FORMAT = { format: 'tricade-backup', version: 1 } as const;

/** Most files are a few hundred bytes, and a few are a megabyte. A batch of either kind is a few megabytes at most. */
const LARGE_FILE_BYTES = 2048;
const BATCH = { pages: 32, largeRows: 8 } as const;

/** So that the database reads on while zlib's thread packs. */
const BATCHES_AHEAD = 4;
/** Most of a backup is replays, which are packed already, so trying harder saves little. */
const PACKING = { level: constants.Z_BEST_SPEED, chunkSize: 256 * 1024 };

/** Triggers fill "Tally" from "Best", and the others are about one installation. */
export const isBackedUp = (table: string) => !['Tally', 'Upkeep', 'Announcement', '_prisma_migrations'].includes(table);

export interface BackupSummary {
  createdAt: string;
  rows: number;
}

interface TableLayout {
  name: string;
  /** Of its storage, where a row's `ctid` says which it is on. */
  pages: number;
  fileColumns: string[];
}

interface Contents {
  migrations: string[];
  tables: string[];
}

interface RowBatch {
  count: number;
  json: string;
}

/** Each after those that it refers to. */
async function tablesInOrder(snapshot: Snapshot, names: string[]): Promise<TableLayout[]> {
  const { rows } = await snapshot.query<TableLayout & { parents: string[] }>(
    `SELECT name, (pg_relation_size(id) / current_setting('block_size')::int)::int AS pages,
       ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = id AND atttypid = 'bytea'::regtype) AS "fileColumns",
       ARRAY(SELECT relname::text FROM pg_constraint JOIN pg_class ON pg_class.oid = confrelid
         WHERE conrelid = id AND confrelid <> id) AS parents
     FROM unnest($1::text[]) AS name, to_regclass(quote_ident(name)) AS id`,
    [names],
  );
  const ordered = new Set<TableLayout>();
  const visit = (table: (typeof rows)[number]) => {
    for (const parent of rows.filter(({ name }) => table.parents.includes(name))) visit(parent);
    ordered.add(table);
  };
  for (const table of rows) visit(table);
  return [...ordered];
}

/** The database joins the rows, since handing each over by itself would cost the server's thread more than all the rest. */
async function* batchesOf(snapshot: Snapshot, { name, pages, fileColumns }: TableLayout): AsyncGenerator<RowBatch> {
  const fileBytes = fileColumns.map((column) => `coalesce(octet_length((content).${pg.escapeIdentifier(column)}), 0)`);
  const isLarge = `${[0, ...fileBytes].join(' + ')} > ${LARGE_FILE_BYTES}`;
  async function read(condition: string, values: unknown[], isPutOff: string) {
    const { rows } = await snapshot.query<RowBatch & { putOff: string[] | null }>(
      `SELECT count(*) FILTER (WHERE NOT ${isPutOff})::int AS count,
         to_json(array_agg(content) FILTER (WHERE NOT ${isPutOff}))::text AS json,
         array_agg(place::text) FILTER (WHERE ${isPutOff}) AS "putOff"
       FROM (${snapshot.rowsOf(name)}) AS snapshot WHERE ${condition}`,
      values,
    );
    return rows[0] as (typeof rows)[number];
  }

  for (let page = 0; page < pages; page += BATCH.pages) {
    const batch = await read('place >= $1 AND place < $2', [`(${page},0)`, `(${page + BATCH.pages},0)`], isLarge);
    yield batch;
    const large = batch.putOff ?? [];
    while (large.length > 0) yield read('place = ANY($1)', [large.splice(-BATCH.largeRows)], 'false');
  }
}

async function* lines(snapshot: Snapshot, contents: Contents, summary: BackupSummary): AsyncGenerator<string> {
  yield `${JSON.stringify({ ...BACKUP_FORMAT, createdAt: summary.createdAt, migrations: contents.migrations })}\n`;
  for (const table of await tablesInOrder(snapshot, contents.tables)) {
    for await (const { count, json } of batchesOf(snapshot, table)) {
      summary.rows += count;
      if (count > 0) yield `{"table":"${table.name}","rows":${json}}\n`;
    }
  }
  yield `${JSON.stringify({ total: summary.rows })}\n`;
}

/** Of the database as it stands, which may be behind this release or ahead of it if no server has opened it. */
async function findContents(pool: pg.Pool): Promise<Contents> {
  const migrations = (await findApplied(pool)).map(({ name }) => name);
  const known = readMigrations().filter(({ name }) => migrations.includes(name));
  // Other programs' tables may share the schema, but those of a newer release cannot be told from them.
  const names = known.length === migrations.length ? objectsOf(known, 'TABLE') : null;
  const { rows } = await pool.query<{ name: string }>(
    `SELECT tablename AS name FROM pg_tables
     WHERE schemaname = current_schema() AND ($1::text[] IS NULL OR tablename = ANY($1)) ORDER BY 1`,
    [names],
  );
  return { migrations, tables: rows.map(({ name }) => name).filter(isBackedUp) };
}

/** Writes the database as it is at one instant, while play goes on. */
export async function backUp(pool: pg.Pool, path: string, withSnapshot: WithSnapshot): Promise<BackupSummary> {
  const contents = await findContents(pool);
  return withSnapshot(pool, contents.tables, async (snapshot) => {
    const summary = { createdAt: new Date().toISOString(), rows: 0 };
    await pipeline(
      Readable.from(lines(snapshot, contents, summary), { highWaterMark: BATCHES_AHEAD }),
      createGzip(PACKING),
      createWriteStream(path, { mode: 0o600, flush: true }),
    );
    return summary;
  });
}

/** Keeps the backup's time for the admin page. */
export async function noteBackup(pool: pg.Pool, summary: BackupSummary): Promise<BackupSummary> {
  // The file is whole, which matters more than the note, and the database may be read-only or an older release's.
  await pool.query('UPDATE "Upkeep" SET "backedUpAt" = $1', [summary.createdAt]).catch(() => {});
  return summary;
}
