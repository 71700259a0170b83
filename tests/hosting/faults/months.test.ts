import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addBackup } from '#server/automatic-backups.ts';
import { minefield } from '#shared/games/minefield/game.ts';
import { TestArcade } from '../../support/arcade.ts';
import { IS_LONG, report } from '../../support/length.ts';
import { runOf, save } from '../../support/matches.ts';

const HOUR_MS = 3_600_000;
const DAYS = IS_LONG ? 180 : 7;
const MATCHES_A_DAY = IS_LONG ? 20 : 2;
const FIRST_EVENING = Date.UTC(2027, 0, 1, 18);

function megabytesIn(folder: string): number {
  const sizes = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, `${name}`)).size);
  return Math.round(sizes.reduce((sum, size) => sum + size) / 2 ** 20);
}

test(`after ${DAYS} evenings the embedded database is compact, and has a few recent backups`, async () => {
  const arcade = await TestArcade.start({ DATABASE_URL: '' });
  onTestFinished(() => arcade.close());
  onTestFinished(() => void vi.useRealTimers());
  const { store, settings } = arcade;
  const guests = await Promise.all([...'ABCDEF'].map((letter) => arcade.guest(`Friend ${letter}`)));
  const sizes: number[] = [];
  let newest = await addBackup(store, settings.DATA_DIR, new Date(0));
  writeFileSync(join(settings.DATA_DIR, 'backups/mine.backup'), '');

  for (let day = 0; day < DAYS; day++) {
    vi.setSystemTime(FIRST_EVENING + day * 24 * HOUR_MS);
    for (let match = day * MATCHES_A_DAY; match < (day + 1) * MATCHES_A_DAY; match++) {
      // Each is a personal best, which rewrites the most rows.
      const board = minefield.boards[match % 5]?.id ?? '';
      await save(arcade, runOf(guests[match % guests.length] as (typeof guests)[0], board, 1e6 - match));
    }
    await store.tidy();
    for (const hour of day >= DAYS - 7 ? [0, 1, 2, 3] : []) {
      newest = await addBackup(store, settings.DATA_DIR, new Date(Date.now() + hour * HOUR_MS));
    }
    if (day % 30 === 0 || day === DAYS - 1) sizes.push(megabytesIn(join(settings.DATA_DIR, 'database')));
  }

  report({ matches: DAYS * MATCHES_A_DAY, megabytesByMonth: sizes, backupBytes: statSync(newest).size });
  expect(Math.max(...sizes)).toBeLessThan((sizes[0] ?? 0) + 64);
  const timesKept = readdirSync(join(settings.DATA_DIR, 'backups')).map((name) => name.replace(/^.*T|00Z.*/g, ''));
  expect(timesKept.sort()).toEqual(['1900', '2000', '2100', '2100', '2100', '2100', '2100', 'mine.backup']);
  const mark = await store.changeMark();
  expect(await store.changeMark()).toBe(mark);
  expect((await store.restore(newest, { replace: true })).rows).toBeGreaterThan(DAYS * MATCHES_A_DAY);
  expect(await store.changeMark()).not.toBe(mark);
});
