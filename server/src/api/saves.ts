import { SaveList, SaveParams } from '#shared/protocol/api.ts';
import { MAX_SAVE_BYTES } from '#shared/protocol/limits.ts';
import { orNotFound, StatusRefusal } from '../refusals.ts';
import type { Routes } from './context.ts';
import { requirePlayer } from './session.ts';
import { fileOfType, NO_CONTENT, perMinute } from './shapes.ts';

const BYTES = 'application/octet-stream';

export const saveRoutes: Routes = async (app, { store }) => {
  app.addContentTypeParser(BYTES, { parseAs: 'buffer' }, (_, body, done) => done(null, body));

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
    { schema: { summary: 'A save, as a replay file', params: SaveParams, ...fileOfType(BYTES) } },
    async (request, reply) => {
      const { id: playerId } = await requirePlayer(store, request);
      const file = await store.saves.find({ playerId, ...request.params });
      return reply.type(BYTES).send(Buffer.from(orNotFound(file, `save "${request.params.name}"`)));
    },
  );

  app.put(
    '/api/me/saves/:game/:name',
    {
      schema: { summary: `Save: the body is a replay file, as ${BYTES}`, params: SaveParams, ...NO_CONTENT },
      bodyLimit: MAX_SAVE_BYTES,
      ...perMinute(120),
    },
    async (request, reply) => {
      const { id: playerId } = await requirePlayer(store, request);
      if (!Buffer.isBuffer(request.body)) throw new StatusRefusal(415, `Send the save as ${BYTES}.`);
      await store.saves.put({ playerId, ...request.params }, request.body);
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
