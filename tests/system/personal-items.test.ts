// What the server keeps for a player's browsers: settings, keys, best times and drafts.
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MAX_ITEM_BYTES } from '#shared/protocol/limits.ts';
import { type ItemList, MAX_ITEMS } from '#shared/protocol/personal-items.ts';
import { type Guest, TestArcade, withDatabase } from '../support/arcade.ts';

const PASSWORD = 'correct horse';
const LARGE = JSON.stringify({ name: 'Zoë’s maze', rows: '#'.repeat(50_000) });

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start();
});
afterAll(() => arcade.close());

const itemsPath = ({ player }: Guest) => `api/players/${player.id}/items`;
const listOf = (guest: Guest) => guest.get<ItemList>(itemsPath(guest));

/** Null deletes. Answers with the status. */
async function write(guest: Guest, key: string, body: string | Uint8Array | null, version: number, replaces = 0) {
  const url = new URL(`${itemsPath(guest)}/${key}?version=${version}&replaces=${replaces}`, arcade.url);
  const headers = { cookie: guest.cookie, ...(body !== null && { 'content-type': 'application/octet-stream' }) };
  return (await fetch(url, { method: body === null ? 'DELETE' : 'PUT', headers, body: body as BodyInit })).status;
}

test('small items come with the list, large ones by themselves, and a deletion leaves a mark', async () => {
  const ann = await arcade.guest('Ann');
  await write(ann, 'settings:musicVolume', '40', 5);
  await write(ann, 'drafts:a', LARGE, 6);
  await write(ann, 'drafts:b', LARGE, 7);
  await write(ann, 'drafts:b', null, 8, 7);
  expect((await listOf(ann)).items).toEqual([
    { key: 'drafts:a', version: 6 },
    { key: 'drafts:b', version: 8, text: null },
    { key: 'settings:musicVolume', version: 5, text: '40' },
  ]);
  const large = await ann.fetch('GET', `${itemsPath(ann)}/drafts:a`);
  expect([large.headers.get('item-version'), await large.text()]).toEqual(['6', LARGE]);
  expect((await ann.fetch('GET', `${itemsPath(ann)}/drafts:b`)).status).toBe(404);
});

test('of two devices that replace one version, one is refused, and a repeated write does no harm', async () => {
  const bo = await arcade.guest('Bo');
  await write(bo, 'keys:mango', 'first', 1);
  const statuses = await Promise.all([2, 3].map((version) => write(bo, 'keys:mango', `v${version}`, version, 1)));
  expect(statuses.toSorted()).toEqual([204, 412]);
  const winner = 2 + statuses.indexOf(204);
  expect(await write(bo, 'keys:mango', `v${winner}`, winner, 1)).toBe(204);
  expect((await listOf(bo)).items).toEqual([{ key: 'keys:mango', version: winner, text: `v${winner}` }]);
});

test('a tab that still takes itself for the player before can neither read nor write', async () => {
  const [before, now] = [await arcade.guest('Cy'), await arcade.guest('Di')];
  await write(before, 'drafts:a', 'private', 1);
  before.cookie = now.cookie;
  expect(await write(before, 'drafts:b', 'private', 1)).toBe(401);
  await expect(listOf(before)).rejects.toThrow('401');
  expect((await before.fetch('GET', `${itemsPath(before)}/drafts:a`)).status).toBe(401);
  expect((await listOf(now)).items).toEqual([]);
});

test('a bad key, version, encoding, type or size is refused, and nothing is stored', async () => {
  const ed = await arcade.guest('Ed');
  expect(await write(ed, 'a%00b', '1', 1)).toBe(400);
  expect(await write(ed, 'a', '1', 1, 1)).toBe(400);
  expect(await write(ed, 'a', Uint8Array.of(0xff), 1)).toBe(400);
  expect((await ed.fetch('PUT', `${itemsPath(ed)}/a?version=1&replaces=0`, {})).status).toBe(415);
  expect(await write(ed, 'a', 'x'.repeat(MAX_ITEM_BYTES + 1), 1)).toBe(413);
  expect((await listOf(ed)).items).toEqual([]);
});

test('at the limit, a new item takes the place of a deleted one, and is otherwise refused', async () => {
  const flo = await arcade.guest('Flo');
  const data = Array.from({ length: MAX_ITEMS }, (_, index) => ({
    playerId: flo.player.id,
    key: `k${index}`,
    version: 1,
    data: Buffer.from('1'),
  }));
  await arcade.restart(() => withDatabase(arcade.settings, ({ db }) => db.personalItem.createMany({ data })));
  expect(await write(flo, 'more', '1', 1)).toBe(409);
  expect(await write(flo, 'k1', '2', 2, 1)).toBe(204);
  await write(flo, 'k0', null, 2, 1);
  expect(await write(flo, 'more', '1', 1)).toBe(204);
  expect((await listOf(flo)).items).toHaveLength(MAX_ITEMS);
});

test('items are merged, exported, backed up and deleted with their player', async () => {
  const [account, guest] = [await arcade.guest('Gus'), await arcade.guest('Hal')];
  const signIn = { name: 'Gus', password: PASSWORD };
  await account.call('POST', 'api/accounts', signIn);
  await write(account, 'settings:badge', '1', 1);
  await write(guest, 'settings:badge', '2', 2);
  await write(guest, 'drafts:a', LARGE, 3);
  await expect(guest.call('POST', 'api/sessions', signIn)).rejects.toThrow('say whether to merge');
  await guest.call('POST', 'api/sessions', { ...signIn, merge: true });
  expect((await listOf(account)).mergedGuests).toEqual([guest.player.id]);

  const backup = join(arcade.settings.DATA_DIR, 'items.backup');
  await arcade.store.backUp(backup);
  await arcade.store.restore(backup, { replace: true });
  expect(await account.get('api/me/export')).toMatchObject({
    items: [
      { key: 'drafts:a', version: 3, text: LARGE },
      { key: 'settings:badge', version: 1, text: '1' },
    ],
  });

  await account.call('DELETE', 'api/me', { password: PASSWORD });
  expect((await arcade.store.personalItems.list(account.player.id)).items).toEqual([]);
});
