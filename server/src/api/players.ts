import { Me, NameRequest, Player } from '#shared/protocol/api.ts';
import type { Routes } from './context.ts';
import { addressKeyOf } from './payer.ts';
import { findPlayer, findPlayerOrBan, requirePlayer, SESSION_COOKIE, setSessionCookie } from './session.ts';
import { perMinute } from './shapes.ts';

/** For each address. A school or a LAN party shares one. */
const GUESTS_PER_MINUTE = 300;

export const playerRoutes: Routes = async (app, { config, store }) => {
  app.post(
    '/api/guests',
    {
      schema: { summary: 'Sign a new guest in', body: NameRequest, response: { 200: Player } },
      ...perMinute(GUESTS_PER_MINUTE),
    },
    async (request, reply) => {
      await findPlayerOrBan(store, request);
      const { player, token } = await store.players.createGuest(request.body.name, addressKeyOf(config, request));
      setSessionCookie(config, reply, token);
      return player;
    },
  );

  app.get('/api/me', { schema: { summary: 'Who is signed in', response: { 200: Me } } }, async (request, reply) => {
    const player = await findPlayer(store, request);
    const token = request.cookies[SESSION_COOKIE];
    if (!token) return { player };
    if (await store.players.renewSession(token)) setSessionCookie(config, reply, token);
    return player ? { player } : { player, ban: (await store.players.findBan(token))?.message };
  });

  app.patch(
    '/api/me',
    { schema: { summary: 'Change your name', body: NameRequest, response: { 200: Player } } },
    async (request) => store.players.rename((await requirePlayer(store, request)).id, request.body.name),
  );
};
