// Applies Prisma's migrations and keeps Prisma's own record of them, without its native engine.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { Refusal } from '#shared/engine/refusal.ts';
import { PATHS } from '../../paths.ts';
import { inTransaction } from './pool.ts';

/** The lock that `prisma migrate` takes. */
const MIGRATION_LOCK = 72707369;

const CREATE_RECORD = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count int NOT NULL DEFAULT 0)`;

export const SCHEMA_TAKEN =
  "The database holds another program's tables; add schema=tricade to DATABASE_URL, or use a database of its own.";

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

/** Oldest first. */
export function readMigrations(): Migration[] {
  const names = readdirSync(PATHS.migrations).filter((name) => /^\d/.test(name));
  return names.sort().map((name) => {
    const sql = readFileSync(join(PATHS.migrations, name, 'migration.sql'), 'utf8');
    return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
  });
}

/** What these migrations create, but for indexes and triggers, which go with their tables. */
export function objectsOf(migrations: Migration[], kind: 'TABLE' | 'TYPE' | 'FUNCTION'): string[] {
  const creation = new RegExp(`^CREATE ${kind} "?(\\w+)`, 'gm');
  return migrations.flatMap(({ sql }) => [...sql.matchAll(creation)].map(([, name]) => name as string));
}

/** Oldest first. */
export async function findApplied(client: Pick<pg.ClientBase, 'query'>) {
  const { rows } = await client.query<Omit<Migration, 'sql'>>(
    `SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL
     ORDER BY migration_name COLLATE "C"`,
  );
  return rows;
}

/** Within the caller's transaction, applies those of `migrations` that the database lacks. */
export async function applyMigrations(client: pg.PoolClient, migrations: Migration[]): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${CREATE_RECORD}`);
  const applied = await findApplied(client);
  if (applied.length > 0 && !applied.some(({ name }) => name === migrations[0]?.name)) throw new Refusal(SCHEMA_TAKEN);
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new Refusal(`The database comes from a newer release (migration ${name}): upgrade Tricade.`);
    if (known.checksum !== checksum) throw new Refusal(`Migration ${name} has changed since this database ran it.`);
  }
  for (const { name, sql, checksum } of migrations) {
    if (applied.some((migration) => migration.name === name)) continue;
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}

/** All or nothing: a start that is killed half-way leaves the database as it was. */
export function migrate(pool: pg.Pool): Promise<void> {
  return inTransaction(pool, (client) => applyMigrations(client, readMigrations()));
}
