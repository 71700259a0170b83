import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import mangoKit from '#client/games/mango/editor/kit.ts';
import { Referee } from '#shared/engine/referee.ts';
import { decodeReplay } from '#shared/engine/replay.ts';
import { select } from '#shared/engine/selection.ts';
import { mango } from '#shared/games/mango/game.ts';
import { Action, Cheat } from '#shared/games/worminator/controls.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import type { AdminLog } from '#shared/protocol/admin.ts';
import type { BoardPage } from '#shared/protocol/api.ts';
import type { LevelList, LevelOffer, OfferReceipt } from '#shared/protocol/levels.ts';
import type { MedalTable } from '#shared/protocol/medals.ts';
import type { Progress } from '#shared/protocol/progress.ts';
import { WORST_LEVELS, WORST_MAZE } from '../bench/levels/worst.ts';
import { type Guest, TestArcade, type Visitor } from '../support/arcade.ts';
import { publish, RUN_RIGHT, replayOf, stroll } from '../support/levels.ts';
import { createParty, startRound, TestPlayer, until } from '../support/party.ts';
import { step } from '../support/step.ts';

let arcade: TestArcade;
let ann: Guest;
let bob: Guest;
let admin: Visitor;
const players: TestPlayer[] = [];

beforeAll(async () => {
  arcade = await TestArcade.start({ TRUST_PROXY: '127.0.0.1' });
  [ann, bob] = [await arcade.guest('Ann'), await arcade.guest('Bob')];
  admin = arcade.visitor();
  await admin.call(
    'POST',
    'api/sessions',
    await arcade.store.admin.makeAdmin({ admin: 'a test', reason: '' }, 'Keeper'),
  );
});
afterEach(() => {
  for (const player of players.splice(0)) player.close();
});
afterAll(() => arcade.close());

async function join(guest: Guest, code: string): Promise<TestPlayer> {
  const player = await TestPlayer.join(guest, code, arcade);
  players.push(player);
  return player;
}

async function runToTheExit(...team: [TestPlayer, ...TestPlayer[]]) {
  for (const player of team) Object.assign(player.startFrames(), { controls: RUN_RIGHT });
  await startRound(...team);
  await team[0].outcome();
  // A slow database reports a result as waiting first.
  return until(() => team[0].knows.outcome?.matches.find(({ storage }) => storage === 'saved'));
}

const publishAs = (author: Visitor, name: string, revises?: string) =>
  publish(arcade, author, replayOf(stroll(name)), revises);
const offer = (guest: Guest, body: LevelOffer) => guest.call<OfferReceipt>('POST', 'api/party-levels', body);
const namesIn = async (query: string, viewer: Visitor = bob) =>
  (await viewer.get<LevelList>(`api/levels?${query}`)).levels.map(({ name }) => name);

test("an arcade starts with six examples of its own, which are nobody's and are played like any level", async () => {
  const { levels } = await bob.get<LevelList>('api/levels');
  expect(levels).toMatchObject(Array(6).fill({ isExample: true, author: null, revision: 1 }));
  for (const { id, game } of levels) {
    const { courses } = await bob.get<MedalTable>(`api/medals?level=${id}-r1`);
    expect(courses.at(-1)).toMatchObject({ game, level: `${id}-r1` });
  }
  expect(await offer(bob, { levelId: `${levels[0]?.id}-r1` })).toMatchObject({ isPicked: true });
  await expect(bob.call('POST', `api/levels/${levels[0]?.id}/withdraw`)).rejects.toThrow('403');
});

