import { expect, test } from 'vitest';
import { MAX_CHAT_LENGTH, MAX_PLAYERS, MAX_WATCHERS } from '#shared/protocol/limits.ts';
import type { Invite, OpenParties } from '#shared/protocol/parties-api.ts';
import { Dismissal, SEAT_KEPT_MS } from '#shared/protocol/party-link.ts';
import { passTime, passTimeUntil } from '../support/clock.ts';
import { until } from '../support/party.ts';
import { withToyArcade } from '../support/toy-party.ts';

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
  await until(async () => (await toys.arcade.store.parties.open(code))?.isLocked);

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

test('quick play starts with bots within 10 s, and sends the next player to the same party', async () => {
  const quickPlay = async (name: string) => {
    const guest = await toys.arcade.guest(name);
    return toys.join(guest, (await guest.call<Invite>('POST', 'api/quick-play', { game: 'mango' })).code);
  };
  const first = await quickPlay('First');
  await passTimeUntil(() => first.hasStarted, 10_000);
  expect(first.knows.occupants.map(({ isBot }) => isBot)).toEqual([false, true, true, true]);

  const second = await quickPlay('Second');
  expect(second.lobby.code).toBe(first.lobby.code);
  await until(() => second.moment);
  expect(second.knows.seating?.seat).toBeNull();
});

test('quick play starts as soon for someone whose party emptied while they were on their way', async () => {
  const [leaver, latecomer] = await Promise.all([toys.arcade.guest('Leaver'), toys.arcade.guest('Latecomer')]);
  const { code } = await leaver.call<Invite>('POST', 'api/quick-play', { game: 'minefield' });
  const first = await toys.join(leaver, code);
  first.send({ type: 'leave' });
  await until(() => first.knows.status.kind !== 'connected');
  await passTime(1000);

  const second = await toys.join(latecomer, code);
  await passTimeUntil(() => second.hasStarted, 10_000);
  expect(second.knows.occupants.map(({ isBot }) => isBot).sort()).toEqual([false, true, true, true]);
});
