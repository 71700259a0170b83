import { afterAll, beforeAll, expect, test } from 'vitest';
import type { MatchRecord } from '#server/store/matches/match-record.ts';
import type { Sequel } from '#shared/engine/game.ts';
import { UnrankedBy } from '#shared/engine/run-ranking.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import { MAX_RUNS } from '#shared/protocol/limits.ts';
import type { LoadedFinish, LoadedFinishAnswer, Progress } from '#shared/protocol/progress.ts';
import { type Guest, TestArcade, withDatabase } from '../support/arcade.ts';
import { botReplay, matchOf, save } from '../support/matches.ts';

const PATH = 'api/me/progress/worminator';
const REPLAY = botReplay(worminator, { mode: 'campaign', levelId: 'assembly-line', options: { difficulty: 0 } }, 1, 1);
const ARMED = { score: 5000, '0.health': 9000, '0.shotgun': 2, episodeTime: 60_000 };

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start();
});
afterAll(() => arcade.close());

const progressOf = (guest: Guest) => guest.get<Progress>(PATH);
const placesOf = async (guest: Guest) => (await progressOf(guest)).runs.map(({ levelId }) => levelId);

/** Stores a finish of a campaign level, played from the checkpoint `from`. Answers with the new checkpoint's id. */
async function finish(team: Guest[], levelId: string, sequel: Sequel | null, from: string | null = null) {
  const match: MatchRecord = matchOf(team, { replay: { ...REPLAY, setup: { ...REPLAY.setup, levelId } }, sequel });
  await save(arcade, { ...match, checkpointIds: { from, to: match.id } });
  return match.id;
}

function finishLoaded(guest: Guest, changes: Partial<LoadedFinish>) {
  const usual = { mode: 'campaign', levelId: 'high-water', options: {}, carry: ARMED, sequel: null };
  return guest.call<LoadedFinishAnswer>('POST', `${PATH}/runs`, { ...usual, ...changes });
}

test('clearing the first level again, alone or as a guest, leaves a further run as it was', async () => {
  const [ann, friend] = [await arcade.guest('Ann'), await arcade.guest('Friend')];
  await finish([ann], 'hostile-takeover', { levelId: 'dead-reckoning', carry: ARMED });
  const [far] = (await progressOf(ann)).runs;
  expect(far).toMatchObject({ carry: ARMED, options: { difficulty: 0 } });

  for (let count = 0; count < MAX_RUNS + 1; count++) {
    await finish(count % 2 ? [ann] : [friend, ann], 'assembly-line', { levelId: 'high-water', carry: { score: 1 } });
  }
  const { runs, checkpoints } = await progressOf(ann);
  expect([runs.length, runs[0]]).toEqual([MAX_RUNS, far]);
  expect(checkpoints.campaign).toEqual({ levelId: 'dead-reckoning', carry: ARMED });
});

test('a finish moves the run that it was played as, for those who still stand there, and the last level ends it', async () => {
  const [host, guest] = [await arcade.guest('Host'), await arcade.guest('Guest')];
  const shared = await finish([host, guest], 'assembly-line', { levelId: 'high-water', carry: ARMED });
  const alone = await finish([guest], 'high-water', { levelId: 'last-stand', carry: ARMED }, shared);
  await finish([host, guest], 'high-water', { levelId: 'rooftops', carry: ARMED }, shared);
  expect([await placesOf(host), await placesOf(guest)]).toEqual([['rooftops'], ['last-stand', 'rooftops']]);

  await finish([guest], 'last-stand', null, alone);
  expect(await placesOf(guest)).toEqual(['rooftops']);
});

test("a teammate's cheat, or a loaded game, goes on beside a run that can still be ranked", async () => {
  const ann = await arcade.guest('Ann');
  const ranked = await finish([ann], 'assembly-line', { levelId: 'high-water', carry: ARMED });
  await finish([ann], 'high-water', { levelId: 'rooftops', carry: { unrankedBy: UnrankedBy.Cheat } }, ranked);
  const { run } = await finishLoaded(ann, { sequel: { levelId: 'rooftops', carry: { ...ARMED, unrankedBy: 0 } } });
  expect(run?.carry).toEqual({ ...ARMED, unrankedBy: UnrankedBy.Load });
  expect(await placesOf(ann)).toEqual(['rooftops', 'rooftops', 'high-water']);

  // Loading again in the next level moves the unranked run on, and makes no other.
  await finishLoaded(ann, { levelId: 'rooftops', carry: run?.carry, sequel: { levelId: 'the-lair', carry: ARMED } });
  expect(await placesOf(ann)).toEqual(['the-lair', 'rooftops', 'high-water']);
});

test.each<Partial<LoadedFinish>>([
  { levelId: 'nowhere' },
  { sequel: { levelId: 'first-strike', carry: {} } },
  { sequel: { levelId: 'rooftops', carry: { score: 2 ** 31 } } },
  { sequel: { levelId: 'rooftops', carry: { 'a\0': 1 } } },
  { sequel: { levelId: 'rooftops', carry: {}, options: { difficulty: 99 } } },
])('a loaded finish that no match could have is refused: %j', async (changes) => {
  const ann = await arcade.guest('Ann');
  await expect(finishLoaded(ann, changes)).rejects.toThrow(/^400 /);
  expect(await progressOf(ann)).toMatchObject({ cleared: [], runs: [] });
});

test('giving a run up takes it from that player alone', async () => {
  const [host, guest] = [await arcade.guest('Host'), await arcade.guest('Guest')];
  const id = await finish([host, guest], 'assembly-line', { levelId: 'high-water', carry: ARMED });
  await host.call('DELETE', `${PATH}/runs/${id}`);
  expect(await progressOf(host)).toMatchObject({ cleared: ['assembly-line'], runs: [] });
  expect(await placesOf(guest)).toEqual(['high-water']);
});

test('progress 1 opens as a run, at the difficulty of its episode, and a new finish leaves it alone', async () => {
  const ann = await arcade.guest('Ann');
  const campaign = { levelId: 'dead-reckoning', carry: { ...ARMED, '1.laser': 2, episodeDifficulty: 0 } };
  const data = { version: 1, cleared: ['rooftops'], reached: ['dead-reckoning'], checkpoints: { campaign } };
  const row = { playerId: ann.player.id, game: 'worminator', data };
  await arcade.restart(() => withDatabase(arcade.settings, ({ db }) => db.progress.create({ data: row })));
  expect(await progressOf(ann)).toMatchObject({ ...data, runs: [{ ...campaign, options: { difficulty: 0 } }] });

  await finish([ann], 'assembly-line', { levelId: 'high-water', carry: ARMED });
  expect(await progressOf(ann)).toMatchObject({ checkpoints: { campaign }, runs: [campaign, { carry: ARMED }] });
});
