import { SaveList, SaveParams } from '#shared/protocol/api.ts';
import { MAX_SAVE_BYTES } from '#shared/protocol/limits.ts';
import { orNotFound } from '../refusals.ts';
import type { Routes } from './context.ts';
import { addressKeyOf } from './payer.ts';
import { requirePlayer } from './session.ts';
import { acceptReplays, fileOfType, NO_CONTENT, perMinute, REPLAY_TYPE, replayIn } from './shapes.ts';

export const saveRoutes: Routes = async (app, { config, store }) => {
  acceptReplays(app);

  app.get(
    '/api/me/saves/:game',
    {
      schema: { summary: 'Your saves of a game', params: SaveParams.pick({ game: true }), response: { 200: SaveList } },
    },
    async (request) => ({
      saves: await store.saves.list((await requirePlayer(store, request)).id, request.params.game),
    }),
  );

  app.get(
    '/api/me/saves/:game/:name',
    { schema: { summary: 'A save, as a replay file', params: SaveParams, ...fileOfType(REPLAY_TYPE) } },
    async (request, reply) => {
      const { id: playerId } = await requirePlayer(store, request);
      const file = await store.saves.find({ playerId, ...request.params });
      return reply.type(REPLAY_TYPE).send(Buffer.from(orNotFound(file, `save "${request.params.name}"`)));
    },
  );

  app.put(
    '/api/me/saves/:game/:name',
    {
      schema: { summary: `Save: the body is a replay file, as ${REPLAY_TYPE}`, params: SaveParams, ...NO_CONTENT },
      bodyLimit: MAX_SAVE_BYTES,
      ...perMinute(120),
    },
    async (request, reply) => {
      const { id: playerId } = await requirePlayer(store, request);
      await store.saves.put({ playerId, ...request.params }, replayIn(request), addressKeyOf(config, request));
      return reply.code(204).send();
    },
  );

  app.delete(
    '/api/me/saves/:game/:name',
    { schema: { summary: 'Delete a save', params: SaveParams, ...NO_CONTENT } },
    async (request, reply) => {
      await store.saves.delete({ playerId: (await requirePlayer(store, request)).id, ...request.params });
      return reply.code(204).send();
    },
  );
};
