import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { encodeReplay } from '#shared/engine/replay.ts';
import type { BoardPage, Me, SaveList } from '#shared/protocol/api.ts';
import { MAX_SAVE_BYTES, MAX_SAVES } from '#shared/protocol/limits.ts';
import type { Profile, RunPage } from '#shared/protocol/profiles.ts';
import { type Guest, TestArcade, type Visitor, withDatabase } from '../support/arcade.ts';
import { GAMES_WITH_SPARE_BOARDS, matchOf, rowsOf, runOf, save, spareBoard, storedReplay } from '../support/matches.ts';

const password = 'correct horse';
const SAVE = encodeReplay(matchOf([]).replay);

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start({ TRUST_PROXY: 'true' }, GAMES_WITH_SPARE_BOARDS);
});
afterAll(() => arcade.close());

const score = (...run: Parameters<typeof runOf>) => save(arcade, runOf(...run));
const whoIs = async (visitor: Visitor) => (await visitor.get<Me>('api/me')).player;
const savesOf = async (visitor: Visitor) =>
  (await visitor.get<SaveList>('api/me/saves/minefield')).saves.map(({ name }) => name);

function putSave({ cookie }: Visitor, name: string, body: Uint8Array = SAVE, game = 'minefield'): Promise<Response> {
  const headers = { cookie, 'content-type': 'application/octet-stream' };
  return fetch(`${arcade.url}api/me/saves/${game}/${encodeURIComponent(name)}`, {
    method: 'PUT',
    headers,
    body: Buffer.from(body),
  });
}

async function register(name: string): Promise<Guest> {
  const guest = await arcade.guest(name);
  await guest.call('POST', 'api/accounts', { name, password });
  return guest;
}

async function signIn(name: string, secret = password): Promise<Visitor> {
  const device = arcade.visitor();
  await device.call('POST', 'api/sessions', { name, password: secret });
  return device;
}

test('registering keeps every score, save and level reached, on any device and after a restart', async () => {
  const [guest, board] = [await arcade.guest('  Guest  1 '), spareBoard()];
  expect(guest.player).toMatchObject({ name: 'Guest 1', isGuest: true });
  await score(guest, board, 42, { sequel: { levelId: 'medium', carry: { lives: 2 } } });
  await putSave(guest, 'Before the boss');
  await guest.call('POST', 'api/accounts', { name: 'Zoë', password });

  await arcade.restart(async () => {
    const stored = await withDatabase(arcade.settings, ({ db }) => db.player.findMany({ include: { sessions: true } }));
    expect(stored.find(({ id }) => id === guest.player.id)?.sessions).toHaveLength(1);
    for (const secret of [password, guest.cookie.split('=')[1]]) expect(JSON.stringify(stored)).not.toContain(secret);
  });
  const phone = await signIn(' ZOË');
  for (const device of [guest, phone])
    expect(await whoIs(device)).toMatchObject({ id: guest.player.id, isGuest: false });
  expect(await rowsOf(phone, board, 'scope=around')).toEqual(['1 Zoë 42']);
  expect(await savesOf(phone)).toEqual(['Before the boss']);
  expect(await phone.get('api/me/progress/minefield')).toEqual({
    version: 1,
    cleared: ['easy'],
    reached: ['medium'],
    checkpoints: { classic: { levelId: 'medium', carry: { lives: 2 } } },
    runs: [expect.objectContaining({ mode: 'classic', levelId: 'medium', carry: { lives: 2 } })],
  });
});

test('signing in where a guest has played asks first, and a merge keeps all of both', async () => {
  const [account, guest, mate, board] = [
    await register('Mia'),
    await arcade.guest('Sofa'),
    await arcade.guest('Mate'),
    spareBoard(),
  ];
  await score(account, board, 20);
  await score(guest, board, 10);
  await score([guest, mate], board, 30);
  await score([guest, account], board, 40);
  await save(arcade, matchOf([guest, mate], {}, 'race'));
  await Promise.all([putSave(account, 'quick'), putSave(guest, 'quick')]);

  await expect(guest.call('POST', 'api/sessions', { name: 'Mia', password })).rejects.toThrow(
    '409 Sofa has played here',
  );
  await guest.call('POST', 'api/sessions', { name: 'Mia', password, merge: true });
  expect(await rowsOf(guest, board)).toEqual(['1 Mia 10', '2 Mate, Mia 30']);
  expect((await savesOf(guest)).sort()).toEqual(['quick', 'quick 2']);
  expect((await guest.get<RunPage>(`api/players/${account.player.id}/runs`)).runs).toHaveLength(4);
  expect((await guest.get<Profile>(`api/players/${account.player.id}`)).ratings).toMatchObject([{ matches: 1 }]);

  // A match that was still running under the guest's id.
  await score(guest, board, 5);
  await score([account, mate], board, 25);
  const daily = { game: 'minefield', mode: 'daily', levelId: 'medium', day: '2026-05-01' };
  const spendTry = ({ player }: Guest) => arcade.store.dailies.spendTry(daily, player.id);
  expect([await spendTry(guest), await spendTry(account)]).toEqual([true, false]);
  expect(await rowsOf(guest, board)).toEqual(['1 Mia 5', '2 Mate, Mia 25']);
});

