// Puts the door in front of every route, including those that are registered later, and serves the door's own form.
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { requireOwnOrigin } from '../addresses.ts';
import type { Config } from '../config.ts';
import { StatusRefusal } from '../refusals.ts';
import { type Door, NO_PASS } from './door.ts';
import { sendDoorPage } from './door-page.ts';

/** Wrong passphrases. Reaching the wider limit stops only typing: members stay in, and invite links still work. */
const GUESSES = { fromOneAddress: 10, fromAnywhere: 100, timeWindow: '15 minutes' } as const;

const InviteQuery = z.object({ invite: z.string().optional().catch(undefined) });
const DoorForm = z.object({
  passphrase: z.string().catch(''),
  /** The page to go on to. Nothing but a path of this site passes: `//host` and `/\host` lead to another. */
  next: z
    .string()
    .regex(/^\/(?![/\\])[!-~]*$/)
    .optional()
    .catch(undefined),
});

function guardEveryRoute(app: FastifyInstance, { basePath, metricsToken }: Config, door: Door): void {
  // Metrics ask for a token of their own. A phone fetches the icons for its home screen with no cookie.
  const openRoutes = ['/healthz', '/livez', '/door', '/app/*', ...(metricsToken ? ['/metrics'] : [])];
  const isOpen = ({ url, routeOptions }: FastifyRequest) =>
    (basePath && url === '/') || openRoutes.some((path) => [path, basePath + path].includes(routeOptions.url ?? ''));

  async function hasPass({ raw }: FastifyRequest, isForApi: boolean): Promise<boolean> {
    const pass = await door.readPass(raw);
    if (!pass) return false;
    // The pages hold none of the arcade's data, and members need them to be told that the database is down.
    return !(await door.isCancelled(pass).catch((error) => (isForApi ? Promise.reject(error) : false)));
  }

  app.addHook('onRequest', async (request, reply) => {
    const isForApi = (request.routeOptions.url ?? '').startsWith(`${basePath}/api/`);
    if (isOpen(request) || (await hasPass(request, isForApi))) return;
    const { invite } = InviteQuery.parse(request.query);
    const pass = invite && !isForApi && (await door.redeem(invite));
    // The token stays in the address, so that the link survives a move from a chat app's browser to the phone's own.
    if (pass) return door.givePass(reply, pass);

    // By this header an open page knows to reload, and so to show the door.
    reply.header('www-authenticate', 'Passphrase').header('cache-control', 'no-store');
    if (isForApi || !['GET', 'HEAD'].includes(request.method)) throw new StatusRefusal(401, NO_PASS);
    const problem = invite === undefined ? '' : 'This invite link no longer works. Ask your friend for a new one.';
    return sendDoorPage(reply.code(401), { basePath, next: request.url.replace(/\?invite=\w*$/, ''), problem });
  });
}

async function serveForm(app: FastifyInstance, config: Config, door: Door): Promise<void> {
  const { basePath } = config;
  const home = `${basePath}/`;
  const { timeWindow } = GUESSES;
  const guessLimits = [
    app.createRateLimit({ timeWindow, max: GUESSES.fromOneAddress }),
    app.createRateLimit({ timeWindow, max: GUESSES.fromAnywhere, keyGenerator: () => 'anywhere' }),
  ];

  /** A try is counted first, so that many at once cannot slip through, and refunded if it was right. */
  async function checkGuess(reply: FastifyReply, passphrase: string): Promise<void> {
    requireOwnOrigin(config, reply.request.raw);
    for (const limit of guessLimits) {
      const state = await limit(reply.request);
      if (state.isAllowed || !state.isExceeded) continue;
      reply.header('retry-after', state.ttlInSeconds);
      const minutes = Math.ceil(state.ttlInSeconds / 60);
      throw new StatusRefusal(429, `Too many wrong tries. Wait ${minutes} min, or ask for an invite link.`);
    }
    if (!door.isPassphrase(passphrase)) throw new StatusRefusal(401, 'That is not the passphrase.');
    for (const limit of guessLimits) await limit(reply.request, { refund: true });
  }

  app.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_, body, done) =>
    done(null, Object.fromEntries(new URLSearchParams(body.toString()))),
  );
  app.get(`${basePath}/door`, { schema: { hide: true } }, (_, reply) => reply.redirect(home));
  app.post(`${basePath}/door`, { schema: { hide: true, body: DoorForm } }, async ({ body }, reply) => {
    const { passphrase, next = home } = body as z.infer<typeof DoorForm>;
    try {
      await checkGuess(reply, passphrase);
    } catch (error) {
      if (!(error instanceof StatusRefusal)) throw error;
      return sendDoorPage(reply.code(error.statusCode), { basePath, next, problem: error.message });
    }
    await door.givePass(reply, { linkId: null });
    return reply.redirect(next, 303);
  });
}

export async function guardRoutes(app: FastifyInstance, config: Config, door: Door): Promise<void> {
  guardEveryRoute(app, config, door);
  // In a plugin of its own, so that no other route accepts a form.
  await app.register((scope) => serveForm(scope, config, door));
}