describe('publishing', () => {
  test('a finished level gets a page, its content and an empty board', async () => {
    const level = stroll('First light');
    const { id, revisions } = await publish(arcade, ann, replayOf(level));
    const stranger = arcade.visitor();
    expect(await stranger.get(`api/levels/${id}`)).toMatchObject({
      name: 'First light',
      author: { name: 'Ann' },
      revision: 1,
      plays: 0,
    });
    expect(await stranger.get(`api/levels/${id}/revisions/1`)).toEqual(level);
    expect(await stranger.get(`api/leaderboards/${revisions[0]?.boardId}`)).toMatchObject({
      board: { title: 'First light' },
      entries: [],
    });
    await expect(publish(arcade, ann, replayOf(level))).rejects.toThrow(
      '409 You have already published this very level.',
    );
  });

  test('a maze is published the same way', async () => {
    const starter = mangoKit.starter();
    const level = { ...starter, huts: starter.huts.map((hut) => ({ ...hut, shmolluxes: 0 })) };
    const referee = new Referee(mango, { ...select(mango, { mode: 'quest' }), level, seats: [{ bot: 3 }] }, 'seed');
    referee.advanceTo(Infinity);
    const replay = { ...referee.recording(), rulesId: RULES_IDS.mango ?? '', hash: '', names: [] };
    expect(await publish(arcade, ann, replay)).toMatchObject({ game: 'mango', name: 'My maze' });
    expect(await namesIn('game=mango')).toEqual(['My maze', 'Low Hedges', 'Three Rooms', 'Short Cuts']);
  });

  const finished = replayOf(stroll('Refused'));
  const withLevel = (changes: object) => ({
    ...finished,
    setup: { ...finished.setup, level: stroll('Refused', changes) },
  });
  test.each([
    ['a run that stops short', { ...finished, length: 5 }, '400 This replay does not finish the level.'],
    ['the run of another level', withLevel({ objects: [{ kind: 'exit', x: 8, y: 2 }] }), 'does not finish the level'],
    [
      'a cheat',
      replayOf(stroll('Refused'), [[0, { kind: 'action', action: Action.SetCheats, value: Cheat.Godly }]]),
      'used a cheat',
    ],
    ['a helper', replayOf(stroll('Refused'), [[1, { kind: 'join' }]]), 'by its author alone'],
    ['a run of days', { ...finished, length: 1e9 }, 'within 30 minutes'],
    ['other rules', { ...finished, rulesId: 'old' }, 'has been updated since that finish'],
    [
      'a level past a limit',
      withLevel({ objects: Array(1001).fill({ kind: 'health1', x: 0, y: 0 }) }),
      'at most 1000 objects',
    ],
    ['a name that turns text round', withLevel({ name: 'a\u202eb' }), 'cannot contain control characters'],
    ['something else', new Uint8Array(100), '400 This is not a Tricade replay.'],
    ['too much', new Uint8Array(1024 * 1024 + 1), '413 The body is larger than the limit'],
  ])('is refused for %s', async (_, replay, message) => {
    await expect(publish(arcade, ann, replay)).rejects.toThrow(message);
    expect(await namesIn('search=Refused')).toEqual([]);
  });

  test('needs a name', async () => {
    await expect(publishAs(arcade.visitor(), 'Nameless')).rejects.toThrow('401');
  });
});

test('a level that is withdrawn does not start in a party that holds it', async () => {
  const author = await arcade.guest('Cy');
  const { id, revisions } = await publish(arcade, author, replayOf(stroll('Short-lived')));
  const levelId = revisions[0]?.levelId ?? '';
  const player = await join(bob, await createParty(bob, { game: 'worminator', levelId }));
  expect(player.lobby.levelId).toBe(levelId);
  await author.call('POST', `api/levels/${id}/withdraw`, {});

  player.send({ type: 'start' });
  expect((await until(() => player.knows.notice)).text).toMatch(/no longer published/);
  await until(() => player.lobby.levelId !== levelId);
  expect([player.lobby.phase, player.lobby.customLevels, player.knows.seating]).toEqual(['lobby', {}, null]);
});

test('a published level is played, found, revised, withdrawn and hidden', async () => {
  const author = await arcade.guest('Gwen');
  let level = await publishAs(author, 'Garden 100%');
  await publishAs(author, 'Garden shed');
  let replayId = '';
  const boardOf = (revision: number) =>
    bob.get<BoardPage>(`api/leaderboards/${level.revisions.at(-revision)?.boardId}`);
  const replay = () => bob.fetch('GET', `api/replays/${replayId}`);

  await step('is played in a party for a row on its board, and moves no campaign', async () => {
    const player = await join(
      bob,
      await createParty(bob, { game: 'worminator', levelId: level.revisions[0]?.levelId }),
    );
    const match = await runToTheExit(player);
    replayId = match?.id ?? '';
    expect(match?.rankings).toMatchObject([{ title: 'Garden 100%', rank: 1 }]);
    expect((await boardOf(1)).entries).toMatchObject([{ name: 'Bob', replayId }]);
    expect((await bob.get<Progress>('api/me/progress/worminator')).cleared).toEqual([]);
  });

  await step('is found by name or author, newest or most played first, a page at a time', async () => {
    expect(await namesIn('search=GARDEN')).toEqual(['Garden shed', 'Garden 100%']);
    expect(await namesIn('search=garden&order=played')).toEqual(['Garden 100%', 'Garden shed']);
    expect(await namesIn('search=%25')).toEqual(['Garden 100%']);
    expect(await namesIn('search=gwen&limit=1&after=1')).toEqual(['Garden 100%']);
  });

  await step('keeps old scores and replays with the old revision', async () => {
    await expect(publishAs(bob, 'Stolen', level.id)).rejects.toThrow("403 Only a level's author can do that.");
    level = await publishAs(author, 'Garden party', level.id);
    expect(level).toMatchObject({ name: 'Garden party', revision: 2, plays: 1 });
    expect([(await boardOf(1)).total, (await boardOf(2)).total]).toEqual([1, 0]);
    expect((await boardOf(1)).board.title).toBe('Garden party, revision 1');
    expect(decodeReplay(new Uint8Array(await (await replay()).arrayBuffer())).setup.level).toMatchObject({
      name: 'Garden 100%',
    });
  });

  await step('is withdrawn and listed again by its author alone', async () => {
    await expect(bob.call('POST', `api/levels/${level.id}/withdraw`)).rejects.toThrow('403');
    await author.call('POST', `api/levels/${level.id}/withdraw`);
    await expect(bob.get(`api/levels/${level.id}`)).rejects.toThrow('410 Its author has withdrawn this level.');
    await expect(offer(bob, { levelId: level.revisions[0]?.levelId })).rejects.toThrow('410');
    expect([await namesIn('search=party'), await namesIn('search=party&scope=mine', author)]).toEqual([
      [],
      ['Garden party'],
    ]);
    await author.call('POST', `api/levels/${level.id}/relist`);
    expect(await namesIn('search=party')).toEqual(['Garden party']);
  });

  await step('is hidden by an admin, with its name and its replays, and its author cannot undo that', async () => {
    const order = (who: Visitor, verb: string) =>
      who.call('POST', `api/admin/levels/${level.id}/${verb}`, { reason: 'Rude' });
    await expect(order(author, 'hide')).rejects.toThrow('403');
    await order(admin, 'hide');
    await expect(bob.get(`api/levels/${level.id}/revisions/1`)).rejects.toThrow('410 An admin has hidden this level.');
    await expect(author.call('POST', `api/levels/${level.id}/relist`)).rejects.toThrow('403');
    await expect(publishAs(author, 'Back again', level.id)).rejects.toThrow('403');
    expect([await namesIn('search=party'), await namesIn('scope=hidden', admin)]).toEqual([[], ['Garden party']]);
    expect([(await boardOf(1)).board.title, (await replay()).status]).toEqual(['Hidden level, revision 1', 410]);
    expect((await admin.get<AdminLog>('api/admin/log')).actions[0]).toMatchObject({
      action: 'hide level',
      reason: 'Rude',
    });
    await order(admin, 'show');
    expect([(await boardOf(1)).total, (await replay()).status]).toEqual([1, 200]);
  });
});

