// What players wait for while the embedded database does long work, with many runs in it.
// `npm run -s bench -- long-work [RUNS]`
import { setTimeout as sleep } from 'node:timers/promises';
import { withDatabase } from '../support/arcade.ts';
import { Bystander } from '../support/bystander.ts';
import { CROWDED_BOARD, crowdId, fillBoard } from '../support/crowd.ts';
import { createParty, TestPlayer } from '../support/party.ts';
import { ServerProcess, signInGuest } from '../support/server-process.ts';

const RUNS = Number(process.argv[2] ?? 100_000);
/** Far more than any real guest has. */
const MERGED_RUNS = RUNS / 10;
/** Slowly enough to stay under the limit for one address. */
const ASK_EVERY_MS = 200;
const ACCOUNT = { name: 'Keeper', password: 'a long enough password' };

const server = await ServerProcess.create({ DATABASE_URL: '' });
try {
  await server.start();
  const [ann, veteran] = [await signInGuest(server, 'Ann'), await signInGuest(server, 'Veteran')];
  await (await signInGuest(server, ACCOUNT.name)).call('POST', 'api/accounts', ACCOUNT);
  await server.stop();
  console.error(`Filling a board with ${RUNS} runs.`);
  await withDatabase({ ...server.env, DATA_DIR: server.env.DATA_DIR ?? '' }, async ({ pool }) => {
    await fillBoard(pool, RUNS);
    const [id, last] = [veteran.player.id, crowdId(MERGED_RUNS)];
    await pool.query(`DELETE FROM "Best" WHERE "runId" <= ${MERGED_RUNS};
      UPDATE "Run" SET team = '${id}' WHERE id <= ${MERGED_RUNS};
      UPDATE "Runner" SET "playerId" = '${id}' WHERE "runId" <= ${MERGED_RUNS};
      UPDATE "Seat" SET "playerId" = '${id}' WHERE "matchId" <= '${last}'; ANALYZE "Run", "Runner", "Seat"`);
  });
  await server.start();
  const code = await createParty(ann, { game: 'minefield' });
  (await TestPlayer.join(ann, code, server)).close();
  const bystander = await Bystander.join(server);
  const requests = {
    rejoinMs: async () => (await TestPlayer.join(ann, code, server)).close(),
    healthzMs: () => ann.get('healthz'),
    boardMs: () => ann.get(`api/leaderboards/${CROWDED_BOARD}`),
  };

  /** Answers with the slowest of each kind of request. */
  async function during(work: () => Promise<unknown>) {
    bystander.startCounting();
    const startedAt = performance.now();
    let seconds: number | undefined;
    const working = work().finally(() => (seconds = Math.round((performance.now() - startedAt) / 100) / 10));
    const slowest = Object.entries(requests).map(async ([name, request]) => {
      let most = 0;
      for (; seconds === undefined; await sleep(ASK_EVERY_MS)) {
        const askedAt = performance.now();
        await request();
        most = Math.max(most, performance.now() - askedAt);
      }
      return [name, Math.round(most)];
    });
    const [waits] = await Promise.all([Promise.all(slowest), working]);
    return { seconds, ...Object.fromEntries(waits), longestGapMs: bystander.figures.longestGapMs };
  }

  const file = `${server.env.DATA_DIR}/bench.backup`;
  const nothing = await during(() => sleep(5000));
  const backup = await during(() => server.run(['backup', file]));
  const merge = await during(() => veteran.call('POST', 'api/sessions', { ...ACCOUNT, merge: true }));
  const restore = await during(() => server.run(['restore', file, '--replace']));
  bystander.player.close();
  console.log(JSON.stringify({ runs: RUNS, nothing, backup, merge, restore }));
} finally {
  await server.remove();
}
