// A backup reads every table as it was at one instant, while play goes on.
import pg from 'pg';
import { inTransaction } from '../database/pool.ts';

export interface Snapshot {
  query: pg.Pool['query'];
  /** A query for the table's rows at that instant: each as `content`, with its `place` in the table's storage. */
  rowsOf(table: string): string;
}

export type WithSnapshot = <T>(pool: pg.Pool, tables: string[], read: (snapshot: Snapshot) => Promise<T>) => Promise<T>;

const { escapeIdentifier: quoted, escapeLiteral } = pg;

/** On a server, a transaction has a connection to itself for as long as it likes. */
export const withTransactionSnapshot: WithSnapshot = (pool, tables, read) =>
  inTransaction(pool, async (client) => {
    await client.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
    // Before the first query fixes the instant: to an instant before a restore's end, its tables look empty.
    await client.query(`LOCK ${tables.map(quoted)} IN ACCESS SHARE MODE`);
    const rowsOf = (table: string) => `SELECT ctid AS place, t AS content FROM ${quoted(table)} t`;
    return read({ query: client.query.bind(client), rowsOf });
  });

const SCHEMA = 'tricade_snapshot';

/** What a process that was killed in mid-backup has left does nothing, and goes with the next backup. */
const DROP_SNAPSHOT = `DROP SCHEMA IF EXISTS ${SCHEMA} CASCADE`;

/** Whether the row version that this transaction wrote is older than the snapshot. */
const predates = (xmin: string) => `age(${xmin}) > (SELECT age(xid) FROM ${SCHEMA}.start)`;

const START_SNAPSHOT = `
  CREATE SCHEMA ${SCHEMA};
  CREATE UNLOGGED TABLE ${SCHEMA}.start AS SELECT pg_current_xact_id()::xid AS xid;
  CREATE UNLOGGED TABLE ${SCHEMA}.replaced (name text, place tid, content json, PRIMARY KEY (name, place));
  CREATE FUNCTION ${SCHEMA}.keep_replaced() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF ${predates('OLD.xmin')} THEN INSERT INTO ${SCHEMA}.replaced VALUES (TG_TABLE_NAME, OLD.ctid, to_json(OLD)); END IF;
    RETURN NULL;
  END $$`;

/**
 * The embedded database has one connection, so a transaction would keep every player waiting until the backup ends.
 * Instead, triggers set aside each row that is changed or deleted meanwhile, and rows that are newer are left out.
 * Every query then sees the same rows, and other work runs between them. The caller runs one of these at a time.
 */
export const withCopyOnWriteSnapshot: WithSnapshot = async (pool, tables, read) => {
  const watch = (table: string) => `CREATE TRIGGER keep_replaced AFTER UPDATE OR DELETE ON ${quoted(table)}
    FOR EACH ROW EXECUTE FUNCTION ${SCHEMA}.keep_replaced()`;
  const rowsOf = (table: string) => `
    SELECT ctid AS place, t AS content FROM ${quoted(table)} t WHERE ${predates('t.xmin')}
    UNION ALL SELECT place, json_populate_record(NULL::${quoted(table)}, content)
    FROM ${SCHEMA}.replaced WHERE name = ${escapeLiteral(table)}`;
  await pool.query([DROP_SNAPSHOT, START_SNAPSHOT, ...tables.map(watch)].join(';'));
  try {
    const result = await read({ query: pool.query.bind(pool), rowsOf });
    // An engine that restarts, as on a full disk, empties unlogged tables.
    if ((await pool.query(`TABLE ${SCHEMA}.start`)).rowCount === 0)
      throw new Error('The database restarted meanwhile.');
    return result;
  } finally {
    await pool.query(DROP_SNAPSHOT);
  }
};
