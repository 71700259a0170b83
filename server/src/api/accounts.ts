import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Deletion, Listing, PasswordChange, Registration, SignIn } from '#shared/protocol/accounts.ts';
import { Me } from '#shared/protocol/api.ts';
import { visitorAddress } from '../addresses.ts';
import { StatusRefusal } from '../refusals.ts';
import { nameKey } from '../store/players/name-keys.ts';
import type { SignedIn } from '../store/players/players.ts';
import type { Routes } from './context.ts';
import { addressKeyOf } from './payer.ts';
import { clearSessionCookie, findPlayerOrBan, requirePlayer, SESSION_COOKIE, setSessionCookie } from './session.ts';
import { NO_CONTENT, perMinute } from './shapes.ts';

/** Each of these requests costs a password hash. */
const HASHING = perMinute(30);

/** Wrong passwords for one name. The wider limit is high, so that one address alone cannot lock a player out. */
const GUESSES = { fromOneAddress: 10, fromAnywhere: 50, timeWindow: '15 minutes' } as const;

export const accountRoutes: Routes = async (app, { config, store }) => {
  const guessedName = (request: FastifyRequest) => nameKey((request.body as SignIn).name);
  const addressAndName = (request: FastifyRequest) => `${visitorAddress(config, request.raw)} ${guessedName(request)}`;
  const { timeWindow } = GUESSES;
  const guessLimits = [
    app.createRateLimit({ timeWindow, max: GUESSES.fromOneAddress, keyGenerator: addressAndName }),
    app.createRateLimit({ timeWindow, max: GUESSES.fromAnywhere, keyGenerator: guessedName }),
  ];

  /** A try is paid for first, so that many at once cannot slip through, and refunded unless its password was wrong. */
  async function limitGuesses(request: FastifyRequest, attempt: () => Promise<SignedIn | null>): Promise<SignedIn> {
    for (const limit of guessLimits) {
      const state = await limit(request);
      if (!state.isAllowed && state.isExceeded) {
        throw new StatusRefusal(429, `Too many wrong passwords; wait ${Math.ceil(state.ttlInSeconds / 60)} minutes.`);
      }
    }
    let signedIn: SignedIn | null | undefined;
    try {
      signedIn = await attempt();
    } finally {
      if (signedIn !== null) for (const limit of guessLimits) await limit(request, { refund: true });
    }
    if (!signedIn) throw new StatusRefusal(401, 'That name and password do not match.');
    return signedIn;
  }

  /** The cookie that the browser had stops working. */
  async function switchTo({ player, token }: SignedIn, reply: FastifyReply): Promise<Me> {
    await store.players.signOut(reply.request.cookies[SESSION_COOKIE] ?? '');
    setSessionCookie(config, reply, token);
    return { player };
  }

  function signedOut(reply: FastifyReply) {
    return clearSessionCookie(config, reply).code(204).send();
  }

  app.post(
    '/api/accounts',
    {
      schema: { summary: 'Register; a guest keeps everything', body: Registration, response: { 200: Me } },
      ...HASHING,
    },
    async (request, reply) => {
      const current = await findPlayerOrBan(store, request);
      return switchTo(await store.accounts.register(current, request.body, addressKeyOf(config, request)), reply);
    },
  );

  app.post(
    '/api/sessions',
    { schema: { summary: 'Sign in', body: SignIn, response: { 200: Me } }, ...HASHING },
    async (request, reply) => {
      const current = await findPlayerOrBan(store, request);
      return switchTo(await limitGuesses(request, () => store.accounts.signIn(current, request.body)), reply);
    },
  );

  app.delete('/api/me/session', { schema: { summary: 'Sign out', ...NO_CONTENT } }, async (request, reply) => {
    await store.players.signOut(request.cookies[SESSION_COOKIE] ?? '');
    return signedOut(reply);
  });

  app.delete(
    '/api/me/sessions',
    { schema: { summary: 'Sign out everywhere', ...NO_CONTENT } },
    async (request, reply) => {
      await store.players.signOutEverywhere((await requirePlayer(store, request)).id);
      return signedOut(reply);
    },
  );

  app.put(
    '/api/me/password',
    {
      schema: { summary: 'Change your password, and sign out elsewhere', body: PasswordChange, response: { 200: Me } },
      ...perMinute(10),
    },
    async (request, reply) => {
      const { password, newPassword } = request.body;
      const player = await requirePlayer(store, request);
      return switchTo(await store.accounts.changePassword(player, password, newPassword), reply);
    },
  );

  app.put(
    '/api/me/listing',
    {
      schema: { summary: 'Keep off the public boards, or return to them', body: Listing, response: { 200: Me } },
      ...perMinute(30),
    },
    async (request) => {
      const player = await requirePlayer(store, request);
      await store.accounts.setUnlisted(player.id, request.body.isUnlisted);
      return { player: { ...player, ...request.body } };
    },
  );

  app.get(
    '/api/me/export',
    { schema: { summary: 'All that is kept about you' }, ...perMinute(10) },
    async (request, reply) => {
      const pieces = store.accounts.export((await requirePlayer(store, request)).id);
      return reply
        .type('application/json; charset=utf-8')
        .header('content-disposition', 'attachment; filename="tricade-data.json"')
        .send(Readable.from(pieces, { objectMode: false }));
    },
  );

  app.delete(
    '/api/me',
    { schema: { summary: 'Delete your account', body: Deletion.nullish(), ...NO_CONTENT }, ...perMinute(10) },
    async (request, reply) => {
      await store.accounts.delete((await requirePlayer(store, request)).id, request.body?.password ?? '');
      return signedOut(reply);
    },
  );
};
