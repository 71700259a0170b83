import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createRandom, oneIn, randomBelow } from '#shared/engine/random.ts';
import { startPostgresForTest } from '../../support/daemons.ts';
import { IS_LONG, report } from '../../support/length.ts';
import { until } from '../../support/party.ts';
import { POSTGRES } from '../../support/postgres.ts';
import { ServerProcess } from '../../support/server-process.ts';
import { Sweeper } from '../../support/sweeper.ts';
import { Witness } from '../../support/witness.ts';

const KILLS = IS_LONG ? 50 : 1;
const PLAYERS = 6;
/** About as long as a board takes, so that a kill may fall anywhere in one. */
const SPREAD_MS = 1500;

async function killAgainAndAgain(server: ServerProcess, database: string): Promise<void> {
  const random = createRandom(database);
  const witness = new Witness();
  for (let index = 0; index < PLAYERS; index++) {
    const sweeper = await Sweeper.arrive(server, `Sweeper ${index}`);
    witness.watch(sweeper.player);
    sweeper.playsOn = true;
  }
  const awaitOneMore = (saved = witness.count('saved')) => until(() => witness.count('saved') > saved);

  for (let kills = 0; kills < KILLS; kills++) {
    await awaitOneMore();
    await sleep(randomBelow(random, SPREAD_MS));
    await server.stop('SIGKILL');
    if (kills + 1 < KILLS && oneIn(random, 5)) {
      // This one falls while it recovers, migrates, or sends what was waiting.
      const starting = server.start().catch(() => {});
      await sleep(randomBelow(random, 2 * SPREAD_MS));
      await Promise.all([server.stop('SIGKILL'), starting]);
      kills++;
    }
    await server.start();
  }

  await awaitOneMore();
  const seen = witness.freeze();
  await until(async () => (await server.metrics())('tricade_waiting_scores') === 0);
  const rows = await server.readRows();
  report({ database, kills: KILLS, seenSaved: seen.count('saved'), stored: rows.Match?.length });
  seen.expectAllStored(rows);
  expect(rows.Run).toHaveLength(rows.Match?.filter(({ finished }) => finished).length ?? 0);
  expect(server.logged('error')).toEqual([]);
}

test('kill -9 at random moments loses and doubles no saved score in the embedded database', async () => {
  await killAgainAndAgain(await ServerProcess.startForTest(), 'embedded');
});

test.skipIf(!POSTGRES)('nor in PostgreSQL (needs PostgreSQL)', async () => {
  const { url } = await startPostgresForTest();
  await killAgainAndAgain(await ServerProcess.startForTest({ DATABASE_URL: url }), 'PostgreSQL');
});
