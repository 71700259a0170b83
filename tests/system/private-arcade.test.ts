import { once } from 'node:events';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { PALETTE } from '#client/palette.ts';
import type { InviteLinks } from '#shared/protocol/invites.ts';
import type { Admission, Invite } from '#shared/protocol/parties-api.ts';
import { TestArcade } from '../support/arcade.ts';
import { createParty } from '../support/party.ts';
import { Caller, letsIn, PASSPHRASE } from '../support/private-arcade.ts';

const METRICS_TOKEN = 'only-for-these-tests';
const PASSWORD = 'a long enough password';

let arcade: TestArcade;
beforeAll(async () => {
  const PUBLIC_URL = 'https://example.org/arcade';
  arcade = await TestArcade.start({ PASSPHRASE, PUBLIC_URL, TRUST_PROXY: 'true', METRICS_TOKEN });
});
afterAll(() => arcade.close());

const enter = (name: string, link?: string) => Caller.enter(arcade, name, link);
const invitedBy = async (member: Caller, name: string) => enter(name, (await member.ownLink()).link);
const whoIsIn = (...callers: Caller[]) => Promise.all(callers.map((caller) => caller.isIn()));

function callerFrom(address: string): Caller {
  return Object.assign(new Caller(arcade), { headers: { 'x-forwarded-for': address } });
}

async function enterAsAdmin(name: string): Promise<Caller> {
  const admin = new Caller(arcade);
  await admin.knock(PASSPHRASE);
  await admin.call(
    'POST',
    'api/sessions',
    await arcade.store.admin.makeAdmin({ admin: 'A test', reason: 'To revoke links' }, name),
  );
  return admin;
}

test('a stranger is refused by every route but the health checks', async () => {
  const member = await enter('Ann');
  const { paths } = await member.get<{ paths: Record<string, object> }>('api/openapi.json');
  const stranger = new Caller(arcade);
  // Being signed in is not being let in.
  stranger.cookie = /tricade=[^;]+/.exec(member.cookie)?.[0] ?? '';
  const answered = [];
  for (const [path, methods] of Object.entries(paths)) {
    for (const method of Object.keys(methods)) {
      const response = await stranger.fetch(method.toUpperCase(), path.slice(1).replace(/\{\w+\}/g, 'x'));
      if (response.headers.get('www-authenticate') !== 'Passphrase' || response.status !== 401) answered.push(path);
    }
  }
  expect(answered.filter((path) => !/\/(healthz|livez)$/.test(path))).toEqual([]);
  expect(Object.keys(paths).length).toBeGreaterThan(30);
  for (const path of ['healthz', '/healthz', 'livez', '/livez'])
    expect((await stranger.fetch('GET', path)).ok).toBe(true);
  const askForMetrics = (token: string) =>
    stranger.fetch('GET', 'metrics', undefined, { authorization: `Bearer ${token}` });
  expect([(await askForMetrics('wrong')).status, (await askForMetrics(METRICS_TOKEN)).status]).toEqual([401, 200]);
});

