import { expect, test } from 'vitest';
import type { Me } from '#shared/protocol/api.ts';
import { MAX_CHAT_LENGTH, MAX_PLAYERS, MAX_WATCHERS } from '#shared/protocol/limits.ts';
import type { OpenParties } from '#shared/protocol/parties-api.ts';
import { Dismissal, SEAT_KEPT_MS } from '#shared/protocol/party-link.ts';
import { passTime, passTimeUntil } from '../support/clock.ts';
import { createParty, until } from '../support/party.ts';
import { finishToyRound, startToyRound, withToyArcade } from '../support/toy-party.ts';

const toys = withToyArcade();

test('a code works as people type it, and a wrong one says why', async () => {
  const [host] = await toys.gather(1);
  const { code } = host.lobby;
  const friend = await toys.join('Friend', encodeURIComponent(` ${code.slice(0, 3)}-${code.slice(3).toLowerCase()}`));
  expect(friend.lobby.code).toBe(code);
  expect(friend.knows.inviteLink).toBe(`${toys.arcade.url}party/${code}`);

  expect((await toys.join('Lost', 'AAAAAA')).knows.status).toMatchObject({
    code: 404,
    reason: expect.stringMatching(/no party/),
  });
  expect((await toys.join('Lost', 'AAA')).knows.status).toMatchObject({
    code: 400,
    reason: expect.stringMatching(/6 letters/),
  });
});

test('one address can fill a party with players and watchers, and the next is told that it is full', async () => {
  const group = await toys.gather(MAX_PLAYERS + MAX_WATCHERS);
  const [host, second] = group;
  const roles = () => Object.values(host.lobby.members).map(({ role }) => role);
  expect(roles().filter((role) => role === 'player')).toHaveLength(MAX_PLAYERS);
  expect((await toys.join('Late', host.lobby.code)).knows.status).toMatchObject({ reason: 'This party is full.' });

  second.send({ type: 'leave' });
  await until(() => host.lobby.members[group[MAX_PLAYERS]?.id ?? '']?.role === 'player');
});

test('a second tab takes over the one seat', async () => {
  const [host, friend] = await toys.gather(2);
  const tab = await toys.join(friend.guest, host.lobby.code);
  await until(() => friend.knows.status.kind === 'closed');
  expect(friend.knows.status).toMatchObject({ code: Dismissal.Replaced });
  expect(Object.keys(tab.lobby.members)).toEqual([host.id, friend.id]);
});

test('only the host picks, and handing over moves every power', async () => {
  const [host, friend] = await toys.gather(2);
  friend.send({ type: 'select', wishes: { game: 'mango' } });
  expect((await until(() => friend.knows.notice)).text).toBe('Only the host can do that.');
  host.send({ type: 'select', wishes: { game: 'mango', levelId: 'nine' } });
  expect((await until(() => host.knows.notice)).text).toMatch(/no mango level "nine"/);

  host.send({ type: 'handOver', memberId: friend.id });
  await until(() => friend.lobby.hostId === friend.id);
  friend.send({ type: 'select', wishes: { game: 'mango', levelId: 'two' } });
  friend.send({ type: 'addBot', strength: 3 });
  await until(() => host.lobby.levelId === 'two' && Object.keys(host.lobby.members).length === 3);
});

test('when the host closes the tab the role moves on within 15 s, and they come back as a member', async () => {
  const [host, friend] = await toys.gather(2);
  host.close();
  await until(() => friend.lobby.members[host.id]?.isAway);
  await passTimeUntil(() => friend.lobby.hostId === friend.id, 15_000);
  expect((await toys.join(host.guest, friend.lobby.code)).lobby.hostId).toBe(friend.id);
});

test('a host who reloads stays host, and a friend who never returns loses the place', async () => {
  const [host, friend] = await toys.gather(3);
  host.close();
  friend.close();
  await passTime(3000);
  const again = await toys.join(host.guest, host.lobby.code);
  expect(again.lobby.members[friend.id]?.isAway).toBe(true);
  await passTimeUntil(() => !again.lobby.members[friend.id], SEAT_KEPT_MS);
  expect(again.lobby.hostId).toBe(host.id);
});

test('a kick and a lock hold through a restart, and the link leads back to a lobby unaided', async () => {
  const [host, friend, pest] = await toys.gather(3, { game: 'mango' });
  const { code } = host.lobby;
  host.send({ type: 'kick', memberId: pest.id });
  host.send({ type: 'lock', isLocked: true });
  await until(() => pest.knows.status.kind === 'closed' && friend.lobby.isLocked);
  await until(async () => (await toys.arcade.store.parties.find(code))?.isLocked);

  await toys.arcade.restart(async () => void (await until(() => host.knows.status.kind === 'restarting')));
  await until(() => [host, friend].every(({ knows }) => knows.status.kind === 'connected'));
  expect(friend.lobby).toMatchObject({ phase: 'lobby', game: 'mango', hostId: host.id, isLocked: true });
  expect((await toys.join(pest.guest, code)).knows.status).toMatchObject({
    reason: expect.stringMatching(/removed you/),
  });
  expect((await toys.join('Stranger', code)).knows.status).toMatchObject({ reason: expect.stringMatching(/locked/) });
});

