// The tables that rank players rather than runs.
import type { OverallTable, RatingTable } from '#shared/protocol/profiles.ts';
import type { Db } from '../database/database.ts';
import { ALL_TIME } from '../periods.ts';
import { LISTED, toPlayer } from '../players/players.ts';
import { BEST_FIRST } from './entries.ts';

/**
 * A board's first place is worth 200 points, and each of the next 99 two fewer. A player's best five count in each
 * game, so every game is worth 1,000 however many boards it has.
 */
const OVERALL = { places: 100, pointsPerPlace: 2, boardsPerGame: 5 } as const;

export function createStandings(db: Db) {
  return {
    /** For making teams even: each player's likely skill in the game or, if they have no rating in it, in the others. */
    async skills(playerIds: string[], game: string): Promise<Map<string, number>> {
      const rows = await db.rating.findMany({ where: { playerId: { in: playerIds } } });
      const skills = rows.map(({ playerId }): [string, number] => {
        const ratings = rows.filter((row) => row.playerId === playerId);
        const mean = ratings.reduce((sum, { mu }) => sum + mu, 0) / ratings.length;
        return [playerId, ratings.find((rating) => rating.game === game)?.mu ?? mean];
      });
      return new Map(skills);
    },

    async ratings(game: string, limit: number): Promise<RatingTable['entries']> {
      const rows = await db.rating.findMany({
        where: { game, player: LISTED },
        include: { player: true },
        orderBy: [{ rating: 'desc' }, { playerId: 'asc' }],
        take: limit,
      });
      return rows.map(({ player, rating, matches }) => ({
        rank: 1 + rows.findIndex((row) => row.rating === rating),
        player: toPlayer(player),
        rating,
        matches,
      }));
    },

    overall(limit: number): Promise<OverallTable['entries']> {
      return db.$queryRaw`
        WITH placed AS (
          SELECT board.game, board.id, string_to_array(best.team, ',') AS members,
            rank() OVER (PARTITION BY board.id ORDER BY best."sortKey") AS place
          FROM "Board" board, LATERAL (
            SELECT * FROM "Best" WHERE "boardId" = board.id AND period = ${ALL_TIME}
            ORDER BY ${BEST_FIRST} LIMIT ${OVERALL.places}) best
          WHERE board."isCurrent" AND board.position IS NOT NULL
        ), earned AS (
          SELECT member, game, ${OVERALL.pointsPerPlace}::int * (${OVERALL.places}::int + 1 - min(place)) AS points,
            row_number() OVER (PARTITION BY member, game ORDER BY min(place)) AS nth
          FROM placed, unnest(members) AS member GROUP BY member, game, id
        ), games AS (
          SELECT member, game, sum(points) AS points FROM earned WHERE nth <= ${OVERALL.boardsPerGame} GROUP BY 1, 2
        ), totals AS MATERIALIZED (
          SELECT member, sum(points)::int AS points, json_object_agg(game, points) AS "byGame",
            (SELECT json_build_object('id', id, 'name', name, 'isGuest', "accountKey" IS NULL)
             FROM "Player" WHERE id = member) AS player
          FROM games GROUP BY member
        )
        SELECT rank() OVER (ORDER BY points DESC)::int AS rank, points, "byGame", player
        FROM totals WHERE player IS NOT NULL ORDER BY 1, member LIMIT ${limit}`;
    },
  };
}
