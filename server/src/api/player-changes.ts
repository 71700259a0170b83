import type { FastifyInstance } from 'fastify';

/** The routes that can sign out, rename, dress, merge, ban or delete a player. */
const CHANGES_PLAYERS = /\/api\/(accounts|sessions|me|me\/sessions?|me\/password|me\/outfit|admin\/.+)$/;

/** Holds the answer of each such route until `announce` is done, so that the change is in force once it is confirmed. */
export function announcePlayerChanges(app: FastifyInstance, announce: () => Promise<void>): void {
  app.addHook('onSend', ({ method, routeOptions }, reply, _payload, done) => {
    const isChange = method !== 'GET' && reply.statusCode < 400 && CHANGES_PLAYERS.test(routeOptions.url ?? '');
    if (isChange) announce().finally(() => done());
    else done();
  });
}
