import {
  AdminLog,
  Justified,
  NewPassword,
  PartyList,
  PlayerList,
  PlayerQuery,
  RenameOrder,
  RunQuery,
  SeasonOrder,
} from '#shared/protocol/admin.ts';
import { IdParams } from '#shared/protocol/api.ts';
import { HistoryQuery, RunPage, RunParams } from '#shared/protocol/profiles.ts';
import type { Directory } from '../party/cluster/directory.ts';
import type { Routes } from './context.ts';
import { requireAdmin, requireWarrant } from './session.ts';
import { NO_CONTENT } from './shapes.ts';

export const adminRoutes: Routes<{ directory: Directory }> = async (app, { store, directory }) => {
  app.addHook('onRequest', async (request) => {
    await requireAdmin(store, request);
  });

  app.get(
    '/api/admin/runs',
    { schema: { summary: 'Runs, newest first', querystring: RunQuery, response: { 200: RunPage } } },
    ({ query }) => store.admin.runs(query),
  );

  app.get(
    '/api/admin/players',
    { schema: { summary: 'Find players', querystring: PlayerQuery, response: { 200: PlayerList } } },
    async ({ query }) => ({ players: await store.admin.players(query.search) }),
  );

  app.get('/api/admin/parties', { schema: { summary: 'Recent parties', response: { 200: PartyList } } }, async () => ({
    parties: await store.admin.parties(),
  }));

  app.get(
    '/api/admin/log',
    { schema: { summary: 'Who did what', querystring: HistoryQuery, response: { 200: AdminLog } } },
    ({ query }) => store.admin.log(query),
  );

  for (const [verdict, summary] of [
    ['void', 'Take a run off every board and profile'],
    ['restore', 'Rank a voided or held run'],
  ] as const) {
    app.post(
      `/api/admin/runs/:id/${verdict}`,
      { schema: { summary, params: RunParams, body: Justified, ...NO_CONTENT } },
      async (request, reply) => {
        await store.admin.judgeRun(await requireWarrant(store, request), request.params.id, verdict);
        return reply.code(204).send();
      },
    );
  }

  for (const [order, summary] of [
    ['ban', 'Sign a player out, and take them off the boards'],
    ['unban', 'Lift a ban'],
  ] as const) {
    app.post(
      `/api/admin/players/:id/${order}`,
      { schema: { summary, params: IdParams, body: Justified, ...NO_CONTENT } },
      async (request, reply) => {
        await store.admin.setBanned(await requireWarrant(store, request), request.params.id, order === 'ban');
        return reply.code(204).send();
      },
    );
  }

  for (const [order, summary] of [
    ['hide', 'Take a published level and its replays out of sight'],
    ['show', 'List a hidden level again'],
  ] as const) {
    app.post(
      `/api/admin/levels/:id/${order}`,
      { schema: { summary, params: IdParams, body: Justified, ...NO_CONTENT } },
      async (request, reply) => {
        await store.admin.setLevelHidden(await requireWarrant(store, request), request.params.id, order === 'hide');
        return reply.code(204).send();
      },
    );
  }

  app.post(
    '/api/admin/players/:id/rename',
    { schema: { summary: 'Rename a player', params: IdParams, body: RenameOrder, ...NO_CONTENT } },
    async (request, reply) => {
      await store.admin.rename(await requireWarrant(store, request), request.params.id, request.body.name);
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/admin/players/:id/password',
    {
      schema: {
        summary: "Reset a player's password",
        params: IdParams,
        body: Justified,
        response: { 200: NewPassword },
      },
    },
    async (request) => store.admin.resetPassword(await requireWarrant(store, request), request.params.id),
  );

  app.post(
    '/api/admin/parties/:id/close',
    { schema: { summary: 'Close a party, by its code', params: IdParams, body: Justified, ...NO_CONTENT } },
    async (request, reply) => {
      const code = await store.admin.closeParty(await requireWarrant(store, request), request.params.id.toUpperCase());
      await directory.close(code, 'An admin has closed this party.');
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/admin/seasons',
    { schema: { summary: "Start a new season on a game's boards", body: SeasonOrder, ...NO_CONTENT } },
    async (request, reply) => {
      await store.admin.startSeason(await requireWarrant(store, request), request.body.game, request.body.season);
      return reply.code(204).send();
    },
  );
};
