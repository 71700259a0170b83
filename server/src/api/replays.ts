import { encodeReplay } from '#shared/engine/replay.ts';
import { IdParams } from '#shared/protocol/api.ts';
import { orNotFound } from '../refusals.ts';
import type { Routes } from './context.ts';
import { fileOfType, REPLAY_TYPE } from './shapes.ts';

export const replayRoutes: Routes = async (app, { store }) => {
  app.get(
    '/api/replays/:id',
    { schema: { summary: "A match's replay file", params: IdParams, ...fileOfType(REPLAY_TYPE) } },
    async ({ params }, reply) => {
      const replay = orNotFound(await store.matches.findReplay(params.id), `replay "${params.id}"`);
      return reply
        .type(REPLAY_TYPE)
        .header('content-disposition', `attachment; filename="${replay.setup.game}-${params.id}.replay"`)
        .send(Buffer.from(encodeReplay(replay)));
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
