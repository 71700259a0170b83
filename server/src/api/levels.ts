import type { FastifyRequest } from 'fastify';
import { IdParams } from '#shared/protocol/api.ts';
import { LevelDetails, LevelList, LevelQuery, RevisionParams } from '#shared/protocol/levels.ts';
import { MAX_LEVEL_UPLOAD_BYTES } from '#shared/protocol/limits.ts';
import type { Routes } from './context.ts';
import { addressKeyOf } from './payer.ts';
import { findPlayer, requireAdmin, requirePlayer } from './session.ts';
import { acceptReplays, fileOfType, NO_CONTENT, perMinute, REPLAY_TYPE, replayIn } from './shapes.ts';

const UPLOAD = { bodyLimit: MAX_LEVEL_UPLOAD_BYTES, ...perMinute(20) };
const PROOF = `the body is a replay file, as ${REPLAY_TYPE}, in which its author finishes it`;

export const levelRoutes: Routes = async (app, { config, store }) => {
  acceptReplays(app);

  async function publish(request: FastifyRequest, revises?: string): Promise<LevelDetails> {
    const author = await requirePlayer(store, request);
    return store.levels.publish(author, {
      proof: replayIn(request),
      revises,
      addressKey: addressKeyOf(config, request),
    });
  }

  app.get(
    '/api/levels',
    { schema: { summary: 'Published levels', querystring: LevelQuery, response: { 200: LevelList } } },
    async (request) => {
      const { query } = request;
      const requireViewer = query.scope === 'hidden' ? requireAdmin : requirePlayer;
      return store.levels.list(query, query.scope === 'listed' ? null : await requireViewer(store, request));
    },
  );

  app.post(
    '/api/levels',
    { ...UPLOAD, schema: { summary: `Publish a level: ${PROOF}`, response: { 200: LevelDetails } } },
    (request) => publish(request),
  );

  app.get(
    '/api/levels/:id',
    { schema: { summary: 'A published level and its revisions', params: IdParams, response: { 200: LevelDetails } } },
    async (request) => store.levels.details(request.params.id, await findPlayer(store, request)),
  );

  app.post(
    '/api/levels/:id/revisions',
    {
      ...UPLOAD,
      schema: { summary: `Revise your level: ${PROOF}`, params: IdParams, response: { 200: LevelDetails } },
    },
    (request) => publish(request, request.params.id),
  );

  app.get(
    '/api/levels/:id/revisions/:number',
    { schema: { summary: 'A revision, as a level file', params: RevisionParams, ...fileOfType('application/json') } },
    async (request, reply) => {
      const json = await store.levels.content(
        request.params.id,
        request.params.number,
        await findPlayer(store, request),
      );
      return reply.type('application/json; charset=utf-8').send(json);
    },
  );

  for (const [order, summary] of [
    ['withdraw', 'Take your level out of play; its scores are kept'],
    ['relist', 'List your withdrawn level again'],
  ] as const) {
    app.post(
      `/api/levels/:id/${order}`,
      { schema: { summary, params: IdParams, ...NO_CONTENT } },
      async (request, reply) => {
        await store.levels.setWithdrawn(await requirePlayer(store, request), request.params.id, order === 'withdraw');
        return reply.code(204).send();
      },
    );
  }
};
