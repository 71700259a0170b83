// Replaces all the rows of some tables. Keeping keys, indexes and tallies up row by row would take most of the time,
// and more for each row than for the last, so they are made once, afterwards.
import pg from 'pg';

/** Room to sort that a small box can spare, and rough statistics, which the next upkeep refines. */
const SETTINGS = ["maintenance_work_mem = '32MB'", "work_mem = '16MB'", 'default_statistics_target = 10'];

/** In the order in which they can be made: indexes, primary keys, foreign keys. */
const FITTINGS = `
  SELECT 1 AS turn, format('DROP INDEX %s', indexrelid::regclass) AS remove, pg_get_indexdef(indexrelid) AS remake
  FROM pg_index WHERE indrelid = ANY($1::regclass[]) AND NOT indisprimary
  UNION ALL
  SELECT CASE contype WHEN 'p' THEN 2 ELSE 3 END,
    format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
  FROM pg_constraint WHERE conrelid = ANY($1::regclass[]) AND contype IN ('p', 'f')
  ORDER BY turn`;

const COUNTERS = `
  SELECT format('SELECT setval(%L, coalesce(max(%I), 0) + 1, false) FROM %s', sequence, attname, attrelid::regclass) AS reset
  FROM pg_attribute, pg_get_serial_sequence(attrelid::regclass::text, attname) AS sequence
  WHERE attrelid = ANY($1::regclass[]) AND atthasdef AND sequence IS NOT NULL`;

/** The trigger of "Best" tallies once for each statement. So its rows gather in a table that hides it, and go in together. */
async function gatheringBests<T>(client: pg.PoolClient, fill: () => Promise<T>): Promise<T> {
  await client.query('CREATE TEMP TABLE "Best" (LIKE "Best")');
  const result = await fill();
  await client.query('ALTER TABLE "Best" RENAME TO bests; INSERT INTO "Best" TABLE bests; DROP TABLE bests');
  return result;
}

/** Within the caller's transaction. */
export async function refill<T>(client: pg.PoolClient, names: string[], fill: () => Promise<T>): Promise<T> {
  const tables = names.map(pg.escapeIdentifier);
  for (const setting of SETTINGS) await client.query(`SET LOCAL ${setting}`);
  // Only a counter that has been restarted goes back to what it was if the transaction fails.
  await client.query(`TRUNCATE ${tables}, "Tally" RESTART IDENTITY`);
  const { rows: fittings } = await client.query<{ remove: string; remake: string }>(FITTINGS, [tables]);
  for (const { remove } of fittings.toReversed()) await client.query(remove);
  const result = await gatheringBests(client, fill);
  await client.query(`ANALYZE ${tables}, "Tally"`);
  for (const { remake } of fittings) await client.query(remake);
  for (const { reset } of (await client.query<{ reset: string }>(COUNTERS, [tables])).rows) await client.query(reset);
  return result;
}
