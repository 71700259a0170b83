import type { FastifyRequest } from 'fastify';
import { Refusal } from '#shared/engine/refusal.ts';
import type { CustomLevel } from '#shared/engine/workshop.ts';
import { gameOfLevel } from '#shared/level-files/open.ts';
import type { Player } from '#shared/protocol/api.ts';
import { LevelOffer, OfferReceipt } from '#shared/protocol/levels.ts';
import { MAX_LEVEL_UPLOAD_BYTES } from '#shared/protocol/limits.ts';
import { Admission, CodeParams, Invite, NewParty, OpenParties, QuickPlay } from '#shared/protocol/parties-api.ts';
import { inviteBase } from '../addresses.ts';
import { admitLevel } from '../levels/admit.ts';
import type { Directory } from '../party/directory.ts';
import { orNotFound } from '../refusals.ts';
import type { Routes } from './context.ts';
import { requirePlayer } from './session.ts';
import { perMinute } from './shapes.ts';

/** With room for a household whose Wi-Fi keeps dropping. */
const LIMITS = { parties: perMinute(60), seats: perMinute(600) };

export const partyRoutes: Routes<{ directory: Directory }> = async (app, { config, store, games, directory }) => {
  function inviteTo(code: string, { raw, protocol, host }: FastifyRequest): Invite {
    return { code, link: `${inviteBase(config, raw) ?? `${protocol}://${host}${config.basePath}/`}party/${code}` };
  }

  app.get('/api/parties', { schema: { summary: 'The listed parties', response: { 200: OpenParties } } }, async () => ({
    parties: await directory.list(),
  }));

  app.post(
    '/api/parties',
    { ...LIMITS.parties, schema: { summary: 'Start a private party', body: NewParty, response: { 200: Invite } } },
    async (request) => {
      const { cupLaps, game = games[0]?.id ?? '', ...wishes } = request.body;
      const host = await requirePlayer(store, request);
      const custom = (await store.levels.findPlayable(wishes.levelId ?? '')) ?? undefined;
      return inviteTo(await directory.create(host, { wishes: { game, ...wishes }, custom, cupLaps }), request);
    },
  );

  /** Each player has one draft of a game in a party, which their next replaces. */
  async function levelOffered({ id }: Player, { levelId, level: sent }: LevelOffer): Promise<CustomLevel> {
    if (levelId) return orNotFound(await store.levels.findPlayable(levelId), `published level "${levelId}"`);
    const game = gameOfLevel(games, sent);
    if (!game) throw new Refusal('Send a "level" that names its game, or the "levelId" of a published one.');
    return { game: game.id, id: `draft-${game.id}-${id}`, level: admitLevel(game, sent).level, isPublished: false };
  }

  app.post(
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
      const player = await requirePlayer(store, request);
      const custom = await levelOffered(player, request.body);
      const receipt = await directory.offer(player, custom, request.body.party);
      return { ...receipt, levelId: custom.id, ...inviteTo(receipt.code, request) };
    },
  );

  app.post(
    '/api/quick-play',
    {
      ...LIMITS.parties,
      schema: { summary: 'Find a listed party, or start one with bots', body: QuickPlay, response: { 200: Invite } },
    },
    async (request) =>
      inviteTo(await directory.quickPlay(await requirePlayer(store, request), request.body.game), request),
  );

  app.post(
    '/api/parties/:code/seats',
    {
      ...LIMITS.seats,
      schema: { summary: "Reserve a place on a party's socket", params: CodeParams, response: { 200: Admission } },
    },
    async (request) => {
      const { code } = request.params;
      const reservation = await directory.admit(code, await requirePlayer(store, request));
      return { ...inviteTo(code, request), reservation };
    },
  );
};