test('a new password signs other devices out, and so does signing out everywhere', async () => {
  const laptop = await register('Noor');
  const phone = await signIn('Noor');
  const change = (old: string) => laptop.call('PUT', 'api/me/password', { password: old, newPassword: 'another one' });
  await expect(change('wrong')).rejects.toThrow('403');
  await change(password);
  expect([await whoIs(laptop), await whoIs(phone)]).toMatchObject([{ name: 'Noor' }, null]);
  await (await signIn('Noor', 'another one')).call('DELETE', 'api/me/sessions');
  expect(await whoIs(laptop)).toBeNull();
});

test('a cookie that has been signed out opens nothing', async () => {
  const guest = await arcade.guest('Brief');
  const copy = Object.assign(arcade.visitor(), { cookie: guest.cookie });
  await guest.call('DELETE', 'api/me/session');
  expect(await whoIs(copy)).toBeNull();
});

test('guessing at a name is limited for each address, and over all of them', async () => {
  const guess = async (address: number) => {
    const headers = { 'x-forwarded-for': `192.0.2.${address}` };
    return (await arcade.visitor().fetch('POST', 'api/sessions', { name: 'Target', password }, headers)).status;
  };
  const tries = (address: number, count: number) => Promise.all(Array.from({ length: count }, () => guess(address)));
  expect((await tries(1, 12)).filter((status) => status === 429)).toHaveLength(2);
  for (const address of [2, 3, 4, 5]) expect(new Set(await tries(address, 10))).toEqual(new Set([401]));
  expect(await guess(6)).toBe(429);
});

test('a right password that is answered with the question of merging is no guess', async () => {
  await register('Unsure');
  const guest = await arcade.guest('Dithering');
  await putSave(guest, 'one');
  const [body, headers] = [{ name: 'Unsure', password }, { 'x-forwarded-for': '192.0.2.9' }];
  for (let tries = 0; tries < 11; tries++) {
    expect((await guest.fetch('POST', 'api/sessions', body, headers)).status).toBe(409);
  }
});

