// The embedded database has one connection, which a backup, a merge or a restore would keep from the players.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { backUp } from '#server/store/backup/backup.ts';
import { type WithSnapshot, withCopyOnWriteSnapshot, withTransactionSnapshot } from '#server/store/backup/snapshot.ts';
import type { Me } from '#shared/protocol/api.ts';
import { TestArcade, withDatabase } from '../support/arcade.ts';
import { runOf, save } from '../support/matches.ts';
import { createParty, TestPlayer, until } from '../support/party.ts';

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start({ DATABASE_URL: '' });
});
afterAll(() => arcade.close());

/** Runs `work` in the middle of a restore, which holds the connection until its file ends. The restore then fails. */
async function duringLongWork(work: () => Promise<void>): Promise<void> {
  const [backup, pipe] = ['whole.backup', 'pipe'].map((name) => join(arcade.settings.DATA_DIR, name)) as [
    string,
    string,
  ];
  await arcade.store.backUp(backup);
  rmSync(pipe, { force: true });
  execFileSync('mkfifo', [pipe]);
  const restoring = arcade.store.restore(pipe, { replace: true }).catch((error: Error) => error.message);
  const writer = await open(pipe, 'w');
  await writer.write(readFileSync(backup).subarray(0, -20));
  // The connection is taken once an ordinary query stays unanswered.
  await until(() => Promise.race([arcade.store.findBackupTime().then(() => false), sleep(300, true)]));
  await work().finally(() => writer.close());
  expect(await restoring).toContain('cut short');
}

test.skipIf(process.platform === 'win32')(
  'while long work holds the database, a player rejoins and /healthz answers, and a sign-out still counts',
  async () => {
    const [ann, bob] = [await arcade.guest('Ann'), await arcade.guest('Bob')];
    const code = await createParty(ann, { game: 'minefield' });
    const first = await TestPlayer.join(ann, code, arcade);
    await ann.call('PATCH', 'api/me', { name: 'Annie' });
    await bob.get('api/me');
    await arcade.store.players.signOutEverywhere(bob.player.id);

    let bobsAnswer: Promise<Me> | undefined;
    await duringLongWork(async () => {
      bobsAnswer = bob.get('api/me');
      first.close();
      expect((await ann.get<Me>('api/me')).player?.name).toBe('Annie');
      (await TestPlayer.join(ann, code, arcade)).close();
      expect(await ann.get('healthz')).toMatchObject({ status: 'ok' });
    });
    expect((await bobsAnswer)?.player).toBeNull();
  },
);

test('a backup lets others write between its queries, and still holds the rows of its first instant', async () => {
  for (const name of ['Cy', 'Di', 'Ed'])
    await save(arcade, runOf(await arcade.guest(name), 'minefield.classic.easy.s1', 9));
  const path = join(arcade.settings.DATA_DIR, 'snapshot.backup');
  const rowsIn = () =>
    gunzipSync(readFileSync(path))
      .toString()
      .trim()
      .split('\n')
      .flatMap((line) => (JSON.parse(line).rows ?? []).map((row: object) => JSON.stringify(row)))
      .sort();

  await arcade.restart(() =>
    withDatabase(arcade.settings, async ({ pool }) => {
      await backUp(pool, path, withTransactionSnapshot);
      const before = rowsIn();
      const writes = [
        `UPDATE "Player" SET name = name || '!'`,
        `INSERT INTO "Player" (id, name, "nameKey", "lookKey") VALUES (gen_random_uuid(), 'New', 'new', 'new')`,
        `DELETE FROM "Match" WHERE id = (SELECT min(id) FROM "Match")`,
        'BEGIN; DELETE FROM "Session"; ROLLBACK',
        'UPDATE "RulesModule" SET code = reverse(code); UPDATE "Run" SET value = value + 1',
        'VACUUM "Player", "Run", "RulesModule"',
      ];
      let turns = 0;
      const withWritesBetween: WithSnapshot = (pool, tables, read) =>
        withCopyOnWriteSnapshot(pool, tables, (snapshot) => {
          async function query(text: string, values: unknown[]) {
            await pool.query(writes[turns++ % writes.length] as string);
            return snapshot.query(text, values);
          }
          return read({ ...snapshot, query: query as typeof snapshot.query });
        });
      await backUp(pool, path, withWritesBetween);
      expect(turns).toBeGreaterThan(writes.length);
      expect(rowsIn()).toEqual(before);
    }),
  );
});
