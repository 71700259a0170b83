import { IdParams } from '#shared/protocol/api.ts';
import { InviteLinks, Revocation } from '#shared/protocol/invites.ts';
import { linkBase } from '../addresses.ts';
import { orNotFound } from '../refusals.ts';
import type { Routes } from './context.ts';
import { requirePlayer } from './session.ts';
import { NO_CONTENT, perMinute } from './shapes.ts';

export const inviteRoutes: Routes = async (app, { config, store }) => {
  const { door } = app;

  app.get(
    '/api/invites',
    { schema: { summary: 'Your invite link to a private arcade, and those in use', response: { 200: InviteLinks } } },
    async (request) => {
      const player = await requirePlayer(store, request);
      if (!door) return { current: null, used: [] };
      const { id, keyId, query } = await door.linkOf(player.id, request.raw);
      const link = linkBase(config, request.raw) + query;
      return { current: { id, link }, used: await store.invites.listUsed(keyId, player) };
    },
  );

  app.delete(
    '/api/invites/:id',
    {
      schema: {
        summary: "Revoke an invite link of yours or, as an admin, anyone's",
        params: IdParams,
        body: Revocation.nullish(),
        ...NO_CONTENT,
      },
      ...perMinute(30),
    },
    async (request, reply) => {
      const player = await requirePlayer(store, request);
      const found = await store.invites.find(request.params.id);
      const link = orNotFound(player.isAdmin || found?.playerId === player.id ? found : null, 'such link of yours');
      await (request.body?.removeInvited ? store.invites.remove(link.id) : store.invites.revoke(link.id));
      // This browser may have come in by that very link, as a member's own phone often has.
      const pass = await door?.readPass(request.raw);
      if (pass && (await door?.isCancelled(pass))) await door?.givePass(reply, { linkId: link.parentId });
      return reply.code(204).send();
    },
  );
};
