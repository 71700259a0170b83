// What admins and players decide holds everywhere, and one visitor cannot take the arcade's room or its time.
import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { savePath } from '#client/play/save-paths.ts';
import type { MatchRecord } from '#server/store/matches/match-record.ts';
import { encodeReplay } from '#shared/engine/replay.ts';
import type { AdminLog, PlayerList, StorageSummary } from '#shared/protocol/admin.ts';
import type { BoardPage, Me, SaveList } from '#shared/protocol/api.ts';
import type { LevelDetails } from '#shared/protocol/levels.ts';
import type { OpenParties } from '#shared/protocol/parties-api.ts';
import type { Policy } from '#shared/protocol/policy.ts';
import type { Profile, RunPage } from '#shared/protocol/profiles.ts';
import type { ReportQueue, ReportSubject } from '#shared/protocol/reports.ts';
import { type Guest, TestArcade, type Visitor } from '../support/arcade.ts';
import { publish, replayOf, stroll } from '../support/levels.ts';
import { GAMES_WITH_SPARE_BOARDS, matchOf, rowsOf, runOf, save, spareBoard } from '../support/matches.ts';
import { createParty, TestPlayer, until } from '../support/party.ts';

const password = 'correct horse';

let arcade: TestArcade;
let admin: Visitor;
beforeAll(async () => {
  arcade = await TestArcade.start({ TRUST_PROXY: 'true' }, GAMES_WITH_SPARE_BOARDS);
  admin = arcade.visitor();
  await admin.call('POST', 'api/sessions', await arcade.store.admin.makeAdmin({ admin: 'test', reason: '' }, 'Root'));
});
afterAll(() => arcade.close());

const score = (...run: Parameters<typeof runOf>) => save(arcade, runOf(...run));
const order = (path: string, more = {}) => admin.call('POST', `api/admin/${path}`, { reason: 'Because', ...more });
const whoIs = async (visitor: Visitor) => (await visitor.get<Me>('api/me')).player;
const profileOf = ({ player }: Guest) => admin.get<Profile>(`api/players/${player.id}`);
const runsOf = async (guest: Guest) => (await guest.get<RunPage>(`api/players/${guest.player.id}/runs`)).runs;
const lastRunOf = async (guest: Guest) => (await runsOf(guest))[0]?.runId ?? 0;

/** It holds until the test ends. */
async function setPolicy(changes: Partial<Policy>): Promise<void> {
  const before = await admin.get<Policy>('api/admin/policy');
  onTestFinished(() => admin.call('PATCH', 'api/admin/policy', { reason: 'As it was', ...before }));
  await admin.call('PATCH', 'api/admin/policy', { reason: 'Because', ...changes });
}

/** Answers with the refusal, or with "Done". */
async function upload(who: Visitor, method: string, path: string, file: Uint8Array, address = '192.0.2.1') {
  const headers = { cookie: who.cookie, 'content-type': 'application/octet-stream', 'x-forwarded-for': address };
  const response = await fetch(arcade.url + path, { method, headers, body: Buffer.from(file) });
  return response.ok ? 'Done' : ((await response.json()) as Error).message;
}

function putSave(who: Visitor, name: string, kilobytes: number, address?: string): Promise<string> {
  const file = encodeReplay({ ...matchOf([]).replay, inputs: randomBytes(kilobytes * 1024) });
  return upload(who, 'PUT', `api/me/saves/minefield/${name}`, file, address);
}

async function savesOf(who: Visitor): Promise<string[]> {
  return (await who.get<SaveList>('api/me/saves/minefield')).saves.map(({ name }) => name).sort();
}

test('a banned guest is told why, is given no new cookie, and has everything back when the ban is lifted', async () => {
  const [guest, board] = [await arcade.guest('Rowdy'), spareBoard()];
  const { cookie } = guest;
  await score(guest, board, 7);
  await order(`players/${guest.player.id}/ban`, { reason: 'Shouting' });
  const told = 'An admin has banned you from this arcade. The reason given: Shouting';
  expect(await guest.get('api/me')).toEqual({ player: null, ban: told });
  for (const path of ['guests', 'accounts', 'sessions', 'parties']) {
    await expect(guest.call('POST', `api/${path}`, { name: 'Fresh', password }), path).rejects.toThrow(`403 ${told}`);
  }
  expect(guest.cookie).toBe(cookie);
  await order(`players/${guest.player.id}/unban`);
  expect(await rowsOf(guest, board, 'scope=around')).toEqual(['1 Rowdy 7']);
});

