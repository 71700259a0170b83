import type { StorageSummary } from '#shared/protocol/admin.ts';
import { Prisma } from '../../generated/client.ts';
import type { Tx } from '../database/database.ts';
import { toPlayer } from '../players/players.ts';
import { ALL_UPLOADS, UPLOADS } from './uploads.ts';

const PLAYERS_SHOWN = 10;

/** The rows of the first table are what is counted. */
const RECORDS = [
  { title: 'Players', tables: ['Player', 'Session', 'Progress', 'Rating'] },
  { title: 'Matches', tables: ['Match', 'Seat'] },
  { title: 'Runs', tables: ['Run', 'Runner', 'Best', 'Tally'] },
  { title: 'Replays', tables: ['Replay', 'LevelContent', 'RulesModule'] },
] as const satisfies { title: string; tables: Prisma.ModelName[] }[];

type Holding = { count: number; bytes: number };

async function bytesOf(tx: Tx, tables: string[]): Promise<number> {
  const [{ bytes }] = await tx.$queryRaw<[{ bytes: number }]>`
    SELECT sum(pg_total_relation_size(quote_ident(name)::regclass))::float8 AS bytes FROM unnest(${tables}::text[]) AS name`;
  return bytes;
}

async function measureRecords(tx: Tx, { title, tables }: (typeof RECORDS)[number]) {
  const [{ count }] = await tx.$queryRaw<
    [{ count: number }]
  >`SELECT count(*)::int FROM ${Prisma.raw(`"${tables[0]}"`)}`;
  return { title, count, bytes: await bytesOf(tx, [...tables]) };
}

async function largestHolders(tx: Tx): Promise<StorageSummary['players']> {
  const holdings = await tx.$queryRaw<(Holding & { playerId: string })[]>`
    SELECT "playerId", count(*)::int, sum(bytes)::float8 AS bytes FROM ${ALL_UPLOADS}
    GROUP BY "playerId" ORDER BY bytes DESC, "playerId" LIMIT ${PLAYERS_SHOWN}`;
  const rows = await tx.player.findMany({ where: { id: { in: holdings.map(({ playerId }) => playerId) } } });
  return holdings.flatMap(({ playerId, ...holding }) => {
    const row = rows.find(({ id }) => id === playerId);
    return row ? { ...holding, player: toPlayer(row), isBanned: row.isBanned } : [];
  });
}

export async function summariseStorage(tx: Tx): Promise<Omit<StorageSummary, 'lastBackupAt'>> {
  const kinds = await tx.$queryRaw<(Holding & { kind: number; isEvictable: boolean })[]>`
    SELECT kind, "isEvictable", count(*)::int, sum(bytes)::float8 AS bytes FROM ${ALL_UPLOADS} GROUP BY 1, 2`;
  return {
    databaseBytes: await bytesOf(tx, Object.values(Prisma.ModelName)),
    records: await Promise.all(RECORDS.map((record) => measureRecords(tx, record))),
    uploads: UPLOADS.map(({ title }, index) => {
      const { count = 0, bytes = 0 } = kinds.find(({ kind, isEvictable }) => kind === index && !isEvictable) ?? {};
      return { title, count, bytes };
    }),
    evictableBytes: kinds.reduce((sum, { isEvictable, bytes }) => sum + (isEvictable ? bytes : 0), 0),
    players: await largestHolders(tx),
  };
}
