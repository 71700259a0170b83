import cookie from '@fastify/cookie';
import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import fastify, { type FastifyBaseLogger, type FastifyInstance, type FastifyReply, LogController } from 'fastify';
import { jsonSchemaTransform, serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { Problem } from '#shared/protocol/api.ts';
import { requireOwnOrigin, visitorAddress } from '../addresses.ts';
import { createDoor, type Door } from '../door/door.ts';
import { guardRoutes } from '../door/guard-routes.ts';
import { VERSION } from '../paths.ts';
import { StatusRefusal } from '../refusals.ts';
import { aboutRoutes, healthRoutes } from './about.ts';
import { accountRoutes } from './accounts.ts';
import { adminArcadeRoutes } from './admin-arcade.ts';
import { challengeRoutes } from './challenges.ts';
import { clientRoutes } from './client.ts';
import type { ApiContext } from './context.ts';
import { inviteRoutes } from './invites.ts';
import { BODY_LIMIT_BYTES, parseOnlySmallJson } from './json-bodies.ts';
import { boardListRoutes, leaderboardRoutes } from './leaderboards.ts';
import { levelRoutes } from './levels.ts';
import { metricsRoutes } from './metrics.ts';
import { moderationRoutes } from './moderation.ts';
import { personalItemRoutes } from './personal-items.ts';
import { playerRoutes } from './players.ts';
import { answerProblems } from './problems.ts';
import { profileRoutes } from './profiles.ts';
import { progressRoutes } from './progress.ts';
import { replayRoutes } from './replays.ts';
import { saveRoutes } from './saves.ts';
import { setSecurityHeaders } from './security-headers.ts';
import { SESSION_COOKIE } from './session.ts';
import { trophyRoutes } from './trophies.ts';

declare module 'fastify' {
  interface FastifyInstance {
    /** Null in an arcade that is open to all. */
    door: Door | null;
  }
}

/** A container's health check, or Prometheus, need not know the public path: these are at the root too. */
const MONITORING = [healthRoutes, metricsRoutes];
const ROUTES = [
  ...MONITORING,
  aboutRoutes,
  playerRoutes,
  accountRoutes,
  inviteRoutes,
  saveRoutes,
  personalItemRoutes,
  progressRoutes,
  boardListRoutes,
  leaderboardRoutes,
  levelRoutes,
  profileRoutes,
  trophyRoutes,
  moderationRoutes,
  adminArcadeRoutes,
  replayRoutes,
  challengeRoutes,
  clientRoutes,
];

function describeApi(app: FastifyInstance, basePath: string) {
  return app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Tricade', version: VERSION },
      servers: [{ url: basePath || '/' }],
      components: { securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE } } },
    },
    transform: ({ schema, ...route }) => {
      const response = { '4xx': Problem, ...(schema?.response ?? { 200: z.unknown() }) };
      return jsonSchemaTransform({ ...route, schema: { ...schema, response } });
    },
  });
}

/** More routes can be registered until it is ready. Give them `prefix: config.basePath`. */
export async function createApp(context: ApiContext, log: FastifyBaseLogger): Promise<FastifyInstance> {
  const { config, store } = context;
  const app = fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.trustProxy,
    bodyLimit: BODY_LIMIT_BYTES,
    routerOptions: { maxParamLength: 500 },
    frameworkErrors: ({ message }, _, reply) => (reply as FastifyReply).code(400).send({ message }),
  });
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  parseOnlySmallJson(app);
  app.setErrorHandler(answerProblems(store));
  app.setNotFoundHandler(async ({ method, url }, reply) => {
    if (url === '/' && config.basePath) return reply.redirect(`${config.basePath}/`);
    return reply.code(404).send({ message: `There is no ${method} ${url}.` });
  });
  app.addHook('onRequest', ({ raw }, reply, done) => setSecurityHeaders(raw, reply.raw, () => done()));
  app.addHook('onRequest', async ({ raw, routeOptions }, reply) => {
    if (!routeOptions.url?.startsWith(`${config.basePath}/api/`)) return;
    // A void or a ban must show on the very next request.
    reply.header('cache-control', 'no-store');
    requireOwnOrigin(config, raw);
  });

  await app.register(cookie);
  await app.register(rateLimit, {
    global: false,
    keyGenerator: ({ raw }) => visitorAddress(config, raw),
    timeWindow: '1 minute',
    errorResponseBuilder: (_, { after }) => new StatusRefusal(429, `Too many tries; wait ${after}.`),
  });
  app.decorate('door', config.passphrase ? await createDoor(config.passphrase, config, store) : null);
  if (app.door) await guardRoutes(app, config, app.door);
  await describeApi(app, config.basePath);
  for (const routes of ROUTES) await app.register(routes, { ...context, prefix: config.basePath });
  if (config.basePath) for (const routes of MONITORING) await app.register(routes, context);
  return app;
}
