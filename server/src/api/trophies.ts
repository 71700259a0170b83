import { IdParams, Me } from '#shared/protocol/api.ts';
import { MedalQuery, MedalTable, OutfitChange, Shelf } from '#shared/protocol/medals.ts';
import { orNotFound } from '../refusals.ts';
import type { Routes } from './context.ts';
import { findPlayer, requirePlayer } from './session.ts';
import { perMinute } from './shapes.ts';

export const trophyRoutes: Routes = async (app, { store }) => {
  app.get(
    '/api/medals',
    {
      schema: {
        summary: "Each level's medals, the feats, and those that you have",
        querystring: MedalQuery,
        response: { 200: MedalTable },
      },
    },
    async (request) => {
      const player = await findPlayer(store, request);
      return store.trophies.tableOf(player?.id, request.query.level);
    },
  );

  app.get(
    '/api/players/:id/medals',
    { schema: { summary: "A player's medals, feats and outfit", params: IdParams, response: { 200: Shelf } } },
    async (request) => {
      const viewer = await findPlayer(store, request);
      const shown = await store.profiles.findVisible(request.params.id, viewer);
      const { id, outfit } = orNotFound(shown, `public profile "${request.params.id}"`);
      return { ...(await store.trophies.shelfOf(id, id === viewer?.id)), outfit };
    },
  );

  app.put(
    '/api/me/outfit',
    {
      schema: { summary: 'Wear something that you have unlocked', body: OutfitChange, response: { 200: Me } },
      ...perMinute(120),
    },
    async (request) => {
      const player = await requirePlayer(store, request);
      return { player: { ...player, outfit: await store.trophies.wear(player.id, request.body) } };
    },
  );
};
