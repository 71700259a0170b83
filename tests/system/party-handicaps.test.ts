import { expect, test } from 'vitest';
import { HANDICAPPED } from '#shared/protocol/party-link.ts';
import { until } from '../support/party.ts';
import { finishToyRound, startToyRound, withToyArcade } from '../support/toy-party.ts';

const toys = withToyArcade();

async function afterLopsidedRound() {
  const group = await toys.gather(2);
  const [host, friend] = group;
  host.send({ type: 'select', wishes: { game: 'mango' } });
  await until(() => friend.lobby.game === 'mango');
  await startToyRound(group);
  await finishToyRound(group, [100, 25]);
  await until(() => host.lobby.wasLopsided);
  return { group, host, friend, handicapOf: (id: string, seer = friend) => seer.lobby.members[id]?.handicap ?? 0 };
}

test('one press after a lopsided round evens the next one up, for all to see, and that is neither ranked nor rated', async () => {
  const { group, host, friend, handicapOf } = await afterLopsidedRound();
  friend.send({ type: 'evenUp', isOn: true });
  expect((await until(() => friend.knows.notice)).text).toBe('Only the host can do that.');
  host.send({ type: 'evenUp', isOn: true });
  const handicap = await until(() => handicapOf(friend.id) || null);
  expect([handicapOf(host.id), friend.lobby.wasLopsided]).toEqual([0, false]);

  await startToyRound(group);
  expect(host.knows.seating?.setup.seats).toEqual([{ bot: 0 }, { bot: 0, handicap }]);
  expect(host.lobby).toMatchObject({ unrankedBecause: HANDICAPPED, bindingBecause: '' });
  await finishToyRound(group, [100, 100]);
  const match = await until(() => host.knows.outcome?.matches.find(({ storage }) => storage === 'saved'));
  expect(match).toMatchObject({ rankings: [], ratings: [] });
  expect(match.rows.find(({ memberId }) => memberId === friend.id)?.handicap).toBe(handicap);
});

test('the party remembers its handicaps through a restart', async () => {
  const { host, friend, handicapOf } = await afterLopsidedRound();
  const { code } = host.lobby;
  host.send({ type: 'evenUp', isOn: true });
  const handicap = await until(() => handicapOf(friend.id) || null);
  for (const player of [host, friend]) player.close();
  await toys.arcade.restart();
  const again = await toys.join(host.guest, code);
  await toys.join(friend.guest, code);
  await until(() => handicapOf(friend.id, again) === handicap);
  expect(again.lobby).toMatchObject({ isEvenedUp: true, unrankedBecause: HANDICAPPED });
});

test("the host's own pick holds in its game alone, until handicaps are turned off", async () => {
  const [host, friend] = await toys.gather(2);
  const handicap = () => friend.lobby.members[friend.id]?.handicap;
  const pick = async (game: string) => {
    host.send({ type: 'select', wishes: { game } });
    await until(() => friend.lobby.game === game);
  };
  await pick('mango');
  host.send({ type: 'handicap', memberId: friend.id, handicap: 50 });
  await until(() => handicap() === 50);
  await pick('minefield');
  expect([handicap(), friend.lobby.unrankedBecause]).toEqual([0, '']);
  await pick('mango');
  expect(handicap()).toBe(50);
  host.send({ type: 'evenUp', isOn: false });
  await until(() => handicap() === 0);
});