describe('a run', () => {
  test('that is on two boards is withdrawn, put back, voided and restored on both', async () => {
    const [runner, rival] = [await arcade.guest('Runner'), await arcade.guest('Rival')];
    const boards = [spareBoard(), spareBoard('highest')];
    const runs = [rival, runner].flatMap(({ player }) =>
      boards.map((boardId) => ({ boardId, playerIds: [player.id], value: 5 })),
    );
    await save(arcade, matchOf([runner, rival], { runs }));
    const id = await lastRunOf(runner);
    const counts = () => Promise.all(boards.map(async (board) => (await rowsOf(rival, board)).length));
    await runner.call('PUT', `api/me/withdrawals/${id}`);
    expect(await counts()).toEqual([1, 1]);
    await runner.call('DELETE', `api/me/withdrawals/${id}`);
    expect(await counts()).toEqual([2, 2]);
    await order(`runs/${id}/void`);
    expect(await counts()).toEqual([1, 1]);
    await order(`runs/${id}/restore`);
    expect(await counts()).toEqual([2, 2]);
  });

  test('that is withdrawn gives up a win and sheds no loss, and a void then clears the rival too', async () => {
    const [winner, loser, boardId] = [await arcade.guest('Winner'), await arcade.guest('Loser'), spareBoard()];
    const runs = [winner, loser].map(({ player }, place) => ({ boardId, playerIds: [player.id], value: place }));
    await save(arcade, matchOf([winner, loser], { runs }, 'race'));
    const ratings = () => Promise.all([winner, loser].map(async (who) => (await profileOf(who)).ratings[0]?.rating));
    const [won, lost] = await ratings();
    const withdrawal = async (who: Guest) => `api/me/withdrawals/${await lastRunOf(who)}`;
    for (const who of [winner, loser]) await who.call('PUT', await withdrawal(who));
    expect(await ratings()).toEqual([undefined, lost]);
    await winner.call('DELETE', await withdrawal(winner));
    expect(await ratings()).toEqual([won, lost]);
    await winner.call('PUT', await withdrawal(winner));
    await order(`runs/${await lastRunOf(winner)}/void`);
    expect(await ratings()).toEqual([undefined, undefined]);
  });

  test('in a rated race comes with each rating before and after, or with why it stayed', async () => {
    const racers = [await arcade.guest('First'), await arcade.guest('Second')];
    const ratingsAfter = async (match: MatchRecord) => (await arcade.store.matches.save(match, () => {})).ratings;
    const race = matchOf(racers, {}, 'race');
    const changes = await ratingsAfter(race);
    const shown = await Promise.all(racers.map(profileOf));
    expect(changes).toEqual(
      shown.map(({ player, ratings }) => ({ playerId: player.id, before: 1000, after: ratings[0]?.rating })),
    );
    expect(await ratingsAfter(race)).toEqual(changes);
    const unchanged = { unchangedBecause: expect.stringContaining('met too often') };
    expect(await ratingsAfter(matchOf(racers, {}, 'race'))).toMatchObject([unchanged, unchanged]);
    expect(await ratingsAfter(matchOf(racers))).toEqual([]);
    const seats = race.seats.map((seat) => ({ ...seat, isLatecomer: seat.seat === 1 }));
    expect(await ratingsAfter(matchOf(racers, { seats }, 'race'))).toMatchObject([
      { unchangedBecause: 'People are rated only against people.' },
      { unchangedBecause: 'You joined after the start.' },
    ]);
  });

  test('that is held is reported as held, though an earlier one has a rank', async () => {
    const [guest, boardId] = [await arcade.guest('Swift'), spareBoard()];
    await score(guest, boardId, 9000);
    const runs = [{ boardId, playerIds: [guest.player.id], value: 10, doubt: 'It was too fast.' }];
    expect(await save(arcade, matchOf([guest], { runs }))).toMatchObject([
      { rank: null, isPersonalBest: false, unrankedBecause: expect.stringContaining('held for an admin') },
    ]);
  });

  test('on a daily board names the day that it was dealt for, even if it ended after midnight', async () => {
    const guest = await arcade.guest('Owl');
    await score(guest, 'minefield.daily.medium.s1', 1, { day: '2026-05-01', endedAt: new Date('2026-05-02T00:01Z') });
    expect(await runsOf(guest)).toMatchObject([{ day: '2026-05-01' }]);
  });
});