describe('a draft', () => {
  test('starts a party, is played unranked with a friend, and is replaced by its next version', async () => {
    const { code } = await offer(ann, { level: stroll('Sketch') });
    const team = [await join(ann, code), await join(bob, code)] as const;
    expect(team[1].lobby.unrankedBecause).toBe('A draft has no leaderboard.');
    expect(await runToTheExit(...team)).toMatchObject({ finished: true, rankings: [] });
    expect(team[1].knows.seating?.setup.levelId).toBe(team[1].lobby.levelId);

    expect(await offer(ann, { party: code, level: stroll('Sketch 2') })).toMatchObject({
      code,
      isPicked: true,
      isPresent: true,
    });
    await until(() => team[1].lobby.phase === 'lobby');
    expect(Object.values(team[1].lobby.customLevels).map(({ name }) => name)).toEqual(['Sketch 2']);
  });

  test("stands beside its author's other drafts, and replaces only its own earlier version", async () => {
    const { code } = await offer(ann, { draftId: 'a', level: stroll('Cellar') });
    const host = await join(ann, code);
    await offer(ann, { party: code, draftId: 'b', level: stroll('Attic') });
    await offer(bob, { party: code, draftId: 'a', level: stroll('Shed') });
    await offer(ann, { party: code, draftId: 'a', level: stroll('Cellar 2') });
    const names = () => Object.values(host.lobby.customLevels).map(({ name }) => name);
    await until(() => names().includes('Cellar 2'));
    expect(names().sort()).toEqual(['Attic', 'Cellar 2', 'Shed']);
    expect(await ann.get(`api/party-levels/${code}`)).toEqual({ party: { code, isHost: true, isPresent: true } });
    expect(await bob.get(`api/party-levels/${code}`)).toEqual({ party: { code, isHost: false, isPresent: false } });
    expect(await bob.get('api/party-levels/BBBBBB')).toEqual({ party: null });
  });

  test('is accepted at every limit of its format', async () => {
    const { code } = await offer(ann, { level: WORST_MAZE });
    for (const level of WORST_LEVELS) expect(await offer(ann, { party: code, level })).toMatchObject({ code });
  });

  test("from a guest of the party waits for the host's pick", async () => {
    const code = await createParty(ann, { game: 'minefield' });
    const host = await join(ann, code);
    expect(await offer(bob, { party: code, level: mangoKit.starter() })).toMatchObject({ code, isPicked: false });
    const [levelId] = await until(
      () => Object.keys(host.lobby.customLevels).length > 0 && Object.keys(host.lobby.customLevels),
    );
    expect(host.lobby.game).toBe('minefield');
    host.send({ type: 'select', wishes: { game: 'mango', mode: 'versus', levelId } });
    await until(() => host.lobby.levelId === levelId);
  });

  test('goes to a new party if the old one is locked or gone, and is refused if it is unsound', async () => {
    const code = await createParty(ann);
    const host = await join(ann, code);
    host.send({ type: 'lock', isLocked: true });
    await until(() => host.lobby.isLocked);
    for (const party of [code, 'BBBBBB'])
      expect((await offer(bob, { party, level: stroll('Elsewhere') })).code).not.toBe(party);
    await expect(offer(ann, { level: { ...mangoKit.starter(), starts: [] } })).rejects.toThrow(
      '400 The level cannot be read: the maze has no start.',
    );
    await expect(offer(ann, { level: { game: 'minefield' } })).rejects.toThrow(
      '400 Minefield has no levels that players can make.',
    );
  });
});
