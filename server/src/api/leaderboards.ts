import { BoardList, BoardPage, IdParams, PageQuery } from '#shared/protocol/api.ts';
import { orNotFound } from '../refusals.ts';
import type { Routes } from './context.ts';

export const leaderboardRoutes: Routes = async (app, { store }) => {
  app.get(
    '/api/leaderboards',
    { schema: { summary: 'Every board, with its leader', response: { 200: BoardList } } },
    async () => ({ boards: await store.boards.list() }),
  );

  app.get(
    '/api/leaderboards/:id',
    {
      schema: { summary: 'A page of a board', params: IdParams, querystring: PageQuery, response: { 200: BoardPage } },
    },
    async ({ params, query }) => orNotFound(await store.boards.page(params.id, query), `leaderboard "${params.id}"`),
  );
};
