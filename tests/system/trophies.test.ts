// Medals and feats, as the server awards, keeps and takes them back.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import type { MatchRecord } from '#server/store/matches/match-record.ts';
import type { BoardPage, Me } from '#shared/protocol/api.ts';
import type { MedalTable, Shelf } from '#shared/protocol/medals.ts';
import { type Guest, TestArcade, type Visitor, withDatabase } from '../support/arcade.ts';
import { publish, RUN_RIGHT, replayOf, stroll } from '../support/levels.ts';
import { runOf, save } from '../support/matches.ts';
import { createParty, startRound, TestPlayer, until } from '../support/party.ts';
import { step } from '../support/step.ts';

const EASY = 'minefield.classic.easy';
const SECRET = 'worminator.coop.wormgypt';
const BOARD = `${EASY}.s1`;
const [SILVER_MS, GOLD_MS] = [30_000, 15_000];

let arcade: TestArcade;
let admin: Visitor;
beforeAll(async () => {
  arcade = await TestArcade.start({ TRUST_PROXY: '127.0.0.1' });
  admin = arcade.visitor();
  const signIn = await arcade.store.admin.makeAdmin({ admin: 'a test', reason: '' }, 'Keeper');
  await admin.call('POST', 'api/sessions', signIn);
});
afterAll(() => arcade.close());

const order = (path: string, body = {}) => admin.call('POST', `api/admin/${path}`, { reason: 'A test', ...body });

async function standingOf(visitor: Visitor, id = EASY, query = '') {
  return (await visitor.get<MedalTable>(`api/medals?${query}`)).courses.find((course) => course.id === id);
}

function clearOf(guest: Guest, value: number, featIds: string[] = []): MatchRecord {
  const match = runOf(guest, BOARD, value);
  return {
    ...match,
    seats: match.seats.map((seat) => ({ ...seat, claim: { mark: { courseId: EASY, value }, featIds } })),
  };
}

async function bestRunOf({ player }: Guest): Promise<number | undefined> {
  const { entries } = await admin.get<BoardPage>(`api/leaderboards/${BOARD}`);
  return entries.find(({ playerIds }) => playerIds.includes(player.id))?.runId;
}

test('a visitor is told every figure, but of no secret level', async () => {
  const visitor = arcade.visitor();
  expect(await standingOf(visitor)).toMatchObject({ figures: [300_000, 35_000, 16_000, 8000], earned: 0, value: null });
  expect(await standingOf(visitor, SECRET)).toBeUndefined();
  expect(await standingOf(visitor, SECRET, 'level=wormgypt')).toMatchObject({ hasGhost: true });
});

test('a void takes a medal back, and leaves the next best', async () => {
  const ann = await arcade.guest('Ann');
  await save(arcade, clearOf(ann, SILVER_MS));
  const { awards } = await arcade.store.matches.save(clearOf(ann, GOLD_MS), () => {});
  expect(awards).toEqual([{ playerId: ann.player.id, key: EASY, tier: 3, formerTier: 2, value: GOLD_MS }]);
  await save(arcade, clearOf(ann, 400_000));
  expect(await standingOf(ann)).toMatchObject({ earned: 3, value: GOLD_MS });

  const runId = await bestRunOf(ann);
  await order(`runs/${runId}/void`);
  expect(await standingOf(ann)).toMatchObject({ earned: 2, value: SILVER_MS });
  await order(`runs/${runId}/restore`);
  expect(await standingOf(ann)).toMatchObject({ earned: 3 });
});

test('a level keeps the most secrets that one finish found, until a void', async () => {
  const finder = await arcade.guest('Finder');
  for (const [value, found] of [
    [SILVER_MS, 1],
    [GOLD_MS, 3],
    [SILVER_MS, 2],
  ] as const) {
    const match = clearOf(finder, value);
    const claim = { mark: { courseId: SECRET, value }, featIds: [], finds: [{ kind: 'secrets', found, of: 3 }] };
    const { awards } = await arcade.store.matches.save(
      { ...match, seats: match.seats.map((seat) => ({ ...seat, claim })) },
      () => {},
    );
    expect(awards.map(({ key }) => key)).toEqual([SECRET]);
  }
  expect((await standingOf(finder, SECRET))?.finds).toEqual([{ kind: 'secrets', found: 3, of: 3 }]);
  await order(`runs/${await bestRunOf(finder)}/void`);
  expect((await standingOf(finder, SECRET))?.finds).toEqual([{ kind: 'secrets', found: 2, of: 3 }]);
});

