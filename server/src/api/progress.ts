import { IdParams } from '#shared/protocol/api.ts';
import { LoadedFinish, LoadedFinishAnswer, Progress, RunParams } from '#shared/protocol/progress.ts';
import { orNotFound } from '../refusals.ts';
import type { Routes } from './context.ts';
import { requirePlayer } from './session.ts';
import { NO_CONTENT, perMinute } from './shapes.ts';

export const progressRoutes: Routes = async (app, { store, games }) => {
  function gameOf({ id }: { id: string }) {
    const game = games.find((known) => known.id === id);
    return orNotFound(game, `game "${id}"`);
  }

  app.get(
    '/api/me/progress/:id',
    { schema: { summary: 'How far you have come in a game', params: IdParams, response: { 200: Progress } } },
    async (request) => store.progress.find((await requirePlayer(store, request)).id, gameOf(request.params)),
  );

  app.post(
    '/api/me/progress/:id/runs',
    {
      schema: {
        summary: 'Go on, unranked, from a level that you finished in a loaded game',
        params: IdParams,
        body: LoadedFinish,
        response: { 200: LoadedFinishAnswer },
      },
      ...perMinute(120),
    },
    async (request) => {
      const player = await requirePlayer(store, request);
      return { run: await store.progress.finishLoaded(player.id, gameOf(request.params), request.body) };
    },
  );

  app.delete(
    '/api/me/progress/:id/runs/:runId',
    { schema: { summary: 'Give up a run', params: RunParams, ...NO_CONTENT } },
    async (request, reply) => {
      const player = await requirePlayer(store, request);
      await store.progress.giveUp(player.id, gameOf(request.params), request.params.runId);
      return reply.code(204).send();
    },
  );
};
