import { MedalQuery, MedalTable } from '#shared/protocol/medals.ts';
import type { Routes } from './context.ts';
import { findPlayer } from './session.ts';

export const trophyRoutes: Routes = async (app, { store }) => {
  app.get(
    '/api/medals',
    {
      schema: {
        summary: "Each level's medals, and those that you have",
        querystring: MedalQuery,
        response: { 200: MedalTable },
      },
    },
    async (request) => {
      const player = await findPlayer(store, request);
      return { courses: await store.trophies.courses(player?.id, request.query.level) };
    },
  );
};
