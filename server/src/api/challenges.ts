import type { FastifyRequest } from 'fastify';
import { IdParams } from '#shared/protocol/api.ts';
import { Challenge, ChallengeLink, ChallengeTry, NewChallenge, OwnChallenges } from '#shared/protocol/challenges.ts';
import { MAX_SAVE_BYTES } from '#shared/protocol/limits.ts';
import { linkBase } from '../addresses.ts';
import { orNotFound } from '../refusals.ts';
import type { Routes } from './context.ts';
import { addressKeyOf } from './payer.ts';
import { requirePlayer } from './session.ts';
import { acceptReplays, perMinute, REPLAY_TYPE, replayIn } from './shapes.ts';

export const challengeRoutes: Routes = async (app, { config, store }) => {
  acceptReplays(app);

  async function requireAsker(request: FastifyRequest) {
    return { playerId: (await requirePlayer(store, request)).id, addressKey: addressKeyOf(config, request) };
  }

  app.post(
    '/api/challenges',
    {
      ...perMinute(30),
      schema: { summary: 'Send a run as a challenge', body: NewChallenge, response: { 200: ChallengeLink } },
    },
    async (request) => {
      const sender = await requireAsker(request);
      const id = await store.challenges.create(sender, request.body.matchId, request.body.seat);
      // In a private arcade, the link carries the sender's own invite.
      const query = (await app.door?.linkOf(sender.playerId, request.raw))?.query ?? '';
      return { id, link: `${linkBase(config, request.raw)}challenges/${id}${query}` };
    },
  );

  app.get(
    '/api/challenges/:id',
    { schema: { summary: 'A challenge, and who has raced it', params: IdParams, response: { 200: Challenge } } },
    async ({ params }) => orNotFound(await store.challenges.find(params.id), 'such challenge'),
  );

  app.post(
    '/api/challenges/:id/tries',
    {
      ...perMinute(60),
      bodyLimit: MAX_SAVE_BYTES,
      schema: {
        summary: `Hand in a race: the body is its replay file, as ${REPLAY_TYPE}`,
        params: IdParams,
        response: { 200: ChallengeTry },
      },
    },
    async (request) => store.challenges.answer(await requireAsker(request), request.params.id, replayIn(request)),
  );

  app.get(
    '/api/me/challenges',
    { schema: { summary: 'The latest challenges that you sent or raced', response: { 200: OwnChallenges } } },
    async (request) => ({ challenges: await store.challenges.listOf((await requirePlayer(store, request)).id) }),
  );
};
