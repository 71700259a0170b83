// A backup is gzipped JSON lines: a header, batches of rows with parents before children, and a closing count.
// It is the same for the embedded database and for PostgreSQL.
import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import pg from 'pg';
import { Prisma } from '../../generated/client.ts';
import { readMigrations } from '../database/migrate.ts';
import { inTransaction } from '../database/pool.ts';

export const BACKUP_FORMAT = { format: 'tricade-backup', version: 1 } as const;

/** Most files are a few hundred bytes, and a few are a megabyte. A batch of either kind is a few megabytes at most. */
const LARGE_FILE_BYTES = 2048;
const BATCH = { pages: 32, largeRows: 8 } as const;

/** So that the database reads on while zlib's thread packs. */
const BATCHES_AHEAD = 4;
/** Most of a backup is replays, which are packed already, so trying harder saves little. */
const PACKING = { level: constants.Z_BEST_SPEED, chunkSize: 256 * 1024 };

/** Every table that a backup holds. Triggers fill "Tally" from "Best", and "Upkeep" is about one installation. */
export const TABLES: string[] = Object.values(Prisma.ModelName).filter((name) => name !== 'Tally' && name !== 'Upkeep');

export interface BackupSummary {
  createdAt: string;
  rows: number;
}

interface Table {
  name: string;
  /** Of its storage, where a row's `ctid` says which it is on. */
  pages: number;
  fileColumns: string[];
}

interface Batch {
  count: number;
  json: string;
}

/** Each after those that it refers to. */
async function tablesInOrder(client: pg.PoolClient): Promise<Table[]> {
  const { rows } = await client.query<Table & { parents: string[] }>(
    `SELECT name, (pg_relation_size(id) / current_setting('block_size')::int)::int AS pages,
       ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = id AND atttypid = 'bytea'::regtype) AS "fileColumns",
       ARRAY(SELECT relname::text FROM pg_constraint JOIN pg_class ON pg_class.oid = confrelid
         WHERE conrelid = id AND confrelid <> id) AS parents
     FROM unnest($1::text[]) AS name, to_regclass(quote_ident(name)) AS id`,
    [TABLES],
  );
  const ordered = new Set<Table>();
  const visit = (table: (typeof rows)[number]) => {
    for (const parent of rows.filter(({ name }) => table.parents.includes(name))) visit(parent);
    ordered.add(table);
  };
  for (const table of rows) visit(table);
  return [...ordered];
}

/** The database joins the rows, since handing each over by itself would cost the server's thread more than all the rest. */
async function* batchesOf(client: pg.PoolClient, { name, pages, fileColumns }: Table): AsyncGenerator<Batch> {
  const table = pg.escapeIdentifier(name);
  const fileBytes = fileColumns.map((column) => `coalesce(octet_length(${pg.escapeIdentifier(column)}), 0)`);
  const isLarge = `${[0, ...fileBytes].join(' + ')} > ${LARGE_FILE_BYTES}`;
  async function read(condition: string, values: unknown[]): Promise<Batch> {
    const query = `SELECT count(*)::int, to_json(array_agg(t))::text AS json FROM ${table} t WHERE ${condition}`;
    return (await client.query<Batch>(query, values)).rows[0] as Batch;
  }

  for (let page = 0; page < pages; page += BATCH.pages) {
    yield read(`ctid >= $1 AND ctid < $2 AND NOT ${isLarge}`, [`(${page},0)`, `(${page + BATCH.pages},0)`]);
  }
  const large = (await client.query(`SELECT ctid FROM ${table} WHERE ${isLarge}`)).rows.map(({ ctid }) => ctid);
  while (large.length > 0) yield read('ctid = ANY($1)', [large.splice(-BATCH.largeRows)]);
}

async function* lines(client: pg.PoolClient, summary: BackupSummary): AsyncGenerator<string> {
  const migrations = readMigrations().map(({ name }) => name);
  yield `${JSON.stringify({ ...BACKUP_FORMAT, createdAt: summary.createdAt, migrations })}\n`;
  for (const table of await tablesInOrder(client)) {
    for await (const { count, json } of batchesOf(client, table)) {
      summary.rows += count;
      if (count > 0) yield `{"table":"${table.name}","rows":${json}}\n`;
    }
  }
  yield `${JSON.stringify({ total: summary.rows })}\n`;
}

/** Writes the database as it is at one instant, while play goes on. */
export function backUp(pool: pg.Pool, path: string): Promise<BackupSummary> {
  return inTransaction(pool, async (client) => {
    await client.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL TIME ZONE 'UTC'");
    // Before the first query fixes the instant: to an instant before a restore's end, its tables look empty.
    await client.query(`LOCK ${TABLES.map(pg.escapeIdentifier)} IN ACCESS SHARE MODE`);
    const summary = { createdAt: new Date().toISOString(), rows: 0 };
    await pipeline(
      Readable.from(lines(client, summary), { highWaterMark: BATCHES_AHEAD }),
      createGzip(PACKING),
      createWriteStream(path, { mode: 0o600, flush: true }),
    );
    return summary;
  });
}
