// Planning a leaderboard's query takes PostgreSQL longer than running it, and Prisma adds as much again. So the queries
// that only follow indexes go straight to the driver, and are planned once for each connection.
import type pg from 'pg';
import type { Prisma } from '../../generated/client.ts';

/** Runs one read, outside any transaction. Nothing is cached but its plan. */
export type LookUp = <Row>(query: Prisma.Sql) => Promise<Row[]>;

/** A plan that serves every board, whatever its size, must never read a whole table or a whole board. */
export const ONE_PLAN_FOR_ALL = [
  'plan_cache_mode = force_generic_plan',
  ...['seqscan', 'bitmapscan', 'hashjoin', 'mergejoin'].map((way) => `enable_${way} = off`),
];

/** The pool's connections have the settings `ONE_PLAN_FOR_ALL`. Values are parameters, so there are only a few texts. */
export function plannedOnce(pool: pg.Pool): LookUp {
  const names = new Map<string, string>();
  return async ({ text, values }) => {
    const name = names.get(text) ?? `look_up_${names.size}`;
    names.set(text, name);
    return (await pool.query({ name, text, values })).rows;
  };
}

/** For a query whose best plan depends on its values, and where a connection is not ours to keep plans in. */
export function plannedEachTime(pool: pg.Pool): LookUp {
  return async ({ text, values }) => (await pool.query(text, values)).rows;
}
