// Restoring is one transaction, so a file that turns out to be damaged changes nothing.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import pg from 'pg';
import split from 'split2';
import { z } from 'zod';
import { Refusal } from '#shared/engine/refusal.ts';
import { LOCK_EVERYTHING } from '../database/locks.ts';
import { type Migration, objectsOf, readMigrations } from '../database/migrate.ts';
import { inTransaction } from '../database/pool.ts';
import { BACKUP_FORMAT, type BackupSummary, isBackedUp } from './backup.ts';
import { refill } from './refill.ts';

/** A line can be megabytes long, and is searched again for its end as each piece arrives. */
const PIECE_BYTES = 256 * 1024;
const NOT_A_BACKUP = 'This is not a Tricade backup: give the file as it was written, without unpacking it.';
const DAMAGED = 'This backup is cut short or damaged; nothing was changed.';

const Signature = z.object({ format: z.literal(BACKUP_FORMAT.format), version: z.int() });
const Header = z.object({ createdAt: z.iso.datetime({ offset: true }), migrations: z.array(z.string()).min(1) });
/** A batch that is spelled as the arcade writes it is never parsed here. One that a tool has rewritten is. */
const Rows = z.union([z.string(), z.array(z.unknown()).transform((rows) => JSON.stringify(rows))]);
const Line = z.union([z.object({ table: z.string(), rows: Rows }), z.object({ total: z.int() })]);
const BATCH_START = /^\{"table":"(\w+)","rows":/;

/** A batch's rows stay text, for the database to parse. An empty line is skipped. */
function parseLine(text: string): unknown {
  const line = text.trim();
  if (!line) return undefined;
  const [start, table] = BATCH_START.exec(line) ?? [];
  return start ? { table, rows: line.slice(start.length, -1) } : JSON.parse(line);
}

async function* readLines(path: string): AsyncGenerator<unknown> {
  const unzipped = createGunzip({ chunkSize: PIECE_BYTES });
  let refusal = NOT_A_BACKUP;
  const lines = pipeline(
    createReadStream(path, { highWaterMark: PIECE_BYTES }),
    unzipped,
    split('\n', parseLine),
    () => {},
  );
  unzipped.once('data', (start: Buffer) => {
    if (start.includes(BACKUP_FORMAT.format)) refusal = DAMAGED;
  });
  try {
    yield* lines;
  } catch (cause) {
    throw new Refusal(refusal, { cause });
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

/** Returns the count of rows. */
async function loadRows(client: pg.PoolClient, lines: AsyncIterable<unknown>, tables: string[]): Promise<number> {
  let loaded = 0;
  let total: number | undefined;
  for await (const json of lines) {
    const line = Line.safeParse(json).data;
    if (!line || ('table' in line && !tables.includes(line.table))) throw new Refusal(DAMAGED);
    if ('total' in line) {
      total = line.total;
      continue;
    }
    const table = pg.escapeIdentifier(line.table);
    const insert = `INSERT INTO ${table} SELECT * FROM jsonb_populate_recordset(NULL::${table}, $1)`;
    loaded += (await client.query(insert, [line.rows])).rowCount ?? 0;
  }
  if (total !== loaded) throw new Refusal(DAMAGED);
  return loaded;
}

async function loadInto(
  client: pg.PoolClient,
  lines: AsyncIterable<unknown>,
  migrations: Migration[],
): Promise<number> {
  const { rows } = await client.query<{ name: string }>(
    'SELECT name FROM unnest($1::text[]) AS name WHERE to_regclass(quote_ident(name)) IS NOT NULL',
    [objectsOf(migrations, 'TABLE').filter(isBackedUp)],
  );
  const tables = rows.map(({ name }) => name);
  return refill(client, tables, () => loadRows(client, lines, tables));
}

/** The tables are made again as an older release had them, take its rows, and are migrated with those in them. */
async function loadOlder(
  client: pg.PoolClient,
  lines: AsyncIterable<unknown>,
  migrations: Record<'theirs' | 'ours', Migration[]>,
): Promise<number> {
  for (const kind of ['TABLE', 'FUNCTION', 'TYPE'] as const) {
    await client.query(`DROP ${kind} IF EXISTS ${objectsOf(migrations.ours, kind).map(pg.escapeIdentifier)} CASCADE`);
  }
  for (const { sql } of migrations.theirs) await client.query(sql);
  const loaded = await loadInto(client, lines, migrations.theirs);
  for (const { sql } of migrations.ours.slice(migrations.theirs.length)) await client.query(sql);
  return loaded;
}

export async function restore(
  pool: pg.Pool,
  path: string,
  { replace }: { replace: boolean },
  known = readMigrations(),
): Promise<BackupSummary> {
  const lines = readLines(path);
  try {
    const { createdAt, migrations } = readHeader((await lines.next()).value, known);
    return await inTransaction(pool, async (client) => {
      await client.query(LOCK_EVERYTHING);
      if (!replace && (await client.query('SELECT 1 FROM "Player" LIMIT 1')).rowCount) {
        throw new Refusal('This arcade already has players; add --replace to replace all of its data.');
      }
      const rows = await (migrations.length === known.length
        ? loadInto(client, lines, known)
        : loadOlder(client, lines, { theirs: known.slice(0, migrations.length), ours: known }));
      return { createdAt, rows };
    });
  } catch (cause) {
    // Bad values or broken references, as opposed to trouble with the database itself.
    throw cause instanceof pg.DatabaseError && /^2[23]/.test(cause.code ?? '')
      ? new Refusal(DAMAGED, { cause })
      : cause;
  } finally {
    await lines.return(null);
  }
}
