// A match is stored in one transaction of three steps, each a function in the migration `match_functions`:
//
// 1. `open_match` locks the match's players, and reads what the match's rows depend on.
// 2. `insert_match` writes the rows that the server has worked out from that. Its awards follow, if it has any.
// 3. `publish_match` updates the boards. Only here does a match wait for those of other players.

import pg from 'pg';
import type { Game } from '#shared/engine/game.ts';
import { hasHandicaps } from '#shared/engine/handicap.ts';
import type { AwardNews, MatchEffects } from '#shared/protocol/news.ts';
import { parseRevisionId } from '#shared/protocol/revisions.ts';
import { Prisma } from '../../generated/client.ts';
import type { WorkerPool } from '../../workers/worker-pool.ts';
import { type RankedRun, toRanking } from '../boards/rankings.ts';
import { familyOf } from '../boards/seasons.ts';
import type { Database } from '../database/database.ts';
import { inTransactionEndingWith } from '../database/pool.ts';
import { packContent } from '../levels/contents.ts';
import { type RatedSeats, ratingChangesOf } from '../ratings/rating-changes.ts';
import { meetingsSince } from '../ratings/ratings.ts';
import { awardMatch } from '../trophies/awards.ts';
import type { MatchRecord } from './match-record.ts';
import { type MatchContext, type MatchKind, rowsOf, withTodaysPlayers } from './match-rows.ts';
import { type PackedReplay, type Payment, packReplay, payForDraft } from './replays.ts';

const { sql } = Prisma;

interface Transaction {
  query<Row>(statement: Prisma.Sql): Promise<Row[]>;
  /** Null if the match must go without its replay. */
  payForReplay(match: MatchRecord, bytes: number): Promise<Payment | null>;
}

type EffectsRow = { effects: RatedSeats & { runs: RankedRun[] } };

function kindOf(games: readonly Game[], { replay: { setup } }: MatchRecord): MatchKind {
  const game = games.find(({ id }) => id === setup.game);
  const mode = game?.modes.find(({ id }) => id === setup.mode);
  // A level that a player made can be rigged, so it moves no rating and no campaign.
  const isBuiltIn = mode?.levels.includes(setup.levelId) ?? false;
  const publishedId = isBuiltIn ? undefined : parseRevisionId(setup.levelId)?.id;
  return { game, mode, isBuiltIn, isRated: isBuiltIn && mode?.isRated === true && !hasHandicaps(setup), publishedId };
}

async function openMatch({ query }: Transaction, record: MatchRecord, kind: MatchKind, { level }: PackedReplay) {
  const { id, replay, seats, runs } = record;
  const playerIds = new Set([...seats.map(({ playerId }) => playerId), ...runs.flatMap((run) => run.playerIds)]);
  const families = runs.map(({ boardId }) => familyOf(boardId));
  const since = kind.isRated ? meetingsSince(record).toISOString() : null;
  const rows = await query<{ context: MatchContext }>(sql`
    SELECT open_match(${id}, ${replay.setup.game}, ${[...playerIds]}::text[], ${families}::text[], ${level.hash},
      ${since}::timestamptz) AS context`);
  return rows[0]?.context as MatchContext;
}

/** Answers with what the match has earned its players. Null if it was stored already. */
async function insertMatch(tx: Transaction, record: MatchRecord, kind: MatchKind, packed: PackedReplay) {
  const context = await openMatch(tx, record, kind, packed);
  if (context.isStored) return null;
  const match = withTodaysPlayers(record, context);
  const newLevel = context.hasLevel ? null : (await packContent(packed.level.json)).data;
  const payment = await tx.payForReplay(match, packed.data.length + (newLevel?.length ?? 0));
  const rows = rowsOf(match, kind, context, { ...payment, levelHash: packed.level.hash });
  const [replayData, levelData] = payment ? [packed.data, newLevel] : [null, null];
  const [inserted] = await tx.query<{ isNew: boolean }>(
    sql`SELECT insert_match(${JSON.stringify(rows)}::jsonb, ${replayData}::bytea, ${levelData}::bytea) AS "isNew"`,
  );
  return inserted?.isNew ? awardMatch(tx.query, match, kind) : null;
}

/** It has no parameters, so that it can share a message with COMMIT. */
function lastStatement(matchId: string, { publishedId }: MatchKind, isNew: boolean): string {
  const id = pg.escapeLiteral(matchId);
  if (!isNew) return `SELECT match_effects(${id}) AS effects`;
  return `SELECT publish_match(${id}, ${publishedId ? pg.escapeLiteral(publishedId) : 'NULL'}) AS effects`;
}

/** One transaction, keyed by the match's id: a retry stores nothing twice. */
export async function writeMatch(
  { db, pool }: Database,
  games: readonly Game[],
  workers: WorkerPool,
  record: MatchRecord,
): Promise<MatchEffects> {
  const kind = kindOf(games, record);
  const packed = await packReplay(workers, record);
  let awards: AwardNews[] | null = null;
  async function write(tx: Transaction): Promise<string> {
    awards = await insertMatch(tx, record, kind, packed);
    return lastStatement(record.id, kind, awards !== null);
  }
  // A draft has no board to keep waiting, and the storage budgets that pay for its replay need Prisma's transaction.
  const writeDraft = () =>
    db.$transaction(async (tx) => {
      const payForReplay = (match: MatchRecord, bytes: number) => payForDraft(tx, match, bytes);
      return tx.$queryRawUnsafe<EffectsRow[]>(await write({ query: (each) => tx.$queryRaw(each), payForReplay }));
    });
  const writeOther = () =>
    inTransactionEndingWith<EffectsRow>(pool, (client) =>
      write({
        query: async ({ text, values }) => (await client.query(text, values)).rows,
        payForReplay: async () => ({}),
      }),
    );
  const [row] = await (kind.isBuiltIn || kind.publishedId ? writeOther() : writeDraft());
  const { effects } = row as EffectsRow;
  const ratings = kind.isRated ? ratingChangesOf(effects, record) : [];
  return { rankings: effects.runs.map(toRanking), ratings, awards: awards ?? [] };
}