test("every page and file is the same door, and a party's code opens nothing", async () => {
  const code = await createParty(await enter('Ann'));
  const stranger = new Caller(arcade);
  const pages = new Set<string>();
  for (const path of ['', `party/${code}`, 'party/NOSUCH', 'replays/1', 'assets/start.js', 'healthz/x', '/elsewhere']) {
    const response = await stranger.fetch('GET', path);
    expect([response.status, response.headers.get('cache-control')]).toEqual([401, 'no-store']);
    pages.add((await response.text()).replace(/name="next" value="[^"]*"/, ''));
  }
  const [door = '', ...others] = pages;
  expect([door.includes('action="/arcade/door"'), others]).toEqual([true, []]);
  for (const name of ['ink', 'panel', 'border', 'text', 'muted', 'action', 'danger'] as const) {
    expect(door).toContain(PALETTE[name]);
  }
  await expect(stranger.call('POST', `api/parties/${code}/seats`, {})).rejects.toThrow('401 This arcade is private');
  expect(stranger.cookie).toBe('');
});

test("a party's link lets a friend in, and its socket opens only with a pass, even for a reserved seat", async () => {
  const { code, link } = await (await enter('Ann')).call<Invite>('POST', 'api/parties', {});
  const friend = await enter('Bob', link);
  const seat = await friend.call<Admission>('POST', `api/parties/${code}/seats`, {});
  expect(seat.link).toBe(`https://example.org/arcade/party/${code}${new URL((await friend.ownLink()).link).search}`);

  const { processId, roomId, sessionId } = seat.reservation;
  const open = async (cookie: string) => {
    const socket = new WebSocket(`${arcade.url}${processId}/${roomId}?sessionId=${sessionId}`, { headers: { cookie } });
    await once(socket, 'open');
    socket.close();
  };
  await expect(open('')).rejects.toThrow('401');
  await open(friend.cookie);
});

test('the passphrase, however a keyboard spells it, leads on to the page that was asked for', async () => {
  const visitor = new Caller(arcade);
  const wrong = await visitor.knock('creme brulee', { next: '/arcade/"><b>' });
  expect([wrong.status, await visitor.isIn()]).toEqual([401, false]);
  expect(await wrong.text()).toMatch(/value="\/arcade\/&#34;&#62;&#60;b&#62;".*That is not the passphrase/s);

  const { headers } = await visitor.knock(`${PASSPHRASE.normalize('NFD')} `, { next: '/arcade/levels?page=2' });
  expect([headers.get('location'), await visitor.isIn()]).toEqual(['/arcade/levels?page=2', true]);
  expect(headers.get('set-cookie')).toMatch(/; Path=\/arcade; HttpOnly; Secure; SameSite=Lax$/);
  for (const next of ['//example.com', '/\\example.com', '/\t/example.com', 'https://example.com']) {
    expect((await visitor.knock(PASSPHRASE, { next })).headers.get('location')).toBe('/arcade/');
  }
});

test('an address gets ten wrong guesses, whatever its port, and an invite link still lets it in', async () => {
  const guesses = Array.from({ length: 12 }, (_, n) => callerFrom(`192.0.2.9:${50000 + n}`).knock(`guess ${n}`));
  const statuses = (await Promise.all(guesses)).map(({ status }) => status);
  expect(statuses.sort()).toEqual([...Array(10).fill(401), 429, 429]);
  const guesser = callerFrom('192.0.2.9');
  expect((await guesser.knock(PASSPHRASE)).status).toBe(429);
  await guesser.follow((await (await enter('Ann')).ownLink()).link);
  expect(await guesser.isIn()).toBe(true);
  // Right answers cost nothing, so any number of friends can share an address.
  for (let friend = 0; friend < 12; friend++)
    expect((await callerFrom('192.0.2.10').knock(PASSPHRASE)).status).toBe(303);
});

test('a link is its own long token, which no altered copy and no pass can stand for', async () => {
  const [ann, bob] = await Promise.all([enter('Ann'), enter('Bob')]);
  const [{ link }, again, bobs] = await Promise.all([ann.ownLink(), ann.ownLink(), bob.ownLink()]);
  expect(link).toMatch(/^https:\/\/example\.org\/arcade\/\?invite=[0-9a-f]{48}$/);
  expect([again.link === link, bobs.link === link]).toEqual([true, false]);

  const friend = await enter('Cy', link);
  const [base, token = ''] = link.split('=');
  const pass = /tricade-pass=(\w+)/.exec(friend.cookie)?.[1];
  for (const forged of [token.slice(0, -1), token.slice(0, 16), bobs.id + token.slice(16), pass, '', '%00']) {
    expect(await letsIn(arcade, `${base}=${forged}`)).toBe(false);
  }
  expect(await Object.assign(new Caller(arcade), { cookie: `tricade-pass=${token}` }).isIn()).toBe(false);
});

test('a revoked link lets nobody new in, those who came by it stay, and its owner gets another', async () => {
  const ann = await enter('Ann');
  const { id, link } = await ann.ownLink();
  const bob = await enter('Bob', link);
  await expect(bob.call('DELETE', `api/invites/${id}`)).rejects.toThrow('404');
  await ann.call('DELETE', `api/invites/${id}`);

  expect(await (await new Caller(arcade).follow(link)).text()).toContain('This invite link no longer works');
  await bob.follow(link);
  expect(await whoIsIn(ann, bob)).toEqual([true, true]);
  expect(await letsIn(arcade, (await ann.ownLink()).link)).toBe(true);
  expect((await ann.get<InviteLinks>('api/invites')).used).toMatchObject([
    { id, isRevoked: true, timesUsed: 1 },
    { isRevoked: false, timesUsed: 1 },
  ]);
});

test('removing those who came by a link reaches everyone they invited, and nobody else', async () => {
  const ann = await enter('Ann');
  const bob = await invitedBy(ann, 'Bob');
  const leaked = await bob.ownLink();
  const stranger = await invitedBy(bob, 'Stranger');
  const mate = await invitedBy(stranger, 'Mate');
  const matesLink = await mate.ownLink();
  // Deleting a player in the middle does not break the chain.
  await stranger.call('DELETE', 'api/me');

  const admin = await enterAsAdmin('Boss');
  expect((await admin.get<InviteLinks>('api/invites')).used).toContainEqual(
    expect.objectContaining({ id: leaked.id, ownerName: 'Bob', invitedBy: 'Ann', isYours: false }),
  );
  await admin.call('DELETE', `api/invites/${leaked.id}`, { removeInvited: true });
  expect(await whoIsIn(ann, bob, stranger, mate)).toEqual([true, true, false, false]);
  expect([await letsIn(arcade, leaked.link), await letsIn(arcade, matesLink.link)]).toEqual([false, false]);
});

test('a link follows a guest into an account, whose own phone can remove by it and stay in', async () => {
  await (await enter('Dee')).call('POST', 'api/accounts', { name: 'Dee', password: PASSWORD });
  const laptop = await enter('Guest');
  const { id, link } = await laptop.ownLink();
  const phone = await enter('Phone', link);
  for (const device of [laptop, phone])
    await device.call('POST', 'api/sessions', { name: 'Dee', password: PASSWORD, merge: true });
  expect(await laptop.get('api/me/export')).toMatchObject({ invites: [{ timesUsed: 1 }] });
  await phone.call('DELETE', `api/invites/${id}`, { removeInvited: true });
  expect(await whoIsIn(laptop, phone)).toEqual([true, true]);
});

test("a banned or deleted member's link stops working", async () => {
  const [banned, deleted] = await Promise.all([enter('Troll'), enter('Gone')]);
  const links = await Promise.all([banned.ownLink(), deleted.ownLink()]);
  await (await enterAsAdmin('Warden')).call('POST', `api/admin/players/${banned.player.id}/ban`, { reason: 'Spam' });
  await deleted.call('DELETE', 'api/me');
  for (const { link } of links) expect(await letsIn(arcade, link)).toBe(false);
});

test('passes and links outlast a restore, and a new passphrase voids them all but keeps the players', async () => {
  const ann = await enter('Ann');
  const bob = await invitedBy(ann, 'Bob');
  await bob.ownLink();
  const { link } = await ann.ownLink();
  const backup = join(arcade.settings.DATA_DIR, 'test.backup');
  await arcade.store.backUp(backup);
  await arcade.store.restore(backup, { replace: true });
  expect([...(await whoIsIn(ann, bob)), await letsIn(arcade, link)]).toEqual([true, true, true]);

  try {
    arcade.settings.PASSPHRASE = 'something else';
    await arcade.restart();
    expect([...(await whoIsIn(ann, bob)), await letsIn(arcade, link)]).toEqual([false, false, false]);
    expect((await ann.knock(PASSPHRASE)).status).toBe(401);
    await ann.knock('something else');
    expect(await ann.get('api/me')).toMatchObject({ player: { id: ann.player.id } });

    // Many addresses together run into a limit too. The restart below forgets it.
    for (let n = 0; n < 99; n++) await callerFrom(`198.51.100.${n}`).knock('a guess');
    expect((await callerFrom('203.0.113.1').knock('a guess')).status).toBe(429);
    expect(await letsIn(arcade, (await ann.ownLink()).link)).toBe(true);
  } finally {
    arcade.settings.PASSPHRASE = PASSPHRASE;
    await arcade.restart();
  }
});
