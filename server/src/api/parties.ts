import type { FastifyRequest } from 'fastify';
import type { CustomLevel } from '#shared/engine/workshop.ts';
import { LevelOffer, OfferReceipt, PartyStanding } from '#shared/protocol/levels.ts';
import { MAX_LEVEL_UPLOAD_BYTES } from '#shared/protocol/limits.ts';
import {
  Admission,
  CodeParams,
  Invite,
  NewParty,
  OpenParties,
  QuickPlay,
  SeatWish,
} from '#shared/protocol/parties-api.ts';
import { linkBase, visitorAddress } from '../addresses.ts';
import type { CheckedOffer } from '../levels/offer.ts';
import type { Caller, Directory } from '../party/cluster/directory.ts';
import { orNotFound } from '../refusals.ts';
import { sha256 } from '../store/secrets.ts';
import type { Routes } from './context.ts';
import { leaveJsonUnparsed } from './json-bodies.ts';
import { addressKeyOf } from './payer.ts';
import { requirePlayer, SESSION_COOKIE } from './session.ts';
import { NO_CONTENT, perMinute } from './shapes.ts';

/** With room for a household whose Wi-Fi keeps dropping. */
const LIMITS = { parties: perMinute(60), seats: perMinute(600) };

export const partyRoutes: Routes<{ directory: Directory }> = async (app, { config, store, games, directory }) => {
  /** In a private arcade, a party's link carries the asking player's own invite. */
  async function inviteTo(code: string, playerId: string, { raw }: FastifyRequest): Promise<Invite> {
    const query = (await app.door?.linkOf(playerId, raw))?.query ?? '';
    return { code, link: `${linkBase(config, raw)}party/${code}${query}` };
  }

  async function requireCaller(request: FastifyRequest): Promise<Caller> {
    const { id, name, outfit } = await requirePlayer(store, request);
    const player = { id, name, outfit, formerIds: await store.signIns.formerIdsOf(id) };
    return { player, address: visitorAddress(config, request.raw) };
  }

  app.get('/api/parties', { schema: { summary: 'The listed parties', response: { 200: OpenParties } } }, async () => ({
    parties: await directory.list(),
  }));

  app.post(
    '/api/parties',
    { ...LIMITS.parties, schema: { summary: 'Start a private party', body: NewParty, response: { 200: Invite } } },
    async (request) => {
      const { cupLaps, game = games[0]?.id ?? '', ...wishes } = request.body;
      const host = await requireCaller(request);
      const custom = (await store.levels.requirePlayable(wishes.levelId ?? '')) ?? undefined;
      const code = await directory.create(host, { wishes: { game, ...wishes }, custom, cupLaps });
      return inviteTo(code, host.player.id, request);
    },
  );

  /** A draft's id in a party has its author's in it, so that nobody can replace another's. */
  async function levelOffered({ player: { id } }: Caller, offer: CheckedOffer): Promise<CustomLevel> {
    if ('levelId' in offer) {
      return orNotFound(await store.levels.requirePlayable(offer.levelId), `published level "${offer.levelId}"`);
    }
    const { game, level } = offer.draft;
    const suffix = offer.draftId ? `-${offer.draftId}` : '';
    return { game, id: `draft-${game}-${id}${suffix}`, level, isPublished: false };
  }

  await app.register(async (offers) => {
    leaveJsonUnparsed(offers);
    offers.post<{ Body: Buffer | undefined }>(
      '/api/party-levels',
      {
        ...LIMITS.parties,
        bodyLimit: MAX_LEVEL_UPLOAD_BYTES,
        schema: {
          summary: 'Bring a draft or a published level to a party',
          body: LevelOffer,
          response: { 200: OfferReceipt },
        },
      },
      async (request) => {
        const caller = await requireCaller(request);
        const offer = await store.workers.run('readOffer', request.body ?? Buffer.of(), addressKeyOf(config, request));
        const custom = await levelOffered(caller, offer);
        const receipt = await directory.offer(caller, custom, offer.party);
        return { ...receipt, levelId: custom.id, ...(await inviteTo(receipt.code, caller.player.id, request)) };
      },
    );
  });

  app.get(
    '/api/party-levels/:code',
    {
      ...LIMITS.seats,
      schema: {
        summary: 'Whether you could bring a level to a party',
        params: CodeParams,
        response: { 200: PartyStanding },
      },
    },
    async (request) => ({ party: await directory.standingIn(request.params.code, await requireCaller(request)) }),
  );

  app.post(
    '/api/quick-play',
    {
      ...LIMITS.parties,
      schema: { summary: 'Find a listed party, or start one with bots', body: QuickPlay, response: { 200: Invite } },
    },
    async (request) => {
      const caller = await requireCaller(request);
      return inviteTo(await directory.quickPlay(caller, request.body.game), caller.player.id, request);
    },
  );

  app.get(
    '/api/parties/:code',
    {
      ...LIMITS.seats,
      schema: { summary: 'Whether a newcomer could join a party', params: CodeParams, ...NO_CONTENT },
    },
    async (request, reply) => {
      await directory.requireOpenToStrangers(request.params.code);
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/parties/:code/seats',
    {
      ...LIMITS.seats,
      schema: {
        summary: "Reserve a place on a party's socket",
        params: CodeParams,
        body: SeatWish,
        response: { 200: Admission },
      },
    },
    async (request) => {
      const { code } = request.params;
      const { player, address } = await requireCaller(request);
      const tokenHash = sha256(request.cookies[SESSION_COOKIE] ?? '');
      const reservation = await directory.admit(
        code,
        { player, tokenHash, favouriteBadge: request.body?.badge, isBigScreen: request.body?.isBigScreen },
        address,
      );
      return { ...(await inviteTo(code, player.id, request)), reservation };
    },
  );
};
