import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { RunPage } from '#shared/protocol/profiles.ts';
import { TestArcade } from '../support/arcade.ts';
import { rowsOf, runOf } from '../support/matches.ts';
import { POSTGRES, startPostgres } from '../support/postgres.ts';

const BOARD = 'minefield.classic.easy.s1';

describe.skipIf(!POSTGRES)('while the database is down (needs PostgreSQL)', () => {
  test('a result waits, through a restart too, and is then on the board exactly once', async () => {
    const cluster = await startPostgres();
    onTestFinished(() => cluster.remove());
    const arcade = await TestArcade.start({ DATABASE_URL: cluster.url, LOG_LEVEL: 'silent' });
    onTestFinished(() => arcade.close());
    const ann = await arcade.guest('Ann');
    const waitingFiles = () =>
      readdirSync(join(arcade.settings.DATA_DIR, 'waiting')).filter((name) => name.endsWith('.match'));
    async function finishDuringOutage(value: number) {
      await cluster.stop();
      let saved: Promise<unknown> | undefined;
      await new Promise<void>((isWaiting) => {
        saved = arcade.store.matches.save(runOf(ann, BOARD, value), isWaiting);
      });
      return { saved };
    }

    const { saved } = await finishDuringOutage(9000);
    expect(await (await ann.fetch('GET', 'healthz')).json()).toEqual({ status: 'database down', waitingResults: 1 });
    await expect(rowsOf(ann, BOARD)).rejects.toThrow('503 The database is down');
    await cluster.start();
    expect(await saved).toMatchObject({ rankings: [{ rank: 1, value: 9000 }] });

    await finishDuringOutage(8000);
    await arcade.restart(async () => {
      expect(waitingFiles()).toHaveLength(1);
      await cluster.start();
    });
    await expect.poll(waitingFiles, { timeout: 60_000 }).toEqual([]);
    expect((await ann.get<RunPage>(`api/players/${ann.player.id}/runs`)).runs).toMatchObject([
      { value: 8000 },
      { value: 9000 },
    ]);
    expect(await rowsOf(ann, BOARD)).toEqual(['1 Ann 8000']);
  });
});