describe('a name', () => {
  test.each(['Борис', 'さくら', 'محمد', 'राम', '🦊', `Bobby'); --<b>`])('may be %s', async (name) => {
    const [guest, board] = [await arcade.guest(name), spareBoard('highest')];
    await score(guest, board, 1);
    expect(await rowsOf(guest, board, `search=${encodeURIComponent(name)}`)).toEqual([`1 ${name} 1`]);
  });

  test('that is registered cannot be worn by a guest, nor can its look-alikes', async () => {
    const earlier = await arcade.guest('olive');
    const account = await register('Olive');
    expect(await whoIs(earlier)).toMatchObject({ name: 'olive (guest)' });
    for (const name of [
      'OLIVE',
      '\u041elive',
      '0live',
      'OIive',
      'Oli\u03bde',
      'Ol\u200bive',
      'Ｏｌｉｖｅ',
      'O live',
      'Olivé',
    ]) {
      await expect(arcade.guest(name), name).rejects.toThrow('409');
    }
    await expect(earlier.call('PATCH', 'api/me', { name: 'Olive' })).rejects.toThrow('belongs to a registered player');
    await account.call('PATCH', 'api/me', { name: 'Olivia' });
    expect((await arcade.guest('Olive')).player.name).toBe('Olive');
  });

  test('goes to only one of two who register it at once', async () => {
    const tries = [1, 2].map(() => arcade.visitor().fetch('POST', 'api/accounts', { name: 'Twin', password }));
    expect((await Promise.all(tries)).map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});

describe('privacy', () => {
  test('a player can keep off the boards, and come back with everything', async () => {
    const [shy, other, board] = [await arcade.guest('Shy'), await arcade.guest('Other'), spareBoard()];
    await score(shy, board, 2);
    await score([shy, other], board, 3);
    await score(other, board, 4);
    await shy.call('PUT', 'api/me/listing', { isUnlisted: true });
    expect(await score(shy, board, 1)).toMatchObject([
      { rank: null, unrankedBecause: expect.stringContaining('off the public') },
    ]);
    expect(await rowsOf(other, board)).toEqual(['1 Other 4']);
    await expect(other.get(`api/players/${shy.player.id}`)).rejects.toThrow('404');
    for (const path of [`players/${other.player.id}`, `players/${other.player.id}/runs`, 'overall', 'highlights']) {
      expect(JSON.stringify(await arcade.visitor().get(`api/${path}`))).not.toContain('Shy');
    }
    await shy.call('PUT', 'api/me/listing', { isUnlisted: false });
    expect(await rowsOf(other, board)).toEqual(['1 Shy 1', '2 Other, Shy 3', '3 Other 4']);
  });

  test('a player can withdraw a run of their own, and put it back', async () => {
    const [owner, other, board] = [await arcade.guest('Owner'), await arcade.guest('Other'), spareBoard()];
    await score(owner, board, 1);
    await score(owner, board, 2);
    const path = `api/me/withdrawals/${(await owner.get<BoardPage>(`api/leaderboards/${board}`)).entries[0]?.runId}`;
    await expect(other.call('PUT', path)).rejects.toThrow('404');
    await owner.call('PUT', path);
    expect(await rowsOf(other, board)).toEqual(['1 Owner 2']);
    expect((await other.get<RunPage>(`api/players/${owner.player.id}/runs`)).runs).toHaveLength(1);
    await owner.call('DELETE', path);
    expect(await rowsOf(other, board)).toEqual(['1 Owner 1']);
  });

  test('a player can export their data and delete it, and a teammate keeps their half', async () => {
    const [leaver, mate, board] = [await register('Leaver'), await arcade.guest('Mate'), spareBoard()];
    const [alone, together] = [runOf(leaver, board, 1), runOf([leaver, mate], board, 2)];
    for (const match of [alone, together]) await save(arcade, match);
    await putSave(leaver, 'one');
    const exported = await leaver.get('api/me/export');
    expect(exported).toMatchObject({
      name: 'Leaver',
      runs: [{ value: 1 }, { value: 2 }],
      matches: expect.arrayContaining([expect.objectContaining({ id: alone.id })]),
      saves: [{ name: 'one', data: Buffer.from(SAVE).toString('base64') }],
    });
    expect(JSON.stringify(exported)).not.toMatch(/scrypt|hash/i);

    await leaver.call('PUT', 'api/me/listing', { isUnlisted: true });
    await expect(leaver.call('DELETE', 'api/me', { password: 'wrong' })).rejects.toThrow('403');
    await leaver.call('DELETE', 'api/me', { password });
    expect(await rowsOf(mate, board)).toEqual(['1 Mate, Former player 2']);
    expect(await storedReplay(arcade, alone.id)).toBeNull();
    expect((await storedReplay(arcade, together.id))?.names[0]).toBe('Former player');
    await expect(signIn('Leaver')).rejects.toThrow('401');
    expect(await score(leaver, board, 0)).toEqual([]);
  });
});

test("saves are their owner's alone, and are refused past the limits", async () => {
  const [owner, other] = [await arcade.guest('Saver'), await arcade.guest('Other')];
  const path = `api/me/saves/minefield/${encodeURIComponent('a/b? ü')}`;
  expect((await putSave(owner, 'a/b? ü')).status).toBe(204);
  expect(new Uint8Array(await (await owner.fetch('GET', path)).arrayBuffer())).toEqual(SAVE);
  await expect(other.get(path)).rejects.toThrow('404');

  const refusal = async (...put: [string, Uint8Array, string?]) =>
    ((await (await putSave(owner, ...put)).json()) as Error).message;
  expect(await refusal('cut', SAVE.subarray(0, 40))).toBe('This replay is cut short or damaged.');
  expect(await refusal('other game', SAVE, 'mango')).toBe('This save is not from mango.');
  expect(await refusal('odd', encodeReplay({ ...matchOf([]).replay, rulesId: 'feed' }))).toContain('rules "feed"');
  expect(await refusal('huge', new Uint8Array(MAX_SAVE_BYTES + 1))).toBe(
    'The body is larger than the limit of 1024 kB.',
  );
  for (let slot = 1; slot < MAX_SAVES; slot++) await putSave(owner, `slot ${slot}`);
  expect(await refusal('one too many', SAVE)).toContain('delete one first');
  expect((await putSave(owner, 'slot 1')).status).toBe(204);
  await owner.call('DELETE', path);
  expect(await savesOf(owner)).toHaveLength(MAX_SAVES - 1);
});
