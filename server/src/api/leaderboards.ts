import { findById } from '#shared/engine/selection.ts';
import {
  BoardList,
  BoardListQuery,
  BoardPage,
  BoardRank,
  Highlights,
  IdParams,
  MyBoards,
  PageQuery,
  RankQuery,
} from '#shared/protocol/api.ts';
import { OverallTable, RatingTable, TopQuery } from '#shared/protocol/profiles.ts';
import { orNotFound } from '../refusals.ts';
import type { Routes } from './context.ts';
import { findPlayer, requirePlayer } from './session.ts';
import { compressAnswers, perMinute } from './shapes.ts';

/** Apart from the rest, because it lists about a thousand boards and so is worth compressing. */
export const boardListRoutes: Routes = async (app, { store, games }) => {
  await compressAnswers(app);
  app.get(
    '/api/leaderboards',
    {
      schema: {
        summary: 'Every built-in board, with its leader',
        querystring: BoardListQuery,
        response: { 200: BoardList },
      },
    },
    async ({ query: { game, level } }) => ({
      boards: await store.boards.list(game && findById(games, game, 'game').id, level),
    }),
  );
};

export const leaderboardRoutes: Routes = async (app, { store, games }) => {
  app.get(
    '/api/leaderboards/:id',
    {
      schema: { summary: 'A page of a board', params: IdParams, querystring: PageQuery, response: { 200: BoardPage } },
    },
    async (request) => {
      const { params, query } = request;
      const player =
        query.scope === 'everyone' ? undefined : (query.player ?? (await requirePlayer(store, request)).id);
      return orNotFound(await store.boards.page(params.id, { ...query, player }), `leaderboard "${params.id}"`);
    },
  );

  app.get(
    '/api/leaderboards/:id/rank',
    { schema: { summary: "A player's row", params: IdParams, querystring: RankQuery, response: { 200: BoardRank } } },
    async (request) => {
      const { params, query } = request;
      const player = query.player ?? (await requirePlayer(store, request)).id;
      return orNotFound(await store.boards.rank(params.id, player, query), `leaderboard "${params.id}"`);
    },
  );

  app.get(
    '/api/highlights',
    { schema: { summary: "Today's dailies, your streak and the newest records", response: { 200: Highlights } } },
    async (request) => store.boards.highlights((await findPlayer(store, request))?.id),
  );

  app.get(
    '/api/me/boards',
    { schema: { summary: 'The boards that you play, and who is just ahead of you', response: { 200: MyBoards } } },
    async (request) => store.boards.playedBy((await requirePlayer(store, request)).id),
  );

  app.get(
    '/api/ratings/:id',
    {
      schema: {
        summary: "A game's highest ratings",
        params: IdParams,
        querystring: TopQuery,
        response: { 200: RatingTable },
      },
    },
    async ({ params, query }) => {
      const game = games.find(({ id, modes }) => id === params.id && modes.some(({ isRated }) => isRated));
      return { entries: await store.standings.ratings(orNotFound(game, `rated game "${params.id}"`).id, query.limit) };
    },
  );

  app.get(
    '/api/overall',
    {
      schema: { summary: 'The table across all games', querystring: TopQuery, response: { 200: OverallTable } },
      ...perMinute(120),
    },
    async ({ query }) => ({ entries: await store.standings.overall(query.limit) }),
  );
};