test('chat is tidied, paced, and there for latecomers', async () => {
  const [host, friend] = await toys.gather(2);
  const longest = '\u{1F600}'.repeat(MAX_CHAT_LENGTH / 2);
  host.send({ type: 'chat', text: '  <b>hello</b>\r\n all ' });
  host.send({ type: 'chat', text: longest });
  await until(() => friend.knows.chat.length === 2);
  const late = await toys.join('Late', host.lobby.code);
  await until(() => late.knows.chat.length === 2);
  expect(late.knows.chat.map(({ text }) => text)).toEqual(['<b>hello</b> all', longest]);

  for (let line = 0; line < 8; line++) friend.send({ type: 'chat', text: 'spam' });
  expect((await until(() => friend.knows.notice)).text).toMatch(/too fast/);
  await until(() => friend.knows.chat.length === 7);
});

test('a party is unlisted until its host lists it', async () => {
  const [host] = await toys.gather(1, { game: 'worminator' });
  const listed = async () =>
    (await host.guest.get<OpenParties>('api/parties')).parties.find(({ code }) => code === host.lobby.code);
  expect(await listed()).toBeUndefined();
  host.send({ type: 'list', isPublic: true });
  expect(await until(listed)).toMatchObject({ game: 'worminator', hostName: 'Player 1', players: 1 });
});

test('chat that is typed too fast, or while the link is down, is all said, once and in order', async () => {
  const [host, friend] = await toys.gather(2);
  const heard = () => host.knows.chat.map(({ text }) => text).join('');
  for (const text of 'abcd') friend.party.say(text);
  await until(() => heard() === 'abcd');
  friend.party.disconnect();
  for (const text of 'efg') friend.party.say(text);
  friend.party.connect();
  await until(() => heard() === 'abcdefg' && friend.knows.unsaid.length === 0);

  friend.party.say('\u0007');
  expect(await until(() => friend.knows.refusedLine)).toMatchObject({ text: '\u0007' });
});

test('a visitor with no name learns that a code is wrong or locked', async () => {
  const [host] = await toys.gather(1);
  const ask = async (code: string) => (await toys.arcade.visitor().fetch('GET', `api/parties/${code}`)).status;
  expect([await ask(host.lobby.code), await ask('AAAAAA')]).toEqual([204, 404]);
  host.send({ type: 'lock', isLocked: true });
  await until(() => host.lobby.isLocked);
  expect(await ask(host.lobby.code)).toBe(403);
});

test('namesakes are told apart, and a new name shows at once', async () => {
  const [host] = await toys.gather(1);
  const twin = await toys.join('PLAYER 1', host.lobby.code);
  expect(twin.lobby.members[twin.id]?.name).toBe('PLAYER 1 (2)');
  await twin.guest.call('PATCH', 'api/me', { name: 'Twin' });
  await until(() => host.lobby.members[twin.id]?.name === 'Twin');
});

const PASSWORD = 'a long password';

test.each([
  { deed: 'Sign out everywhere', request: ['DELETE', 'api/me/sessions', undefined] },
  { deed: 'a new password', request: ['PUT', 'api/me/password', { password: PASSWORD, newPassword: 'another one' }] },
  { deed: 'deletion', request: ['DELETE', 'api/me', { password: PASSWORD }] },
] as const)('after $deed, the other device is out of the party', async ({ deed, request: [method, path, body] }) => {
  const [host, stolen] = await toys.gather(2);
  const account = { name: deed, password: PASSWORD };
  await stolen.guest.call('POST', 'api/accounts', account);
  // Registering replaces the device's own sign-in, and it stays in the party all the same.
  stolen.party.say('Still here');
  await until(() => host.knows.chat.length === 1 && host.lobby.members[stolen.id]?.name === deed);
  await until(() => stolen.knows.status.kind === 'connected' && !host.lobby.members[stolen.id]?.isAway);

  const owner = toys.arcade.visitor();
  await owner.call('POST', 'api/sessions', account);
  await owner.call(method, path, body);
  stolen.send({ type: 'chat', text: 'Not the owner' });
  await until(() => stolen.knows.status.kind === 'closed');
  expect(host.knows.chat).toHaveLength(1);
});

test('a guest who signs in to an account goes on as that account, as host and in their seat', async () => {
  const account = { name: 'Regular', password: PASSWORD };
  const { player } = await toys.arcade.visitor().call<Me>('POST', 'api/accounts', account);
  const id = player?.id ?? '';
  const group = await toys.gather(2);
  const [host, friend] = group;
  await startToyRound(group);
  await finishToyRound(group, [1, 1]);
  await startToyRound(group);
  await host.guest.call('POST', 'api/sessions', { ...account, merge: true });
  await until(() => friend.lobby.hostId === id && friend.lobby.members[id]?.isAway === false && host.moment);
  expect(Object.keys(friend.lobby.members).sort()).toEqual([id, friend.id].sort());
  expect(host.knows.seating?.seat).toBe(0);
  expect((await finishToyRound([friend], [1])).matches[0]?.rows[1]).toMatchObject({ memberId: id, name: 'Regular' });
});

test('one visitor cannot hold every room, and loses no link by opening many', async () => {
  const greedy = await toys.arcade.guest('Greedy');
  const codes: string[] = [];
  while (codes.length < 12) codes.push(await createParty(greedy));
  for (const code of codes.slice(0, 8)) await toys.join(greedy, code);
  await expect(createParty(greedy)).rejects.toThrow(/^429 You have too many parties open/);
  expect((await toys.join('Friend', codes[8] as string)).lobby.code).toBe(codes[8]);
});
