// A backup is loaded into a schema of its own, made by the migrations that it was taken under, and brought up to date
// there by the rest. Only then does it replace the arcade's rows. All of it is one transaction.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import pg from 'pg';
import { z } from 'zod';
import { Refusal } from '#shared/engine/refusal.ts';
import { BACKUP_FORMAT, type BackupSummary, tablesInOrder } from './backup.ts';
import { LOCK_EVERYTHING } from './locks.ts';
import { applyMigrations, inTransaction, type Migration, readMigrations } from './migrate.ts';

const STAGING = 'tricade_restore';
const NOT_A_BACKUP = 'This is not a Tricade backup.';
const DAMAGED = 'This backup is cut short or damaged; nothing was changed.';

const Signature = z.object({ format: z.literal(BACKUP_FORMAT.format), version: z.int() });
const Header = z.object({ createdAt: z.iso.datetime(), migrations: z.array(z.string()).min(1) });
const Line = z.union([z.object({ table: z.string(), rows: z.array(z.unknown()) }), z.object({ total: z.int() })]);

async function* readLines(path: string): AsyncGenerator<unknown> {
  const input = pipeline(createReadStream(path), createGunzip(), () => {});
  let refusal = NOT_A_BACKUP;
  input.once('data', () => {
    refusal = DAMAGED;
  });
  try {
    for await (const line of createInterface({ input })) yield JSON.parse(line);
  } catch (cause) {
    throw new Refusal(refusal, { cause });
  } finally {
    input.destroy();
  }
}

function readHeader(line: unknown, known: Migration[]): z.infer<typeof Header> {
  const signature = Signature.safeParse(line).data;
  if (!signature) throw new Refusal(NOT_A_BACKUP);
  if (signature.version !== BACKUP_FORMAT.version) {
    throw new Refusal(
      `This backup is in format ${signature.version}, and this release reads format ${BACKUP_FORMAT.version}.`,
    );
  }
  const header = Header.safeParse(line).data;
  if (!header) throw new Refusal(DAMAGED);
  if (header.migrations.some((name, index) => known[index]?.name !== name)) {
    throw new Refusal('This backup comes from a newer release: upgrade Tricade first.');
  }
  return header;
}

/** Returns how many rows it loaded. */
async function loadRows(client: pg.PoolClient, lines: AsyncIterable<unknown>): Promise<number> {
  let loaded = 0;
  let total: number | undefined;
  for await (const json of lines) {
    const line = Line.safeParse(json).data;
    if (!line) throw new Refusal(DAMAGED);
    if ('total' in line) {
      total = line.total;
      continue;
    }
    const table = `${STAGING}.${pg.escapeIdentifier(line.table)}`;
    const insert = `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`;
    await client.query(insert, [JSON.stringify(line.rows)]).catch((cause) => {
      // Bad data, a broken constraint or an unknown table, as opposed to trouble with the database itself.
      throw /^(22|23|42)/.test(cause.code) ? new Refusal(DAMAGED, { cause }) : cause;
    });
    loaded += line.rows.length;
  }
  if (total !== loaded) throw new Refusal(DAMAGED);
  return loaded;
}

async function replaceWithStaged(client: pg.PoolClient): Promise<void> {
  const tables = (await tablesInOrder(client)).map(({ name }) => pg.escapeIdentifier(name));
  await client.query(`TRUNCATE ${tables.join(', ')}, "Tally"`);
  for (const table of tables) {
    // By way of JSON, because each schema has enum types of its own.
    await client.query(`INSERT INTO ${table}
      SELECT copy.* FROM ${STAGING}.${table} staged, json_populate_record(NULL::${table}, to_json(staged)) copy`);
  }
  const { rows: serials } = await client.query<{ statement: string }>(
    `
    SELECT format('SELECT setval(%L, coalesce(max(%I), 0) + 1, false) FROM %I',
      pg_get_serial_sequence(quote_ident(table_name), column_name), column_name, table_name) AS statement
    FROM information_schema.columns
    WHERE table_schema = current_schema() AND column_default LIKE 'nextval%' AND quote_ident(table_name) = ANY($1)`,
    [tables],
  );
  for (const { statement } of serials) await client.query(statement);
  await client.query(`DROP SCHEMA ${STAGING} CASCADE; ANALYZE ${tables.join(', ')}`);
}

export async function restore(pool: pg.Pool, path: string, { replace }: { replace: boolean }): Promise<BackupSummary> {
  const known = readMigrations();
  const lines = readLines(path);
  try {
    const { createdAt, migrations } = readHeader((await lines.next()).value, known);
    return await inTransaction(pool, async (client) => {
      await client.query(LOCK_EVERYTHING);
      if (!replace && (await client.query('SELECT 1 FROM "Player" LIMIT 1')).rowCount) {
        throw new Refusal('This arcade already has players; add --replace to replace all of its data.');
      }
      const searchPath = (await client.query('SHOW search_path')).rows[0].search_path;
      await client.query(`CREATE SCHEMA ${STAGING}; SET LOCAL search_path = ${STAGING}`);
      await applyMigrations(client, known.slice(0, migrations.length));
      const rows = await loadRows(client, lines);
      await applyMigrations(client, known);
      await client.query("SELECT set_config('search_path', $1, true)", [searchPath]);
      await replaceWithStaged(client);
      return { createdAt, rows };
    });
  } finally {
    await lines.return(null);
  }
}
