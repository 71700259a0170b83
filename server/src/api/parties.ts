import type { FastifyRequest } from 'fastify';
import { Admission, CodeParams, Invite, NewParty, OpenParties, QuickPlay } from '#shared/protocol/parties-api.ts';
import { inviteBase } from '../addresses.ts';
import type { Directory } from '../party/directory.ts';
import type { Routes } from './context.ts';
import { requirePlayer } from './session.ts';

/** For each address in a minute, with room for a household whose Wi-Fi keeps dropping. */
const LIMITS = { parties: { rateLimit: { max: 60 } }, seats: { rateLimit: { max: 600 } } };

export const partyRoutes: Routes<{ directory: Directory }> = async (app, { config, store, games, directory }) => {
  function inviteTo(code: string, { raw, protocol, host }: FastifyRequest): Invite {
    return { code, link: `${inviteBase(config, raw) ?? `${protocol}://${host}${config.basePath}/`}party/${code}` };
  }

  app.get('/api/parties', { schema: { summary: 'The listed parties', response: { 200: OpenParties } } }, async () => ({
    parties: await directory.list(),
  }));

  app.post(
    '/api/parties',
    { config: LIMITS.parties, schema: { summary: 'Start a private party', body: NewParty, response: { 200: Invite } } },
    async (request) => {
      const { cupLaps, game = games[0]?.id ?? '', ...wishes } = request.body;
      const host = await requirePlayer(store, request);
      return inviteTo(await directory.create(host, { wishes: { game, ...wishes }, cupLaps }), request);
    },
  );

  app.post(
    '/api/quick-play',
    {
      config: LIMITS.parties,
      schema: { summary: 'Find a listed party, or start one with bots', body: QuickPlay, response: { 200: Invite } },
    },
    async (request) =>
      inviteTo(await directory.quickPlay(await requirePlayer(store, request), request.body.game), request),
  );

  app.post(
    '/api/parties/:code/seats',
    {
      config: LIMITS.seats,
      schema: { summary: "Reserve a place on a party's socket", params: CodeParams, response: { 200: Admission } },
    },
    async (request) => {
      const { code } = request.params;
      const reservation = await directory.admit(code, await requirePlayer(store, request));
      return { ...inviteTo(code, request), reservation };
    },
  );
};
