import { z } from 'zod';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import { ArcadeInfo, GameList } from '#shared/protocol/api.ts';
import { inviteBase } from '../addresses.ts';
import { VERSION } from '../paths.ts';
import type { Routes } from './context.ts';
import { compressAnswers, NO_CONTENT } from './shapes.ts';

const Health = z.object({ status: z.enum(['ok', 'database down']), waitingResults: z.int() });

export const healthRoutes: Routes = async (app, { store }) => {
  app.get(
    '/healthz',
    { schema: { summary: 'Whether the server and its database are up', response: { 200: Health, 503: Health } } },
    async (_, reply) => {
      const waitingResults = store.matches.countWaiting();
      if (await store.isHealthy()) return reply.send({ status: 'ok', waitingResults });
      return reply.code(503).send({ status: 'database down', waitingResults });
    },
  );

  // For a load balancer. Without the database a process still serves pages and runs matches, so it must stay in use.
  app.get('/livez', { schema: { summary: 'Whether the server is up', ...NO_CONTENT } }, async (_, reply) =>
    reply.code(204).send(),
  );
};

export const aboutRoutes: Routes = async (app, { config, games }) => {
  // These two descriptions are large, and every first visit fetches the games'.
  await compressAnswers(app);
  const gameList = GameList.parse({ games: games.map((game) => ({ ...game, rulesId: RULES_IDS[game.id] ?? '' })) });

  app.get('/api/openapi.json', { schema: { summary: 'This description' } }, async () => app.swagger());

  app.get(
    '/api/arcade',
    { schema: { summary: 'The release, and the address for invites', response: { 200: ArcadeInfo } } },
    async ({ raw }) => ({ version: VERSION, inviteBase: inviteBase(config, raw) }),
  );

  app.get(
    '/api/games',
    { schema: { summary: 'The games, with their modes and levels', response: { 200: GameList } } },
    async () => gameList,
  );
};
