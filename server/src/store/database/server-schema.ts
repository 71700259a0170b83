// Which schema of a PostgreSQL server holds the arcade, and whether the arcade can run there.
import pg from 'pg';
import { Refusal } from '#shared/engine/refusal.ts';
import { SCHEMA_TAKEN } from './migrate.ts';

/** Release 0.1.0 kept its data in `public`, whatever the address or the search path said. This was its last migration. */
const LAST_OF_FIRST_RELEASE = '20270102081500_whole_bests';
/** SQL_ASCII stores whatever bytes it is given. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];
const CODES = { insufficientPrivilege: '42501', duplicateTable: '42P07', duplicateObject: '42710', readOnly: '25006' };

const { escapeIdentifier: quoted } = pg;

export interface Placement {
  schema: string;
  /** False if the arcade has yet to be made. */
  hasArcade: boolean;
}

/** Every start stores its rules. Tables without any are what release 0.1.0 left in a schema that it could not use. */
async function holdsArcade(client: pg.ClientBase, schema: string): Promise<boolean> {
  const { rowCount } = await client.query(
    `SELECT FROM pg_class JOIN pg_namespace space ON space.oid = relnamespace
     WHERE nspname = $1 AND relname = 'RulesModule'
       AND has_schema_privilege(space.oid, 'USAGE') AND has_table_privilege(pg_class.oid, 'SELECT')`,
    [schema],
  );
  return rowCount === 1 && (await client.query(`SELECT FROM ${quoted(schema)}."RulesModule" LIMIT 1`)).rowCount === 1;
}

/** Migrations that ran together share one time, so the earliest say which release made the arcade. */
async function isPublicFromFirstRelease(client: pg.ClientBase): Promise<boolean> {
  const { rowCount } = await client.query(
    `SELECT FROM public._prisma_migrations
     WHERE migration_name > $1 AND started_at = (SELECT min(started_at) FROM public._prisma_migrations)`,
    [LAST_OF_FIRST_RELEASE],
  );
  return rowCount === 0;
}

/** An arcade that exists comes before any wish, so that an upgrade never starts an empty one beside it. */
export async function findPlacement(client: pg.ClientBase, named: string | undefined): Promise<Placement> {
  const searchPath: string[] = (await client.query('SELECT current_schemas(false)::text[] AS path')).rows[0].path;
  const wished = named ? [named] : searchPath;
  for (const schema of wished) if (await holdsArcade(client, schema)) return { schema, hasArcade: true };
  const isInPublic = (await holdsArcade(client, 'public')) && (!named || (await isPublicFromFirstRelease(client)));
  return isInPublic ? { schema: 'public', hasArcade: true } : { schema: wished[0] ?? 'public', hasArcade: false };
}

/** Makes the schema if it is missing, and refuses a database that the arcade could not use. */
export async function prepareSchema(pool: pg.Pool, schema: string): Promise<void> {
  const { rows } = await pool.query(
    `SELECT current_setting('server_encoding') AS encoding, quote_ident(current_user) AS role,
       quote_ident($1) AS name, has_database_privilege(current_database(), 'CREATE') AS "canAddSchema",
       (SELECT has_schema_privilege(oid, 'CREATE') AND has_schema_privilege(oid, 'USAGE')
        FROM pg_namespace WHERE nspname = $1) AS "canAddTables"`,
    [schema],
  );
  const { encoding, role, name, canAddSchema, canAddTables } = rows[0];
  if (!ENCODINGS.includes(encoding)) {
    throw new Refusal(
      `The database's encoding is ${encoding}, which cannot hold every name: use one made with ` +
        "CREATE DATABASE … ENCODING 'UTF8' TEMPLATE template0, and move any arcade there with tricade backup and restore.",
    );
  }
  if (canAddTables) return;
  const isMissing = canAddTables === null;
  if (isMissing && canAddSchema) {
    // Another process that starts at this moment may make it first.
    await pool
      .query(`CREATE SCHEMA IF NOT EXISTS ${name}`)
      .catch(() => pool.query(`CREATE SCHEMA IF NOT EXISTS ${name}`));
    return;
  }
  const remedy = isMissing ? `CREATE SCHEMA ${name} AUTHORIZATION ${role}` : `GRANT ALL ON SCHEMA ${name} TO ${role}`;
  throw new Refusal(`The role ${role} cannot create tables in schema ${name}: as the database's owner, run ${remedy}.`);
}

/** Turns a migration's failure into a sentence, where the set-up is the cause. */
export function explainMigration(cause: unknown): unknown {
  if (!(cause instanceof pg.DatabaseError)) return cause;
  const refusal = (remedy: string) =>
    new Refusal(`The database cannot be brought up to date (${cause.message}): ${remedy}.`, { cause });
  switch (cause.code) {
    case CODES.duplicateTable:
    case CODES.duplicateObject:
      return new Refusal(SCHEMA_TAKEN, { cause });
    case CODES.insufficientPrivilege:
      return refusal("connect as the role that owns the arcade's tables");
    case CODES.readOnly:
      return refusal('connect to the primary, as a role that may write');
    default:
      return cause;
  }
}
