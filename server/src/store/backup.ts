// A backup is gzipped JSON lines: a header, batches of rows with parents before children, and a closing count.
// It is the same for the embedded database and for PostgreSQL.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import pg from 'pg';
import { Prisma } from '../generated/client.ts';
import { inTransaction, readMigrations } from './migrate.ts';

export const BACKUP_FORMAT = { format: 'tricade-backup', version: 1 } as const;

/** Rows that hold files can be a megabyte each. */
const BATCH_ROWS = { plain: 2000, withFiles: 20 } as const;

export interface BackupSummary {
  createdAt: string;
  rows: number;
}

export interface Table {
  name: string;
  hasFiles: boolean;
}

/** Every table that a backup holds, each after those it refers to. Triggers fill "Tally" from "Best". */
export async function tablesInOrder(client: pg.PoolClient): Promise<Table[]> {
  const { rows } = await client.query<Table & { parents: string[] }>(
    `SELECT name,
       EXISTS (SELECT FROM pg_attribute WHERE attrelid = id AND atttypid = 'bytea'::regtype) AS "hasFiles",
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

async function* lines(client: pg.PoolClient, summary: BackupSummary): AsyncGenerator<string> {
  const migrations = readMigrations().map(({ name }) => name);
  yield `${JSON.stringify({ ...BACKUP_FORMAT, createdAt: summary.createdAt, migrations })}\n`;
  for (const { name, hasFiles } of await tablesInOrder(client)) {
    await client.query(`DECLARE dump CURSOR FOR SELECT to_json(t)::text AS json FROM ${pg.escapeIdentifier(name)} t`);
    for (;;) {
      const { rows } = await client.query(`FETCH ${BATCH_ROWS[hasFiles ? 'withFiles' : 'plain']} FROM dump`);
      if (rows.length === 0) break;
      summary.rows += rows.length;
      yield `{"table":"${name}","rows":[${rows.map(({ json }) => json).join(',')}]}\n`;
    }
    await client.query('CLOSE dump');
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
