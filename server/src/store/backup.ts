// A backup is gzipped JSON lines: a header, batches of rows with parents before children, and a closing count.
// It is the same for the embedded database and for PostgreSQL.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import pg from 'pg';
import { Prisma } from '../generated/client.ts';
import { inTransaction, readMigrations } from './migrate.ts';

export const BACKUP_FORMAT = { format: 'tricade-backup', version: 1 } as const;

/** Most files are a few hundred bytes, and a few are a megabyte. A batch of either kind is a few megabytes at most. */
const SMALL_FILE_BYTES = 2048;
const BATCH_ROWS = { small: 1000, large: 8 } as const;

export interface BackupSummary {
  createdAt: string;
  rows: number;
}

export interface Table {
  name: string;
  fileColumns: string[];
}

/** Every table that a backup holds, each after those it refers to. Triggers fill "Tally" from "Best". */
export async function tablesInOrder(client: pg.PoolClient): Promise<Table[]> {
  const { rows } = await client.query<Table & { parents: string[] }>(
    `SELECT name,
       ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = id AND atttypid = 'bytea'::regtype) AS "fileColumns",
       ARRAY(SELECT relname::text FROM pg_constraint JOIN pg_class ON pg_class.oid = confrelid
         WHERE conrelid = id AND confrelid <> id) AS parents
     FROM unnest($1::text[]) AS name, to_regclass(quote_ident(name)) AS id`,
    [Object.values(Prisma.ModelName).filter((name) => name !== 'Tally')],
  );
  const ordered = new Set<Table>();
  const visit = (table: (typeof rows)[number]) => {
    for (const parent of rows.filter(({ name }) => table.parents.includes(name))) visit(parent);
    ordered.add(table);
  };
  for (const table of rows) visit(table);
  return [...ordered];
}

/** A table's rows as JSON, a batch at a time. */
async function* batchesOf(client: pg.PoolClient, { name, fileColumns }: Table): AsyncGenerator<string[]> {
  const fileBytes = fileColumns.map((column) => `coalesce(octet_length(${pg.escapeIdentifier(column)}), 0)`);
  const isSmall = `${[0, ...fileBytes].join(' + ')} <= ${SMALL_FILE_BYTES}`;
  for (const [condition, count] of [
    [isSmall, BATCH_ROWS.small],
    [`NOT (${isSmall})`, BATCH_ROWS.large],
  ]) {
    await client.query(
      `DECLARE dump CURSOR FOR SELECT to_json(t)::text AS json FROM ${pg.escapeIdentifier(name)} t WHERE ${condition}`,
    );
    for (;;) {
      const { rows } = await client.query<{ json: string }>(`FETCH ${count} FROM dump`);
      if (rows.length === 0) break;
      yield rows.map(({ json }) => json);
    }
    await client.query('CLOSE dump');
  }
}

async function* lines(client: pg.PoolClient, summary: BackupSummary): AsyncGenerator<string> {
  const migrations = readMigrations().map(({ name }) => name);
  yield `${JSON.stringify({ ...BACKUP_FORMAT, createdAt: summary.createdAt, migrations })}\n`;
  for (const table of await tablesInOrder(client)) {
    for await (const rows of batchesOf(client, table)) {
      summary.rows += rows.length;
      yield `{"table":"${table.name}","rows":[${rows.join(',')}]}\n`;
    }
  }
  yield `${JSON.stringify({ total: summary.rows })}\n`;
}

/** Writes the database as it is at one instant, while play goes on. */
export function backUp(pool: pg.Pool, path: string): Promise<BackupSummary> {
  return inTransaction(pool, async (client) => {
    await client.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL TIME ZONE 'UTC'");
    const summary = { createdAt: new Date().toISOString(), rows: 0 };
    await pipeline(lines(client, summary), createGzip(), createWriteStream(path, { mode: 0o600, flush: true }));
    return summary;
  });
}
