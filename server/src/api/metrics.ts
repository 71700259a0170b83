import { exposeMetrics, metrics } from '../metrics.ts';
import { StatusRefusal } from '../refusals.ts';
import { isSameSecret } from '../store/secrets.ts';
import type { Routes } from './context.ts';

/** Without METRICS_TOKEN the page does not exist. */
export const metricsRoutes: Routes = async (app, { config: { metricsToken }, store }) => {
  const registry = metricsToken && exposeMetrics();
  app.get('/metrics', { schema: { hide: true } }, async ({ headers }, reply) => {
    if (!registry) return reply.callNotFound();
    if (!isSameSecret(headers.authorization?.replace(/^bearer +/i, '') ?? '', metricsToken)) {
      reply.header('www-authenticate', 'Bearer');
      throw new StatusRefusal(401, 'Send METRICS_TOKEN as a bearer token.');
    }
    metrics.waitingScores.set(store.matches.countWaiting());
    return reply
      .type(registry.contentType)
      .header('cache-control', 'no-store')
      .send(await registry.metrics());
  });
};
