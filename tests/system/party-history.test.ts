import { expect, test, vi } from 'vitest';
import { daysAgo } from '#server/store/periods.ts';
import type { CupPodium, OwnParties, PartyHistory, PastResults } from '#shared/protocol/party-history.ts';
import type { Visitor } from '../support/arcade.ts';
import { passTimeUntil } from '../support/clock.ts';
import { until } from '../support/party.ts';
import { finishToyRound, startToyRound, type ToyPlayer, withToyArcade } from '../support/toy-party.ts';

const toys = withToyArcade();
const password = 'correct horse';
const NOT_A_MEMBER = /^404 Only a party's members/;

const historyOf = (who: Visitor, code: string) => who.get<PartyHistory>(`api/parties/${code}/history`);
const resultsOf = async (who: Visitor, code: string, query = '') =>
  (await who.get<PastResults>(`api/parties/${code}/results?${query}`)).results;
const partiesOf = async (who: Visitor) => (await who.get<OwnParties>('api/me/parties')).parties;
const crowned = ({ lobby }: ToyPlayer) =>
  Object.values(lobby.members).flatMap(({ name, hasCrown }) => (hasCrown ? name : []));

async function playRound(group: ToyPlayer[], points: number[]) {
  await startToyRound(group);
  return finishToyRound(group, points);
}

/** Answers with the Cup's id, once it is stored. */
async function playCup(group: ToyPlayer[], points: number[]): Promise<string> {
  const [host] = group as [ToyPlayer];
  host.send({ type: 'cup', rounds: 3 });
  while ((await playRound(group, points)).tally?.nextGame);
  const cupId = await until(() => host.lobby.cupId);
  await until(async () => (await host.guest.fetch('GET', `api/cups/${cupId}`)).ok);
  host.send({ type: 'toLobby' });
  await until(() => group.every(({ lobby }) => lobby.phase === 'lobby'));
  return cupId;
}

async function afterOneRound(name: string) {
  const group = await toys.gather(2, { game: 'mango' });
  const [host, friend] = group;
  const { code } = host.lobby;
  host.send({ type: 'name', name });
  await playRound(group, [10, 30]);
  await until(async () => (await resultsOf(host.guest, code).catch(() => [])).length === 1);
  return { group, host, friend, code };
}

test('a champion wears the crown through a restart and a restore, until beaten', async () => {
  const first = await toys.gather(2);
  const { code } = first[0].lobby;
  first[0].send({ type: 'name', name: ' Friday <b>club ' });
  const cupId = await playCup(first, [10, 30]);
  expect(crowned(first[0])).toEqual(['Player 2']);
  const before = await historyOf(first[0].guest, code);
  expect(before).toMatchObject({ name: 'Friday <b>club', champions: [{ name: 'Player 2', defences: 0 }] });
  const { handicaps } = (await toys.arcade.store.parties.find(code)) ?? {};
  expect(handicaps?.past).not.toEqual({});

  const cup = await toys.arcade.visitor().get<CupPodium>(`api/cups/${cupId}`);
  expect(cup.podium.map(({ name, crown }) => [name, crown])).toEqual([
    ['Player 2', 'won'],
    ['Player 1', null],
  ]);
  expect(JSON.stringify(cup)).not.toMatch(new RegExp(`${code}|Friday|${first[0].id}`));

  for (const player of first) player.close();
  await toys.arcade.restart();
  const restore = await toys.arcade.snapshot();
  for (const { guest } of first) {
    const { cookie } = guest;
    await guest.call('DELETE', 'api/me', { password: '' });
    guest.cookie = cookie;
  }
  expect(await toys.arcade.store.parties.find(code)).toBeNull();
  await restore();
  expect(await historyOf(first[0].guest, code)).toEqual(before);
  expect((await toys.arcade.store.parties.find(code))?.handicaps).toEqual(handicaps);

  const [ann, bob] = [await toys.join(first[0].guest, code), await toys.join(first[1].guest, code)];
  expect([bob.lobby.name, crowned(bob)]).toEqual(['Friday <b>club', ['Player 2']]);
  await playCup([ann, bob], [10, 30]);
  expect((await historyOf(ann.guest, code)).champions).toMatchObject([{ name: 'Player 2', defences: 1 }]);
  await playCup([ann, bob], [30, 10]);
  expect(crowned(bob)).toEqual(['Player 1']);
  const { champions, records } = await historyOf(ann.guest, code);
  expect(champions).toMatchObject([{ name: 'Player 1', defences: 0 }]);
  // One round of each Cup is played as teammates.
  expect(records.find(({ id }) => id === ann.id)).toMatchObject({
    cupsWon: 1,
    against: [{ name: 'Player 2', won: 2, lost: 4, level: 3 }],
  });
});