test('only what is unlocked can be worn, a party sees it at once, and a void takes it off', async () => {
  const eve = await arcade.guest('Eve');
  const wear = (slot: string, id: string | null) => eve.call<Me>('PUT', 'api/me/outfit', { slot, id });
  await expect(wear('hat', 'cap')).rejects.toThrow('That hat takes 1 medal.');
  await expect(wear('trail', 'cap')).rejects.toThrow('There is no trail');

  const player = await TestPlayer.join(eve, await createParty(eve, { game: 'minefield' }), arcade);
  onTestFinished(() => player.close());
  const isSeenIn = (outfit: string) => until(() => player.knows.lobby?.members[eve.player.id]?.outfit === outfit);
  await save(arcade, clearOf(eve, SILVER_MS));
  await save(arcade, clearOf(eve, GOLD_MS, ['minefield.fast']));
  await wear('trail', 'embers');
  await wear('hat', 'cap');
  await isSeenIn('cap embers');

  await order(`runs/${await bestRunOf(eve)}/void`);
  await isSeenIn('cap');
  await wear('hat', null);
  await isSeenIn('');
});

test("a player's shelf is public, but for its secret levels and for someone who keeps off the boards", async () => {
  const sam = await arcade.guest('Sam');
  const match = clearOf(sam, GOLD_MS);
  const claim = { mark: { courseId: SECRET, value: null }, featIds: [] };
  await save(arcade, { ...match, seats: match.seats.map((seat) => ({ ...seat, claim })) });
  await save(arcade, clearOf(sam, GOLD_MS));
  const wonAsSeenBy = async (visitor: Visitor) => {
    const { courses } = await visitor.get<Shelf>(`api/players/${sam.player.id}/medals`);
    return courses.filter(({ earned }) => earned).map(({ id }) => id);
  };
  expect(await wonAsSeenBy(sam)).toEqual([EASY, SECRET]);
  expect(await wonAsSeenBy(arcade.visitor())).toEqual([EASY]);
  await sam.call('PUT', 'api/me/listing', { isUnlisted: true });
  await expect(wonAsSeenBy(arcade.visitor())).rejects.toThrow('There is no public profile');
});

test('a run that is held earns nothing until an admin ranks it', async () => {
  const bob = await arcade.guest('Bob');
  const match = clearOf(bob, 100);
  const runs = match.runs.map((run) => ({ ...run, doubt: 'Too fast.' }));
  expect((await arcade.store.matches.save({ ...match, runs }, () => {})).awards).toEqual([]);
  expect(await standingOf(bob)).toMatchObject({ earned: 0 });
});

test('medals follow a merge, are exported, and go with their player', async () => {
  const password = 'a long password';
  const [account, guest] = [await arcade.guest('Mia'), await arcade.guest('Guest')];
  await account.call('POST', 'api/accounts', { name: 'Mia', password });
  await save(arcade, clearOf(account, SILVER_MS));
  await save(arcade, clearOf(guest, GOLD_MS, ['minefield.no-flags']));
  await guest.call('POST', 'api/sessions', { name: 'Mia', password, merge: true });
  expect(await standingOf(account)).toMatchObject({ earned: 3 });
  const { awards } = await account.get<{ awards: { key: string }[] }>('api/me/export');
  expect(awards.map(({ key }) => key).sort()).toEqual([EASY, EASY, 'minefield.no-flags']);
  await account.call('DELETE', 'api/me', { password });
  expect((await arcade.store.trophies.tableOf(account.player.id)).courses.filter(({ earned }) => earned)).toEqual([]);
});

test("a published level's top medal is its author's finish", async () => {
  const [author, rival] = [await arcade.guest('Author'), await arcade.guest('Rival')];
  const idleTicks = 3600;
  const level = await publish(arcade, author, replayOf(stroll('Dawdled'), [], idleTicks));
  const levelId = level.revisions[0]?.levelId ?? '';
  const find = () => standingOf(rival, `worminator.coop.${levelId}`, `level=${levelId}`);
  expect((await find())?.figures[3]).toSatisfy((ace: number) => ace > 60_000 && ace < 65_000);

  const player = await TestPlayer.join(rival, await createParty(rival, { game: 'worminator', levelId }), arcade);
  onTestFinished(() => player.close());
  Object.assign(player.startFrames(), { controls: RUN_RIGHT });
  await startRound(player);
  const { awards } = await until(() => player.knows.outcome?.matches.find(({ storage }) => storage === 'saved'));
  // A level that a player made earns no feat, such as that for an unhurt finish.
  expect(awards).toMatchObject([{ tier: 4, formerTier: 0 }]);
  expect(await find()).toMatchObject({ earned: 4 });
});

test('runs from before medals get theirs, which then outlive a backup and a season', async () => {
  const old = await arcade.guest('Old hand');
  await step('an upgrade', async () => {
    await save(arcade, runOf(old, BOARD, GOLD_MS));
    await arcade.restart(() => withDatabase(arcade.settings, ({ db }) => db.awardedBoard.deleteMany()));
    expect(await standingOf(old)).toMatchObject({ earned: 3, value: GOLD_MS });
  });
  await step('a restore and a new season', async () => {
    await (await arcade.snapshot())();
    await order('seasons', { game: 'minefield', season: 2 });
    expect(await standingOf(old)).toMatchObject({ earned: 3 });
  });
});
