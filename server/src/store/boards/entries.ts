// Turns runs into what boards, profiles and the admin page show of them.
import { type BoardEntry, BoardInfo, type Player } from '#shared/protocol/api.ts';
import type { HistoryQuery, RunPage } from '#shared/protocol/profiles.ts';
import { Prisma } from '../../generated/client.ts';
import type { Tx } from '../database/database.ts';
import type { LookUp } from '../database/look-up.ts';
import { FORMER_PLAYER } from '../matches/replays.ts';
import { ALL_TIME, dayOfPeriod } from '../periods.ts';
import { toPlayer } from '../players/players.ts';

export const BEST_FIRST = Prisma.sql`"sortKey", "playedAt", "runId"`;

export interface RankedEntry extends BoardEntry {
  boardId: string;
  sortKey: number;
}

interface BestRow {
  rank: number | null;
  boardId: string;
  sortKey: number;
  runId: number;
  team: string;
  value: number;
  seat: number;
  playedAt: Date;
  players: Player[];
  /** Of the replay, if it is still kept. */
  matchId: string | null;
  sealedUntil: Date | null;
}

function describeTeam(team: string, members: Player[]) {
  const playerIds = team.split(',');
  const players = members.toSorted((one, other) => one.name.localeCompare(other.name, 'en'));
  const names = playerIds.map((_, index) => players[index]?.name ?? FORMER_PLAYER);
  return { name: names.join(', '), playerIds, players };
}

export function describeReplay(replay: { matchId: string | null; sealedUntil: Date | null } | null) {
  return { replayId: replay?.matchId ?? null, isSealed: (replay?.sealedUntil?.getTime() ?? 0) > Date.now() };
}

/** The rank of each row. Those that the database left out follow from the rows above. */
function countRanks(rows: BestRow[]): number[] {
  let known = { rank: 0, index: 0 };
  let rank = 0;
  return rows.map((row, index) => {
    if (row.rank !== null) known = { rank: row.rank, index };
    if (row.rank !== null || row.sortKey !== rows[index - 1]?.sortKey) rank = known.rank + index - known.index;
    return rank;
  });
}

function toEntry(row: BestRow, rank: number): RankedEntry {
  const { boardId, sortKey, runId, value, seat } = row;
  const { name, playerIds, players } = describeTeam(row.team, row.players);
  const { replayId, isSealed } = describeReplay(row);
  const playedAt = row.playedAt.toISOString();
  return { rank, name, playerIds, players, value, playedAt, runId, replayId, isSealed, seat, boardId, sortKey };
}

/**
 * `bests` selects whole rows of "Best". They come back best first. Neighbours on one table need only two ranks looked
 * up: the first row's, and that of the first worse row, since rows before the page may tie with the first.
 */
export async function entriesOf(
  lookUp: LookUp,
  bests: Prisma.Sql,
  { areNeighbours = false } = {},
): Promise<RankedEntry[]> {
  const needsRank = areNeighbours
    ? Prisma.sql`row_number() OVER down = 1
        OR lag(best."sortKey") OVER down = nullif(first_value(best."sortKey") OVER down, best."sortKey")`
    : Prisma.sql`true`;
  const rows = await lookUp<BestRow>(Prisma.sql`
    SELECT best."boardId", best."sortKey", best."runId", best.team, best."playedAt", best.value, best.seat,
      CASE WHEN ${needsRank} THEN rank_of(best."boardId", best.period, best."sortKey") END AS rank,
      (SELECT "matchId" FROM "Replay" WHERE "matchId" = best."matchId"),
      -- Only a daily's replay is ever sealed. For the others, the index alone says whether it is kept.
      (SELECT "sealedUntil" FROM "Replay" WHERE "matchId" = best."matchId" AND best.period <> ${ALL_TIME}),
      (SELECT coalesce(json_agg(json_build_object('id', id, 'name', name, 'isGuest', "accountKey" IS NULL)), '[]')
       FROM "Player" WHERE id = ANY(string_to_array(best.team, ','))) AS players
    FROM (${bests}) best
    WINDOW down AS (ORDER BY best."sortKey", best."playedAt", best."runId")
    ORDER BY best."sortKey", best."playedAt", best."runId"`);
  const ranks = countRanks(rows);
  return rows.map((row, index) => toEntry(row, ranks[index] as number));
}

/** Pairs each entry with its board, in the order that the games list their boards. */
export async function withBoards(tx: Tx, entries: RankedEntry[]): Promise<{ board: BoardInfo; entry: BoardEntry }[]> {
  const where = { id: { in: entries.map(({ boardId }) => boardId) } };
  const boards = await tx.board.findMany({ where, orderBy: [{ position: 'asc' }, { id: 'asc' }] });
  return boards.flatMap((board) =>
    entries.filter(({ boardId }) => boardId === board.id).map((entry) => ({ board: BoardInfo.parse(board), entry })),
  );
}

/** Newest first. */
export async function listRuns(tx: Tx, where: Prisma.RunWhereInput, { limit, after }: HistoryQuery): Promise<RunPage> {
  const rows = await tx.run.findMany({
    where: { AND: [where, { id: { lt: after } }] },
    include: {
      board: true,
      runners: { select: { player: true } },
      match: { select: { seats: true, replay: { select: { matchId: true, sealedUntil: true } } } },
    },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const runs = rows
    .slice(0, limit)
    .map(({ id, board, team, runners, match, value, status, reason, playedAt, periods }) => ({
      runId: id,
      board: BoardInfo.parse(board),
      ...describeTeam(
        team,
        runners.map(({ player }) => toPlayer(player)),
      ),
      ...describeReplay(match.replay),
      seat: match.seats.find(({ playerId }) => team.includes(playerId))?.seat ?? 0,
      day: board.isDaily ? dayOfPeriod(periods[0] ?? '') : null,
      value,
      status,
      reason,
      playedAt: playedAt.toISOString(),
    }));
  return { runs, next: rows.length > limit ? (runs.at(-1)?.runId ?? null) : null };
}
