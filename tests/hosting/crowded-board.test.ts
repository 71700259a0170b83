import { describe, expect, test } from 'vitest';
import type { BoardPage, BoardRank } from '#shared/protocol/api.ts';
import type { Profile } from '#shared/protocol/profiles.ts';
import { Visitor } from '../support/arcade.ts';
import { CROWDED_BOARD, crowdId, withCrowdedArcade } from '../support/crowd.ts';
import { POSTGRES } from '../support/postgres.ts';

const SCORES = 100_000;

describe.skipIf(!POSTGRES)('among 100,000 entries (needs PostgreSQL)', () => {
  test('around me, search, my rank and my profile all give the rank that counting gives', () =>
    withCrowdedArcade(SCORES, async (server, client) => {
      const visitor = new Visitor(server);
      const path = `api/leaderboards/${CROWDED_BOARD}`;
      const { rows } = await client.query('SELECT team, rank() OVER (ORDER BY "sortKey")::int FROM "Best"');
      const counted = new Map(rows.map(({ team, rank }) => [team, rank]));
      async function check(query: string): Promise<void> {
        const { entries, total } = await visitor.get<BoardPage>(`${path}?${query}`);
        expect([total, entries.length > 0]).toEqual([SCORES, true]);
        for (const { rank, playerIds } of entries) expect(rank).toBe(counted.get(playerIds[0]));
      }
      for (const search of ['player', '7777']) await check(`search=${search}`);
      for (let index = 1; index <= SCORES; index += 4999) {
        const player = crowdId(index);
        await check(`scope=around&player=${player}`);
        expect((await visitor.get<BoardRank>(`${path}/rank?player=${player}`)).entry?.rank).toBe(counted.get(player));
        expect((await visitor.get<Profile>(`api/players/${player}`)).bests[0]?.entry.rank).toBe(counted.get(player));
      }
    }));
});
