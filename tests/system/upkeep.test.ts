// What time and releases may do to an arcade's data: a wrong clock, and a rollback.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { addBackup } from '#server/automatic-backups.ts';
import { daysAgo } from '#server/store/periods.ts';
import type { BoardList, Me } from '#shared/protocol/api.ts';
import { TestArcade } from '../support/arcade.ts';
import { GAMES_WITH_SPARE_BOARDS, rowsOf, runOf, save, spareBoard } from '../support/matches.ts';

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start({}, GAMES_WITH_SPARE_BOARDS);
});
afterAll(() => arcade.close());

test.each([730, 40, -730])('an evening with the clock %i days off deletes nothing', async (days) => {
  const { store } = arcade;
  const [idle, keen, board] = [await arcade.guest('Idle'), await arcade.guest('Keen'), spareBoard()];
  const { code } = await idle.call<{ code: string }>('POST', 'api/parties', {});
  const matches = [1, 2, 3, 4].map((value) => runOf(keen, board, value));
  for (const match of matches) await save(arcade, match);
  const daily = { game: 'minefield', mode: 'daily', levelId: 'easy', day: new Date().toISOString().slice(0, 10) };
  const seed = await store.dailies.seed(daily);
  for (const ago of [7, 0]) await store.tidy(daysAgo(ago));

  vi.setSystemTime(daysAgo(-days));
  onTestFinished(() => void vi.useRealTimers());
  await idle.get('api/me');
  for (const hours of [0, 6, 12]) await store.tidy(daysAgo(-hours / 24));
  vi.useRealTimers();

  expect((await idle.get<Me>('api/me')).player?.name).toBe('Idle');
  expect(await store.parties.open(code)).not.toBeNull();
  expect(await store.dailies.seed(daily)).toBe(seed);
  expect((await keen.fetch('GET', `api/replays/${matches[3]?.id}`)).status).toBe(200);
  for (const period of ['week', 'today']) expect(await rowsOf(keen, board, `period=${period}`)).toEqual(['1 Keen 1']);
});

test('backups that a wrong clock has dated ahead do not crowd out the later ones', async () => {
  const { DATA_DIR } = arcade.settings;
  const times = ['2029-01-01T20', '2029-01-01T21', '2029-01-01T22', '2027-01-02T20', '2027-01-02T21', '2027-01-02T22'];
  for (const time of times) await addBackup(arcade.store, DATA_DIR, new Date(`${time}:00Z`));
  expect(readdirSync(join(DATA_DIR, 'backups')).map((name) => name.slice(0, 13))).toEqual(times.toSorted());
});

test('a backup is noted, and is no change that would call for another', async () => {
  const { store, settings } = arcade;
  const mark = await store.changeMark();
  const { createdAt } = await store.backUp(join(settings.DATA_DIR, 'noted.backup'));
  expect(await store.findBackupTime()).toEqual(new Date(createdAt));
  // Only the embedded database backs itself up.
  if (settings.DATABASE_URL) return;
  expect(await store.changeMark()).toBe(mark);
  await arcade.guest('Newcomer');
  expect(await store.changeMark()).not.toBe(mark);
});

test("each release ranks on its own season's board, through a rollback and forward again", async () => {
  const [player, first] = [await arcade.guest('Keen'), spareBoard()];
  const second = first.replace(/1$/, '2');
  const rebalanced = GAMES_WITH_SPARE_BOARDS.map((game) => ({
    ...game,
    boards: game.boards.map((board) => (board.id === first ? { ...board, id: second, season: 2 } : board)),
  }));
  const listed = async () =>
    (await player.get<BoardList>('api/leaderboards')).boards
      .map(({ id }) => id)
      .filter((id) => [first, second].includes(id));

  await arcade.restart(undefined, rebalanced);
  await save(arcade, runOf(player, second, 30));
  await arcade.restart();
  expect(await listed()).toEqual([first]);
  await save(arcade, runOf(player, first, 20));
  await arcade.restart(undefined, rebalanced);
  expect(await listed()).toEqual([second]);
  // As a result of the old release does, that waited through the upgrade.
  await save(arcade, runOf(player, first, 10));
  expect([await rowsOf(player, first), await rowsOf(player, second)]).toEqual([['1 Keen 10'], ['1 Keen 30']]);
});
