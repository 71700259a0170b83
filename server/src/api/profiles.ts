import { IdParams } from '#shared/protocol/api.ts';
import { HistoryQuery, Profile, RunPage, RunParams } from '#shared/protocol/profiles.ts';
import { orNotFound } from '../refusals.ts';
import type { Routes } from './context.ts';
import { findPlayer, requirePlayer } from './session.ts';
import { NO_CONTENT, perMinute } from './shapes.ts';

export const profileRoutes: Routes = async (app, { store }) => {
  app.get(
    '/api/players/:id',
    { schema: { summary: "A player's profile", params: IdParams, response: { 200: Profile } } },
    async (request) => {
      const { id } = request.params;
      return orNotFound(await store.profiles.find(id, await findPlayer(store, request)), `public profile "${id}"`);
    },
  );

  app.get(
    '/api/players/:id/runs',
    { schema: { summary: "A player's runs", params: IdParams, querystring: HistoryQuery, response: { 200: RunPage } } },
    async (request) => {
      const { id } = request.params;
      const page = await store.profiles.runs(id, await findPlayer(store, request), request.query);
      return orNotFound(page, `public profile "${id}"`);
    },
  );

  for (const [method, summary] of [
    ['PUT', 'Take a run of yours off the boards'],
    ['DELETE', 'Put a withdrawn run back'],
  ] as const) {
    app.route({
      method,
      url: '/api/me/withdrawals/:id',
      schema: { summary, params: RunParams, ...NO_CONTENT },
      ...perMinute(60),
      async handler(request, reply) {
        await store.accounts.setWithdrawn(
          (await requirePlayer(store, request)).id,
          request.params.id,
          method === 'PUT',
        );
        return reply.code(204).send();
      },
    });
  }
};
