// Turns runs into what boards, profiles and the admin page show of them.
import { type BoardEntry, BoardInfo, type Player } from '#shared/protocol/api.ts';
import type { HistoryQuery, RunPage } from '#shared/protocol/profiles.ts';
import { Prisma } from '../generated/client.ts';
import type { Tx } from './database.ts';
import { toPlayer } from './players.ts';
import { FORMER_PLAYER } from './replays.ts';

export const BEST_FIRST = Prisma.sql`"sortKey", "playedAt", "runId"`;

export interface RankedEntry extends BoardEntry {
  boardId: string;
  sortKey: number;
}

interface BestRow {
  rank: number;
  boardId: string;
  sortKey: number;
  runId: number;
  team: string;
  value: number;
  seat: number;
  playedAt: Date;
  players: Player[];
  replayId: string | null;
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

/** `bests` selects whole rows of "Best". They come back best first. */
export async function entriesOf(tx: Tx, bests: Prisma.Sql): Promise<RankedEntry[]> {
  const rows = await tx.$queryRaw<BestRow[]>`
    SELECT best."boardId", best."sortKey", best."runId", best.team, best."playedAt", run.value,
      rank_of(best."boardId", best.period, best."sortKey") AS rank,
      replay."matchId" AS "replayId", replay."sealedUntil",
      (SELECT coalesce(min(seat), 0) FROM "Seat"
       WHERE "matchId" = run."matchId" AND strpos(best.team, "playerId") > 0) AS seat,
      (SELECT coalesce(json_agg(json_build_object('id', id, 'name', name, 'isGuest', "accountKey" IS NULL)), '[]')
       FROM "Player" WHERE id = ANY(string_to_array(best.team, ','))) AS players
    FROM (${bests}) best JOIN "Run" run ON run.id = best."runId"
    LEFT JOIN "Replay" replay ON replay."matchId" = run."matchId"
    ORDER BY best."sortKey", best."playedAt", best."runId"`;
  return rows.map(({ team, players, playedAt, replayId, sealedUntil, ...entry }) => ({
    ...entry,
    ...describeTeam(team, players),
    ...describeReplay({ matchId: replayId, sealedUntil }),
    playedAt: playedAt.toISOString(),
  }));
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
    where: { ...where, id: { lt: after } },
    include: {
      board: true,
      runners: { select: { player: true } },
      match: { select: { seats: true, replay: { select: { matchId: true, sealedUntil: true } } } },
    },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const runs = rows.slice(0, limit).map(({ id, board, team, runners, match, value, status, reason, playedAt }) => ({
    runId: id,
    board: BoardInfo.parse(board),
    ...describeTeam(
      team,
      runners.map(({ player }) => toPlayer(player)),
    ),
    ...describeReplay(match.replay),
    seat: match.seats.find(({ playerId }) => team.includes(playerId))?.seat ?? 0,
    value,
    status,
    reason,
    playedAt: playedAt.toISOString(),
  }));
  return { runs, next: rows.length > limit ? (runs.at(-1)?.runId ?? null) : null };
}
