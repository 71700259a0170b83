// Each folder of tests/fixtures was written by a release. If one of these tests fails, change the code, not the folder.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import { SEASON } from '#shared/games/worminator/campaign.ts';
import { openLevelFile } from '#shared/level-files/open.ts';
import type { BoardPage } from '#shared/protocol/api.ts';
import type { LevelDetails, LevelList } from '#shared/protocol/levels.ts';
import { TestArcade, withDatabase } from '../support/arcade.ts';
import { type Facts, readArcade, runOnItsOwnRules } from '../support/sample-arcade.ts';

const FIXTURES = 'tests/fixtures';
const RELEASES = readdirSync(FIXTURES).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start();
});
afterAll(() => arcade.close());

describe.each(RELEASES)('what release %s stored', (release) => {
  const folder = join(FIXTURES, release);
  const read = (name: string) => readFileSync(join(folder, name));
  const facts: Facts = JSON.parse(read('facts.json').toString());
  const readAgain = () =>
    readArcade(
      arcade,
      facts.arcade.games.map(({ game }) => game),
    );

  const restore = () => arcade.store.restore(join(folder, 'arcade.backup'), { replace: true });

  test('its backup restores, with the same sign-in, ranks, ratings, replays, saves and levels', async () => {
    await restore();
    expect(await readAgain()).toMatchObject(facts.arcade);
  });

  test('its database migrates at the start, with all of those', async () => {
    const sql = `DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${gunzipSync(read('database.sql.gz'))}`;
    await arcade.restart(() => withDatabase(arcade.settings, ({ pool }) => pool.query(sql)));
    expect(await readAgain()).toMatchObject(facts.arcade);
  });

  test("its published level is ranked in this release's season, and every earlier one stays readable", async () => {
    await restore();
    const visitor = arcade.visitor();
    const { levels } = await visitor.get<LevelList>('api/levels?game=worminator');
    const { revisions } = await visitor.get<LevelDetails>(`api/levels/${levels[0]?.id}`);
    const { board, seasons } = await visitor.get<BoardPage>(`api/leaderboards/${revisions[0]?.boardId}`);
    expect(board).toMatchObject({ season: SEASON, isCurrent: true, title: levels[0]?.name });
    const first = await visitor.get<BoardPage>(`api/leaderboards/${seasons[0]?.id}`);
    expect(first.board).toMatchObject({ season: 1, isCurrent: false });
  });

  test.each(Object.entries(facts.endings))('%s ends as it did', async (name, ending) => {
    // The backup holds the release's rules.
    await restore();
    expect(await runOnItsOwnRules(arcade.visitor(), read(name))).toEqual(ending);
  });

  test.each(readdirSync(folder).filter((name) => name.endsWith('.level.json')))(
    '%s opens with nothing lost',
    async (name) => {
      const { level } = await openLevelFile(GAMES, { name, bytes: read(name), beside: async () => null });
      expect(level).toMatchObject(JSON.parse(read(name).toString()));
    },
  );
});