describe('a name', () => {
  test('that an admin has set stays, through registering too, until an admin unlocks it', async () => {
    const guest = await arcade.guest('Rude');
    await order(`players/${guest.player.id}/rename`, { name: 'Polite' });
    const refusal = '403 An admin has named you Polite';
    await expect(guest.call('PATCH', 'api/me', { name: 'Rude' })).rejects.toThrow(refusal);
    await expect(guest.call('POST', 'api/accounts', { name: 'Rude', password })).rejects.toThrow(refusal);
    await order(`players/${guest.player.id}/unlock-name`);
    expect(await guest.call('PATCH', 'api/me', { name: 'Kind' })).toMatchObject({ name: 'Kind' });
  });

  test('is never replaced by one that is registered, and is found only by what is written in it', async () => {
    const [ella, twin] = [await arcade.guest('Ella'), await arcade.guest('ELIA')];
    await arcade.visitor().call('POST', 'api/accounts', { name: 'Elia', password });
    expect([await whoIs(ella), await whoIs(twin)]).toMatchObject([{ name: 'Ella' }, { name: 'ELIA (guest)' }]);
    await expect(arcade.guest('EIia')).rejects.toThrow('409');
    const { players } = await admin.get<PlayerList>('api/admin/players?search=eli');
    expect(players.map(({ name }) => name).sort()).toEqual(['ELIA (guest)', 'Elia']);
  });
});

test("after a merge, a match that both played is listed once, and the guest's links lead to the account", async () => {
  const [account, guest, mate] = [await arcade.guest('Mia'), await arcade.guest('Sofa'), await arcade.guest('Mate')];
  const board = spareBoard();
  await account.call('POST', 'api/accounts', { name: 'Mia', password });
  await save(arcade, matchOf([mate, guest, account]));
  await guest.call('POST', 'api/sessions', { name: 'Mia', password, merge: true });
  expect(await profileOf(guest)).toMatchObject({ player: { id: account.player.id }, matches: [{ place: 2 }] });
  expect((await profileOf(mate)).matches).toMatchObject([{ others: [{ name: 'Mia' }] }]);
  expect(await account.get('api/me/export')).toMatchObject({ matches: [{ place: 2 }] });
  await score(account, board, 3);
  expect(await runsOf(guest)).toHaveLength(1);
  expect(await rowsOf(mate, board, `scope=around&player=${guest.player.id}`)).toEqual(['1 Mia 3']);
});

test('a withdrawn level stays withdrawn through a revision or a spell of hiding, and no revision of it can be started', async () => {
  const author = await arcade.guest('Author');
  const { id } = await publish(arcade, author, replayOf(stroll('First')));
  await author.call('POST', `api/levels/${id}/withdraw`);
  const { status, revisions } = await publish(arcade, author, replayOf(stroll('Second')), id);
  expect([status, revisions.length]).toEqual(['withdrawn', 2]);
  for (const verb of ['hide', 'show']) await order(`levels/${id}/${verb}`);
  for (const { levelId } of revisions) {
    expect(await arcade.store.levels.isPlayable(levelId)).toBe(false);
    await expect(author.call('POST', 'api/parties', { game: 'worminator', levelId })).rejects.toThrow('410');
  }
  expect(await author.get('api/me/export')).toMatchObject({
    levels: [{ id, revisions: [{ content: { name: 'First' } }, { content: { name: 'Second' } }] }],
  });
});

