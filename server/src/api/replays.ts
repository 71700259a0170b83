import { IdParams } from '#shared/protocol/api.ts';
import { orNotFound } from '../refusals.ts';
import type { Routes } from './context.ts';
import { addressKeyOf } from './payer.ts';
import { fileOfType, REPLAY_TYPE } from './shapes.ts';

export const replayRoutes: Routes = async (app, { config, store }) => {
  app.get(
    '/api/replays/:id',
    { schema: { summary: "A match's replay file", params: IdParams, ...fileOfType(REPLAY_TYPE) } },
    async (request, reply) => {
      const { id } = request.params;
      const { game, file } = orNotFound(
        await store.matches.findReplayFile(id, addressKeyOf(config, request)),
        `replay "${id}"`,
      );
      return reply
        .type(REPLAY_TYPE)
        .header('content-disposition', `attachment; filename="${game}-${id}.replay"`)
        .send(Buffer.from(file));
    },
  );

  app.get(
    '/api/rules/:id.mjs',
    {
      schema: {
        summary: 'The rules that a replay names, as a JavaScript module',
        params: IdParams,
        ...fileOfType('text/javascript'),
      },
    },
    async ({ params }, reply) => {
      const code = orNotFound(await store.matches.findRules(params.id), `rules module "${params.id}" on this server`);
      return reply.type('text/javascript').header('cache-control', 'public, max-age=31536000, immutable').send(code);
    },
  );
};
