import { isUtf8 } from 'node:buffer';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '#shared/engine/refusal.ts';
import { MAX_ITEM_BYTES } from '#shared/protocol/limits.ts';
import { ItemList, ItemParams, ItemWrite } from '#shared/protocol/personal-items.ts';
import { orNotFound, StatusRefusal } from '../refusals.ts';
import type { Routes } from './context.ts';
import { payerOf } from './payer.ts';
import { requirePlayer } from './session.ts';
import { fileOfType, NO_CONTENT, perMinute } from './shapes.ts';

const ITEM_TYPE = 'application/octet-stream';
/** For each address. A room full of people may all bring their settings in the same minute. */
const LIMIT = perMinute(600);

export const personalItemRoutes: Routes = async (app, { config, store }) => {
  app.addContentTypeParser(ITEM_TYPE, { parseAs: 'buffer' }, (_, body, done) => done(null, body));
  // Without these parsers, a megabyte that is sent as JSON is refused unread.
  app.removeContentTypeParser(['application/json', 'text/plain']);

  /** Tabs share one cookie, so a tab may not know yet that it now speaks for somebody else. */
  async function requireOwner(request: FastifyRequest<{ Params: { id: string } }>): Promise<string> {
    const { id } = await requirePlayer(store, request);
    if (id !== request.params.id) throw new StatusRefusal(401, 'You are not signed in as that player.');
    return id;
  }

  app.get(
    '/api/players/:id/items',
    {
      ...LIMIT,
      schema: {
        summary: 'Your settings, keys, best times and drafts',
        params: ItemParams.pick({ id: true }),
        response: { 200: ItemList },
      },
    },
    async (request) => store.personalItems.list(await requireOwner(request)),
  );

  app.get(
    '/api/players/:id/items/:key',
    {
      ...LIMIT,
      schema: {
        summary: 'One of your items, with its version in the header Item-Version',
        params: ItemParams,
        ...fileOfType(ITEM_TYPE),
      },
    },
    async (request, reply) => {
      const { key } = request.params;
      const item = await store.personalItems.find(await requireOwner(request), key);
      const { version, data } = orNotFound(item, `item "${key}"`);
      return reply.type(ITEM_TYPE).header('item-version', version).send(Buffer.from(data));
    },
  );

  app.put(
    '/api/players/:id/items/:key',
    {
      ...LIMIT,
      bodyLimit: MAX_ITEM_BYTES,
      schema: {
        summary: `Store an item: the body is UTF-8 text, as ${ITEM_TYPE}`,
        params: ItemParams,
        querystring: ItemWrite,
        ...NO_CONTENT,
      },
    },
    async (request, reply) => {
      const { body, params, query } = request;
      const payer = payerOf(config, request, { id: await requireOwner(request) });
      if (!Buffer.isBuffer(body) || !isUtf8(body)) throw new Refusal(`Send the item as UTF-8 text, in ${ITEM_TYPE}.`);
      await store.personalItems.write(payer, params.key, query, body);
      return reply.code(204).send();
    },
  );

  app.delete(
    '/api/players/:id/items/:key',
    { ...LIMIT, schema: { summary: 'Delete an item', params: ItemParams, querystring: ItemWrite, ...NO_CONTENT } },
    async (request, reply) => {
      const payer = payerOf(config, request, { id: await requireOwner(request) });
      await store.personalItems.write(payer, request.params.key, request.query, null);
      return reply.code(204).send();
    },
  );
};