describe('reports', () => {
  const report = (who: Visitor, subject: ReportSubject, reason = 'Rude') =>
    who.call('POST', 'api/reports', { subject, reason });
  const queue = async () => (await admin.get<ReportQueue>('api/admin/reports')).items;

  test('of a name, a level and a run wait in one queue until an admin acts or dismisses them', async () => {
    const [troll, ann, bob] = [await arcade.guest('Troll'), await arcade.guest('Ann'), await arcade.guest('Bob')];
    const level = await publish(arcade, troll, replayOf(stroll('Bridge')));
    await score(troll, spareBoard(), 1);
    const [name, run] = [
      { kind: 'name', id: troll.player.id },
      { kind: 'run', id: await lastRunOf(troll) },
    ] as const;
    await expect(report(arcade.visitor(), name)).rejects.toThrow('401');
    await expect(report(ann, { kind: 'level', id: 'nothing' })).rejects.toThrow('404');
    for (const who of [ann, ann, bob]) await report(who, name);
    await report(ann, { kind: 'level', id: level.id });
    await report(ann, run, '<b>Too fast</b>');
    expect(await queue()).toMatchObject([
      { player: { name: 'Troll' }, count: 2 },
      { level: { name: 'Bridge', author: { name: 'Troll' } }, count: 1 },
      { run: { value: 1 }, reports: [{ reporter: { name: 'Ann' }, reason: '<b>Too fast</b>' }] },
    ]);

    await order(`levels/${level.id}/hide`);
    await order(`runs/${run.id}/void`);
    expect(await queue()).toHaveLength(1);
    await order('reports/dismiss', { subject: name });
    expect(await queue()).toEqual([]);
    const { actions } = await admin.get<AdminLog>('api/admin/log');
    expect(actions[0]).toMatchObject({ action: 'dismiss reports', target: 'name Troll' });
  });

  test('from one player are limited, and leave the queue with their ban', async () => {
    const pest = await arcade.guest('Pest');
    const reportSomeone = async () => {
      const { player } = await arcade.store.players.createGuest('Someone');
      return arcade.store.reports.add(pest.player.id, 1, { subject: { kind: 'name', id: player.id }, reason: 'No' });
    };
    for (let count = 0; count < 20; count++) await reportSomeone();
    await expect(reportSomeone()).rejects.toThrow('an admin must deal with those first');
    await order(`players/${pest.player.id}/ban`);
    expect(await queue()).toEqual([]);
  });
});

test('publishing and registration can be turned off, and guests and accounts play on', async () => {
  await setPolicy({ publishing: false, registration: false });
  const guest = await arcade.guest('Late');
  expect(await guest.get('api/features')).toEqual({ publishing: false, listedParties: true, registration: false });
  await expect(publish(arcade, guest, replayOf(stroll('Late')))).rejects.toThrow(
    '403 An admin has turned off publishing',
  );
  await expect(guest.call('POST', 'api/accounts', { name: 'Late', password })).rejects.toThrow(
    '403 An admin has turned',
  );
  expect(await putSave(guest, 'one', 1)).toBe('Done');
});

test('turning listed parties off unlists those that are, and refuses listing and quick play', async () => {
  const guest = await arcade.guest('Host');
  const host = await TestPlayer.join(guest, await createParty(guest), arcade);
  onTestFinished(() => host.close());
  const listed = () => expect.poll(async () => (await guest.get<OpenParties>('api/parties')).parties);
  host.party.send({ type: 'list', isPublic: true });
  await listed().toHaveLength(1);
  await setPolicy({ listedParties: false });
  await listed().toEqual([]);
  await expect(guest.call('POST', 'api/quick-play', { game: 'minefield' })).rejects.toThrow('403 An admin has turned');

  host.party.send({ type: 'list', isPublic: true });
  host.party.send({ type: 'lock', isLocked: true });
  await until(() => host.lobby.isLocked);
  expect(host.lobby.isPublic).toBe(false);
});

test.each(['.', '..'])(
  'a save named "%s" is stored, loaded and deleted at the address that the client gives it',
  async (name) => {
    const [guest, path] = [await arcade.guest('Dotty'), `api/${savePath('minefield', name)}`];
    expect(await upload(guest, 'PUT', path, encodeReplay(matchOf([]).replay))).toBe('Done');
    expect([await savesOf(guest), (await guest.fetch('GET', path)).status]).toEqual([[name], 200]);
    await guest.call('DELETE', path);
    expect(await savesOf(guest)).toEqual([]);
  },
);

