import type { FastifyRequest } from 'fastify';
import { IdParams } from '#shared/protocol/api.ts';
import { CodeParams } from '#shared/protocol/parties-api.ts';
import { CupPodium, OwnParties, PartyHistory, PastResults } from '#shared/protocol/party-history.ts';
import { HistoryQuery } from '#shared/protocol/profiles.ts';
import type { Directory } from '../party/cluster/directory.ts';
import { orNotFound } from '../refusals.ts';
import type { Routes } from './context.ts';
import { requirePlayer } from './session.ts';
import { NO_CONTENT, perMinute } from './shapes.ts';

/** With room for a household whose pages all ask at once. */
const LIMIT = perMinute(600);

export const partyHistoryRoutes: Routes<{ directory: Directory }> = async (app, { store, directory }) => {
  const { partyHistory } = store;
  const askerOf = async (request: FastifyRequest) => (await requirePlayer(store, request)).id;

  app.get(
    '/api/me/parties',
    { ...LIMIT, schema: { summary: 'Your parties, and who is in them now', response: { 200: OwnParties } } },
    async (request) => {
      const own = await partyHistory.listOf(await askerOf(request));
      return {
        parties: await Promise.all(
          own.map(async (party) => ({ ...party, present: await directory.whoIsIn(party.code) })),
        ),
      };
    },
  );

  app.delete(
    '/api/me/parties/:code',
    { ...LIMIT, schema: { summary: 'Stop being a member of a party', params: CodeParams, ...NO_CONTENT } },
    async (request, reply) => {
      await partyHistory.leave(request.params.code, await askerOf(request));
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/parties/:code/history',
    {
      ...LIMIT,
      schema: {
        summary: "A party's champion, head-to-head records and bests, for its members",
        params: CodeParams,
        response: { 200: PartyHistory },
      },
    },
    async (request) => partyHistory.summary(request.params.code, await askerOf(request)),
  );

  app.get(
    '/api/parties/:code/results',
    {
      ...LIMIT,
      schema: {
        summary: "A party's rounds and Cups, for its members",
        params: CodeParams,
        querystring: HistoryQuery,
        response: { 200: PastResults },
      },
    },
    async (request) => partyHistory.results(request.params.code, await askerOf(request), request.query),
  );

  app.get(
    '/api/cups/:id',
    { ...LIMIT, schema: { summary: "A finished Cup's podium", params: IdParams, response: { 200: CupPodium } } },
    async ({ params }) => orNotFound(await partyHistory.findCup(params.id), 'such Cup'),
  );
};