test('members see its rounds, bests and who is in it, and strangers and the removed see nothing', async () => {
  const { group, host, friend, code } = await afterOneRound('Ours');
  await playRound(group, [50, 20]);
  const [latest, earlier] = await until(async () => {
    const results = await resultsOf(friend.guest, code);
    return results.length === 2 && results;
  });
  expect(latest?.places).toMatchObject([
    { name: 'Player 1', replayId: host.knows.outcome?.matches[0]?.id },
    { place: 2 },
  ]);
  expect(await resultsOf(friend.guest, code, `after=${latest?.id}`)).toEqual([earlier]);
  expect((await historyOf(friend.guest, code)).bests).toMatchObject([{ name: 'Player 1', value: 50 }]);
  expect(await partiesOf(friend.guest)).toMatchObject([{ code, name: 'Ours', present: ['Player 1', 'Player 2'] }]);

  host.send({ type: 'list', isPublic: true });
  await until(() => host.lobby.isPublic);
  const stranger = await toys.join('Stranger', code);
  host.send({ type: 'kick', memberId: friend.id });
  await until(async () => (await partiesOf(friend.guest)).length === 0);
  for (const { guest } of [stranger, friend]) {
    await expect(historyOf(guest, code)).rejects.toThrow(NOT_A_MEMBER);
    await expect(resultsOf(guest, code)).rejects.toThrow(NOT_A_MEMBER);
  }
  await expect(historyOf(toys.arcade.visitor(), code)).rejects.toThrow(/^401/);

  host.send({ type: 'name', name: 'x'.repeat(31) });
  await until(() => host.knows.notice?.text === "A party's name can have at most 30 characters.");
  await host.guest.call('DELETE', `api/me/parties/${code}`);
  expect(await partiesOf(host.guest)).toEqual([]);
});

test("a player's part is exported, follows them to an account, and is erased with them", async () => {
  const { host, friend, code } = await afterOneRound('Movers');
  await toys.arcade.visitor().call('POST', 'api/accounts', { name: 'Regular', password });
  await friend.guest.call('POST', 'api/sessions', { name: 'Regular', password, merge: true });
  const winnerOf = async () => (await resultsOf(host.guest, code))[0]?.places[0];
  const { id, name } = (await winnerOf()) ?? {};
  expect(name).toBe('Regular');
  const exported = await friend.guest.get<{ parties: unknown }>('api/me/export');
  expect(exported.parties).toMatchObject([{ code, name: 'Movers', results: [{ game: 'mango', place: 1 }] }]);
  expect(JSON.stringify(exported.parties)).not.toContain(host.id);

  await friend.guest.call('DELETE', 'api/me', { password });
  expect(await winnerOf()).toMatchObject({ id: null, name: 'Former player' });
  expect(await historyOf(host.guest, code)).toMatchObject({ members: [{ name: 'Player 1' }], records: [] });
  const storedForm = async () => JSON.stringify((await toys.arcade.store.parties.find(code))?.handicaps);
  await until(async () => !new RegExp(`${id}|${friend.id}`).test(await storedForm()));
  expect(await storedForm()).toContain(host.id);
});

test('a round that could not be written is written later, and once', async () => {
  const { group, host, code } = await afterOneRound('Patient');
  const { partyHistory } = toys.arcade.store;
  const { write } = partyHistory;
  const { historyVersion } = host.lobby;
  const spy = vi.spyOn(partyHistory, 'write').mockImplementationOnce(async (...update) => {
    await write(...update);
    throw new Error('The answer was lost.');
  });
  await playRound(group, [5, 1]);
  await passTimeUntil(() => spy.mock.calls.length === 2 && host.lobby.historyVersion > historyVersion, 600_000);
  spy.mockRestore();
  expect(await resultsOf(host.guest, code)).toHaveLength(2);
});

test('a party lasts a year after it was last used if it has a name, and 30 days if it has none', async () => {
  const { parties, tidy } = toys.arcade.store;
  const record = { hostId: 'host', game: 'mango', isLocked: false, kicked: [], regulars: [], contest: null };
  await parties.create({ ...record, code: 'NAMED1', name: 'Named' });
  await parties.create({ ...record, code: 'PLAIN1' });
  async function keptAfter(days: number) {
    // A clock that has jumped is trusted once it has run on for a week.
    for (const day of [days - 8, days]) await tidy(daysAgo(-day));
    return Promise.all(['NAMED1', 'PLAIN1'].map(async (code) => (await parties.find(code)) !== null));
  }
  expect(await keptAfter(360)).toEqual([true, false]);
  expect(await keptAfter(380)).toEqual([false, false]);
});
