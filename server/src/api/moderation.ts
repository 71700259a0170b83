import { Features } from '#shared/protocol/policy.ts';
import { ReportRequest } from '#shared/protocol/reports.ts';
import type { Routes } from './context.ts';
import { addressKeyOf } from './payer.ts';
import { requirePlayer } from './session.ts';
import { NO_CONTENT, perMinute } from './shapes.ts';

/** What every player can see of the admins' work, and ask of them. */
export const moderationRoutes: Routes = async (app, { config, store }) => {
  app.get(
    '/api/features',
    { schema: { summary: 'Which features the admins have left on', response: { 200: Features } } },
    () => store.policy.read(),
  );

  app.post(
    '/api/reports',
    { schema: { summary: 'Report a name, a level or a run', body: ReportRequest, ...NO_CONTENT }, ...perMinute(30) },
    async (request, reply) => {
      await store.reports.add((await requirePlayer(store, request)).id, addressKeyOf(config, request), request.body);
      return reply.code(204).send();
    },
  );
};