describe('storage', () => {
  /** The player's uploads stop counting when the test ends, so that the next one has the arcade to itself. */
  async function saver(name: string): Promise<Guest> {
    const guest = await arcade.guest(name);
    onTestFinished(() => arcade.store.accounts.delete(guest.player.id, ''));
    return guest;
  }

  test('is limited for each player and each address, and a save can always be replaced by one no larger', async () => {
    await setPolicy({ playerMegabytes: 1, addressMegabytes: 2 });
    const [one, two, three] = [await saver('One'), await saver('Two'), await saver('Three')];
    expect([await putSave(one, 'a', 900), await putSave(two, 'a', 900)]).toEqual(['Done', 'Done']);
    expect(await putSave(one, 'b', 200)).toContain('You have used your 1 MB');
    expect(await putSave(three, 'a', 900)).toContain('Players on your network have used their 2 MB');
    expect(await putSave(three, 'a', 900, '198.51.100.1')).toBe('Done');
    await setPolicy({ addressMegabytes: 1 });
    expect(await putSave(one, 'a', 800)).toBe('Done');
  });

  test("counts levels and drafts' replays too, and a match that has no room is kept without its replay", async () => {
    await setPolicy({ playerMegabytes: 1 });
    const maker = await saver('Maker');
    const onDraft = () => {
      const replay = replayOf(stroll('Draft'));
      return matchOf([maker], { replay: { ...replay, setup: { ...replay.setup, levelId: 'draft-worminator' } } });
    };
    const [kept, dropped] = [onDraft(), onDraft()];
    await save(arcade, kept);
    await putSave(maker, 'a', 1017);
    await expect(publish(arcade, maker, replayOf(stroll('More')))).rejects.toThrow('409 You have used your 1 MB');
    await save(arcade, dropped);
    const statusOf = async ({ id }: { id: string }) => (await maker.fetch('GET', `api/replays/${id}`)).status;
    expect([await statusOf(kept), await statusOf(dropped)]).toEqual([200, 410]);
  });

  test('is not held by the levels of a player who has deleted their account', async () => {
    const usedBytes = async () =>
      (await admin.get<StorageSummary>('api/admin/storage')).uploads.reduce((sum, { bytes }) => sum + bytes, 0);
    const [leaver, before] = [await arcade.guest('Leaver'), await usedBytes()];
    await publish(arcade, leaver, replayOf(stroll('Left behind')));
    expect(await usedBytes()).toBeGreaterThan(before);
    await leaver.call('DELETE', 'api/me');
    expect(await usedBytes()).toBe(before);
  });

  test("is freed by a ban, and a banned player's saves go only when others need their room", async () => {
    await setPolicy({ arcadeMegabytes: 2 });
    const [hog, friend, board] = [await saver('Hog'), await saver('Friend'), spareBoard()];
    const level = await publish(arcade, hog, replayOf(stroll('Sty')));
    await score(hog, board, 1);
    for (const name of ['a', 'b']) await putSave(hog, name, 900);
    expect(await putSave(friend, 'big', 900)).toContain("This arcade's storage is full");
    const summary = await admin.get<StorageSummary>('api/admin/storage');
    expect(summary.players[0]).toMatchObject({ player: { name: 'Hog' }, count: 3 });
    expect(summary.databaseBytes).toBeGreaterThan(summary.players[0]?.bytes ?? Infinity);

    async function whileBanned(work: () => Promise<string>): Promise<void> {
      await order(`players/${hog.player.id}/ban`);
      expect(await work()).toBe('Done');
      await order(`players/${hog.player.id}/unban`);
    }
    await whileBanned(() => putSave(friend, 'small', 10));
    expect(await savesOf(hog)).toEqual(['a', 'b']);
    await whileBanned(() => putSave(friend, 'big', 900));
    expect(await savesOf(hog)).toEqual([]);
    expect(await friend.get<LevelDetails>(`api/levels/${level.id}`)).toMatchObject({ status: 'listed' });
    expect((await friend.get<BoardPage>(`api/leaderboards/${board}`)).total).toBe(1);
  });
});

test('no save, proof, draft or replay is parsed at size on the thread that steps the matches', async () => {
  const guest = await arcade.guest('Bomber');
  const { replay } = matchOf([]);
  const withLevelOf = (objects: number) => ({ ...replay, setup: { ...replay.setup, level: Array(objects).fill({}) } });
  const [large, huge] = [encodeReplay(withLevelOf(100_000)), encodeReplay(withLevelOf(1_500_000))];
  const match = matchOf([guest], { replay: withLevelOf(100_000) });
  await save(arcade, match);

  const parse = vi.spyOn(JSON, 'parse');
  onTestFinished(() => parse.mockRestore());
  expect(await upload(guest, 'PUT', 'api/me/saves/minefield/large', large)).toBe('Done');
  expect(await upload(guest, 'PUT', 'api/me/saves/minefield/huge', huge)).toContain('larger than the limit of 4 MB');
  expect(await upload(guest, 'POST', 'api/levels', large)).toBe('Minefield has no levels that players can make.');
  const level = { ...stroll('Bomb'), objects: Array(100_000).fill({}) };
  await expect(guest.call('POST', 'api/party-levels', { level })).rejects.toThrow('400 The level cannot be read');
  await expect(guest.call('PUT', 'api/me/saves/minefield/json', level)).rejects.toThrow('413 A JSON body is larger');
  expect((await guest.fetch('GET', `api/replays/${match.id}`)).status).toBe(200);
  expect(Math.max(...parse.mock.calls.map(([text]) => text.length))).toBeLessThan(10_000);
});
