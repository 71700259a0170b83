import { Justified, PolicyOrder, StorageSummary } from '#shared/protocol/admin.ts';
import { IdParams } from '#shared/protocol/api.ts';
import { Policy } from '#shared/protocol/policy.ts';
import { ReportQueue, ReportRequest } from '#shared/protocol/reports.ts';
import type { Routes } from './context.ts';
import { requireAdmin, requireWarrant } from './session.ts';
import { NO_CONTENT } from './shapes.ts';

/** The admins' routes that look after the arcade as a whole, and need no running party. */
export const adminArcadeRoutes: Routes = async (app, { store }) => {
  app.addHook('onRequest', async (request) => {
    await requireAdmin(store, request);
  });

  app.get('/api/admin/reports', { schema: { summary: 'Open reports', response: { 200: ReportQueue } } }, () =>
    store.reports.queue(),
  );

  app.post(
    '/api/admin/reports/dismiss',
    { schema: { summary: "Close a subject's reports, and do nothing", body: ReportRequest, ...NO_CONTENT } },
    async (request, reply) => {
      await store.admin.dismissReports(await requireWarrant(store, request), request.body.subject);
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/admin/players/:id/unlock-name',
    {
      schema: {
        summary: 'Let a renamed player choose their name again',
        params: IdParams,
        body: Justified,
        ...NO_CONTENT,
      },
    },
    async (request, reply) => {
      await store.admin.unlockName(await requireWarrant(store, request), request.params.id);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/admin/storage',
    { schema: { summary: 'What the arcade stores, and its last backup', response: { 200: StorageSummary } } },
    async () => ({
      ...(await store.admin.storage()),
      lastBackupAt: (await store.findBackupTime())?.toISOString() ?? null,
    }),
  );

  app.get('/api/admin/policy', { schema: { summary: 'Features and storage budgets', response: { 200: Policy } } }, () =>
    store.policy.read(),
  );

  app.patch(
    '/api/admin/policy',
    { schema: { summary: 'Turn features on or off, or set storage budgets', body: PolicyOrder, ...NO_CONTENT } },
    async (request, reply) => {
      const { reason: _, ...changes } = request.body;
      await store.admin.changePolicy(await requireWarrant(store, request), changes);
      return reply.code(204).send();
    },
  );
};
