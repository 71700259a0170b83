import type { Game } from '#shared/engine/game.ts';
import type { MatchEffects } from '#shared/protocol/news.ts';
import type { Board } from '../../generated/client.ts';
import type { WorkerPool } from '../../workers/worker-pool.ts';
import { refreshBests, teamOf } from '../boards/bests.ts';
import { rankingsOf } from '../boards/rankings.ts';
import { familyOf, findBoardsOfRuns } from '../boards/seasons.ts';
import type { Db, Tx } from '../database/database.ts';
import { lockEach, lockOutModeration } from '../database/locks.ts';
import { countPlay } from '../levels/revisions.ts';
import { ALL_TIME, dayOf, dayPeriod, weekPeriod } from '../periods.ts';
import { advanceProgress } from '../players/progress.ts';
import { ratingChangesOf } from '../ratings/rating-changes.ts';
import { rateMatch } from '../ratings/ratings.ts';
import type { MatchRecord } from './match-record.ts';
import { packReplay, storeReplay } from './replays.ts';

/** While a match ran or waited, a guest may have merged with an account, or an account may have been deleted. */
async function withTodaysPlayers(tx: Tx, match: MatchRecord): Promise<MatchRecord> {
  const ids = [...match.seats.map(({ playerId }) => playerId), ...match.runs.flatMap(({ playerIds }) => playerIds)];
  const players = await tx.player.findMany({ where: { id: { in: ids } }, select: { id: true } });
  const aliases = await tx.alias.findMany({ where: { guestId: { in: ids } } });
  const today = new Map([
    ...players.map(({ id }) => [id, id] as const),
    ...aliases.map(({ guestId, playerId }) => [guestId, playerId] as const),
  ]);
  const resolve = (id: string) => today.get(id) ?? [];
  return {
    ...match,
    seats: match.seats.flatMap((seat) => [resolve(seat.playerId)].flat().map((playerId) => ({ ...seat, playerId }))),
    runs: match.runs
      .map((run) => ({ ...run, playerIds: [...new Set(run.playerIds.flatMap(resolve))] }))
      .filter(({ playerIds }) => playerIds.length > 0),
  };
}

/** The first is the one that the results screen speaks of. */
function periodsOf({ day, endedAt }: MatchRecord, board: Board): string[] {
  if (board.isDaily) return [dayPeriod(day ?? dayOf(endedAt))];
  return [ALL_TIME, weekPeriod(endedAt), dayPeriod(dayOf(endedAt))];
}

async function storeRuns(tx: Tx, match: MatchRecord): Promise<void> {
  const boardOf = await findBoardsOfRuns(
    tx,
    match.runs.map(({ boardId }) => boardId),
  );
  const runIds: number[] = [];
  for (const { boardId, playerIds, value, doubt } of match.runs) {
    const board = boardOf(boardId);
    if (!board) continue;
    const { id } = await tx.run.create({
      select: { id: true },
      data: {
        matchId: match.id,
        boardId: board.id,
        team: teamOf(playerIds),
        value,
        sortKey: board.best === 'lowest' ? value : -value,
        playedAt: match.endedAt,
        periods: periodsOf(match, board),
        status: doubt ? 'held' : 'ranked',
        reason: doubt,
        runners: { createMany: { data: playerIds.map((playerId) => ({ playerId, boardId: board.id })) } },
      },
    });
    runIds.push(id);
  }
  await refreshBests(tx, runIds);
}

/** One transaction, keyed by the match's id: a retry stores nothing twice. */
export async function writeMatch(
  db: Db,
  games: readonly Game[],
  workers: WorkerPool,
  record: MatchRecord,
): Promise<MatchEffects> {
  const packed = await packReplay(workers, record);
  return db.$transaction(async (tx) => {
    await lockOutModeration(tx);
    const match = await withTodaysPlayers(tx, record);
    const { id, endedAt, finished, isPublic, seats, runs } = match;
    await lockEach(tx, [...runs.map(({ boardId }) => familyOf(boardId)), ...seats.map(({ playerId }) => playerId)]);
    const { game, mode, levelId } = match.replay.setup;
    const playedGame = games.find((known) => known.id === game);
    const played = playedGame?.modes.find((known) => known.id === mode);
    // A level that a player made can be rigged, so it moves no rating and no campaign.
    const isBuiltIn = played?.levels.includes(levelId);
    const isRated = isBuiltIn && played?.isRated;
    const data = { id, game, mode, levelId, endedAt, finished, isPublic };
    const isNew = (await tx.match.createMany({ data, skipDuplicates: true })).count === 1;
    if (isNew) {
      await tx.seat.createMany({
        data: seats.map(({ seat, playerId, score, place, hasQuit }) => ({
          matchId: id,
          seat,
          playerId,
          score,
          place,
          hasQuit,
        })),
        skipDuplicates: true,
      });
      await storeReplay(tx, match, packed, played);
      await storeRuns(tx, match);
      if (isRated) await rateMatch(tx, match);
      if (playedGame && isBuiltIn) await advanceProgress(tx, playedGame, match);
      else await countPlay(tx, levelId);
    }
    return { rankings: await rankingsOf(tx, id), ratings: isRated ? await ratingChangesOf(tx, id) : [] };
  });
}
