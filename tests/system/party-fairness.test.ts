// What a host may not do to others, and how strangers meet.
import { expect, test } from 'vitest';
import type { Invite } from '#shared/protocol/parties-api.ts';
import type { Profile } from '#shared/protocol/profiles.ts';
import { passTime, passTimeUntil } from '../support/clock.ts';
import { createParty, type TestPlayer, until } from '../support/party.ts';
import { ToyAction } from '../support/toy-games.ts';
import { awaitToyRound, confirmedToy, finishToyRound, startToyRound, withToyArcade } from '../support/toy-party.ts';

const toys = withToyArcade();

async function quickPlay(name: string, game = 'mango') {
  const guest = await toys.arcade.guest(name);
  return toys.join(guest, (await guest.call<Invite>('POST', 'api/quick-play', { game })).code);
}

async function expectRefusal(player: TestPlayer, command: Parameters<TestPlayer['send']>[0], words: RegExp) {
  const before = player.knows.notice;
  player.send(command);
  expect((await until(() => player.knows.notice !== before && player.knows.notice)).text).toMatch(words);
}

/** So that the next test's quick play does not find their party. */
async function leave(...players: TestPlayer[]): Promise<void> {
  for (const player of players) player.send({ type: 'leave' });
  await until(async () => (await toys.arcade.visitor().get<{ parties: [] }>('api/parties')).parties.length === 0);
}

test('someone alone in quick play is playing bots within 10 s', async () => {
  const player = await quickPlay('Alone');
  await passTimeUntil(() => player.hasStarted, 10_000);
  expect(player.knows.occupants.map(({ isBot }) => isBot)).toEqual([false, true, true, true]);
  await leave(player);
});

test.each([0, 1, 5, 9])('two who press Quick play %i s apart are seated in one match', async (seconds) => {
  const pressed = quickPlay('First');
  if (seconds > 0) await pressed.then(() => passTime(seconds * 1000));
  const group = await Promise.all([pressed, quickPlay('Second')]);
  await passTimeUntil(() => group.every(({ hasStarted, moment }) => hasStarted && moment), 12_000);
  expect(group.map(({ knows }) => knows.seating?.seat)).not.toContain(null);

  const [match] = (await finishToyRound(group, [2, 1])).matches;
  expect(match?.rows.map(({ place, isBot }) => `${place} ${isBot}`)).toEqual([
    '1 false',
    '2 false',
    '3 true',
    '3 true',
  ]);
  await leave(...group);
});

test("whoever takes a bot's place after the start is not rated for that round", async () => {
  const first = await quickPlay('First');
  await passTimeUntil(() => first.hasStarted, 10_000);
  await passTime(2000);
  const late = await quickPlay('Late');
  await until(() => late.moment);
  await finishToyRound([first, late], [2, 1]);
  const profile = await late.guest.get<Profile>(`api/players/${late.id}`);
  expect(profile).toMatchObject({ matches: [{ place: 2 }], ratings: [] });
  await leave(first, late);
});

test('quick play starts as soon for someone whose party emptied while they were on their way', async () => {
  const [leaver, latecomer] = await Promise.all([toys.arcade.guest('Leaver'), toys.arcade.guest('Latecomer')]);
  const { code } = await leaver.call<Invite>('POST', 'api/quick-play', { game: 'minefield' });
  await leave(await toys.join(leaver, code));

  const second = await toys.join(latecomer, code);
  await passTimeUntil(() => second.hasStarted, 10_000);
  expect(second.knows.occupants.map(({ isBot }) => isBot).sort()).toEqual([false, true, true, true]);
  await leave(second);
});

test.each([
  { round: 'listed', game: 'minefield', isPublic: true },
  { round: 'rated', game: 'mango', isPublic: false },
])('the host can neither end a $round round nor remove its leader', async ({ round, game, isPublic }) => {
  const group = await toys.gather(2, { game });
  const [host, leader] = group;
  host.send({ type: 'list', isPublic });
  await startToyRound(group);
  host.send({ type: 'list', isPublic: false });
  host.send({ type: 'kick', memberId: leader.id });
  await expectRefusal(host, { type: 'toLobby' }, new RegExp(round));
  await until(() => leader.lobby.members[leader.id]?.isBeingRemoved);

  leader.act(ToyAction.Score, 5);
  await until(() => confirmedToy(host)?.seats[1]?.points === 5);
  expect((await finishToyRound([host], [1])).matches[0]?.rows[0]).toMatchObject({ memberId: leader.id, place: 1 });
  expect(await until(() => leader.knows.status.kind === 'closed' && leader.knows.status.reason)).toMatch(/removed/);
});

test('someone who switches to watching before the start is not in the results', async () => {
  const group = await toys.gather(3);
  const [host, second, third] = group;
  for (const player of [second, third]) player.send({ type: 'ready', isReady: true });
  host.send({ type: 'start' });
  await until(() => second.knows.seating);
  second.send({ type: 'role', role: 'watcher' });
  await until(() => second.knows.seating?.seat === null);
  await awaitToyRound(group);
  const [match] = (await finishToyRound([host, third], [0, 1])).matches;
  expect(match?.rows).toMatchObject([
    { memberId: third.id, place: 1 },
    { memberId: host.id, place: 2 },
  ]);
});

test('a daily try is dealt only on a Ready for that daily, and only its player can end it', async () => {
  const group = await toys.gather(3);
  const [host, willing, absent] = group;
  absent.send({ type: 'ready', isReady: true });
  await until(() => host.lobby.members[absent.id]?.isReady);
  host.send({ type: 'select', wishes: { game: 'minefield', mode: 'daily' } });
  await until(() => willing.lobby.mode === 'daily');
  willing.send({ type: 'ready', isReady: true });
  await until(() => host.lobby.members[willing.id]?.isReady);
  host.send({ type: 'start' });
  host.send({ type: 'start' });
  await awaitToyRound(group);
  expect(absent.knows.seating?.seat).toBeNull();
  await expectRefusal(host, { type: 'toLobby' }, /daily try/);
  await finishToyRound([host, willing], [1, 1]);

  // Another party knows whose try is spent before anyone presses Start.
  const code = await createParty(absent.guest, { game: 'minefield', mode: 'daily' });
  const [fresh, spent] = [await toys.join(absent.guest, code), await toys.join(willing.guest, code)];
  await until(() => fresh.lobby.members[spent.id]?.hasSpentTry);
  await startToyRound([fresh]);
  expect(fresh.knows.seating?.seat).toBe(0);
});
