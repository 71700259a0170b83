// Works out the rows that store a match. It knows no database.
import type { Game, Mode } from '#shared/engine/game.ts';
import type { Board, Progress } from '../../generated/client.ts';
import { teamOf } from '../boards/bests.ts';
import { boardOfRun } from '../boards/seasons.ts';
import { ALL_TIME, dayOf, dayPeriod, weekPeriod } from '../periods.ts';
import { advanceProgress } from '../players/progress.ts';
import { type RatingContext, rateMatch, UNRATED } from '../ratings/ratings.ts';
import type { MatchRecord } from './match-record.ts';
import { type Payment, sealOf } from './replays.ts';

/** What was played. The game and the mode are missing if the match waited through an upgrade that dropped them. */
export interface MatchKind {
  game: Game | undefined;
  mode: Mode | undefined;
  isBuiltIn: boolean;
  isRated: boolean;
  /** Of a level that a player has published. */
  publishedId: string | undefined;
}

/** What the database holds of a match's players and boards. Locks keep it so until the match is stored. */
export interface MatchContext extends RatingContext {
  isStored: boolean;
  hasLevel: boolean;
  /** By the id that each player had in the match. Those who have been deleted are missing. */
  todaysIds: Record<string, string>;
  /** Of the match's boards, the latest first. */
  seasons: Board[];
  progress: Progress[];
}

/** While a match ran or waited, a guest may have merged with an account, or an account may have been deleted. */
export function withTodaysPlayers(match: MatchRecord, { todaysIds }: MatchContext): MatchRecord {
  const resolve = (id: string) => todaysIds[id] ?? [];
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

function runRowsOf(match: MatchRecord, seasons: Board[]) {
  return match.runs.flatMap(({ boardId, playerIds, value, doubt }) => {
    const board = boardOfRun(seasons, boardId);
    if (!board) return [];
    return {
      boardId: board.id,
      team: teamOf(playerIds),
      value,
      sortKey: board.best === 'lowest' ? value : -value,
      periods: periodsOf(match, board),
      status: doubt ? 'held' : 'ranked',
      reason: doubt,
    };
  });
}

/** The first argument of `insert_match`. */
export function rowsOf(
  match: MatchRecord,
  kind: MatchKind,
  context: MatchContext,
  replay: Payment & { levelHash: string },
) {
  const { id, endedAt, finished, isPublic } = match;
  const { game, mode, levelId } = match.replay.setup;
  const runs = runRowsOf(match, context.seasons);
  const heldTeams = runs.filter(({ status }) => status === 'held').map(({ team }) => team);
  const { struckSeats, bouts, ratings } = kind.isRated ? rateMatch(match, context, heldTeams) : UNRATED;
  return {
    match: { id, game, mode, levelId, endedAt, finished, isPublic, struckSeats },
    seats: match.seats.map((own) => ({
      ...own,
      ...bouts.findLast(({ seat, playerId }) => seat === own.seat && playerId === own.playerId),
    })),
    replay: { ...replay, rulesId: match.replay.rulesId, sealedUntil: sealOf(match, kind.mode) },
    runs,
    ratings,
    progress: kind.game && kind.isBuiltIn ? advanceProgress(kind.game, match, context.progress) : [],
  };
}
