import { expect, test } from 'vitest';
import { decodeReplay } from '#shared/engine/replay.ts';
import type { Outcome, Seating } from '#shared/protocol/news.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import { passTimeUntil } from '../support/clock.ts';
import { type TestPlayer, until } from '../support/party.ts';
import { TOY_WALK, ToyAction, type ToyState } from '../support/toy-games.ts';
import { awaitToyRound, confirmedToy, finishToyRound, startToyRound, withToyArcade } from '../support/toy-party.ts';

const toys = withToyArcade();

const sharersOf = ({ lobby, id }: TestPlayer) =>
  Object.values(lobby.members).filter(({ sharesWith }) => sharesWith === id);

function wish(player: TestPlayer, ...names: string[]): void {
  player.send({ type: 'share', sharers: names.map((name, index) => ({ slot: index + 1, name })) });
}

async function share(player: TestPlayer, ...names: string[]): Promise<void> {
  wish(player, ...names);
  await until(() => sharersOf(player).length === names.length);
}

async function scoreAsSharer(player: TestPlayer, slot: number, points: number): Promise<void> {
  const seat = player.knows.seating?.locals[slot]?.seat ?? -1;
  const wanted = (confirmedToy(player)?.seats[seat]?.points ?? 0) + points;
  player.act(ToyAction.Score, points, seat);
  await until(() => confirmedToy(player)?.seats[seat]?.points === wanted);
}

const gainsOf = ({ tally }: Outcome) => Object.fromEntries(tally?.rows.map(({ name, gained }) => [name, gained]) ?? []);
const teamsOf = ({ lobby }: TestPlayer) =>
  Array.from({ length: lobby.teamCount }, (_, team) =>
    Object.values(lobby.members).flatMap((member) => (member.team === team ? member.name : [])),
  );

test('each player at a screen steers a seat of their own, predicted at once, and only their screen is unrated', async () => {
  const group = await toys.gather(3, { game: 'mango' });
  const [ann, friend] = group;
  await share(ann, 'Ben', 'Player 2');
  expect(sharersOf(ann).map(({ name, badge }) => [name, badge])).toEqual([
    ['Ben', 3],
    ['Player 2 (2)', 4],
  ]);
  await startToyRound(group);
  expect(ann.knows.seating?.locals.map(({ seat }) => seat)).toEqual([0, 1, 2]);

  const walking = { held: TOY_WALK, pressed: TOY_WALK, aim: 0 };
  ann.sharersControls = [{ ...walking, held: 0, pressed: 0 }, walking];
  const moved = (view: unknown) => (view as ToyState).seats.map(({ x }) => x > 0);
  const moment = await until(() => (ann.moment?.now ?? 0) > 0 && ann.drawFrame());
  expect(moved(moment.view)).toEqual([false, false, true, false, false]);
  await until(() => moved(confirmedToy(friend))[2]);

  await scoreAsSharer(ann, 1, 9);
  const [match] = (await finishToyRound(group, [5, 2, 1])).matches;
  expect(match?.rows.map(({ name, score }) => `${name} ${score}`)).toEqual([
    'Ben 9',
    'Player 1 5',
    'Player 2 2',
    'Player 3 1',
    'Player 2 (2) 0',
  ]);
  const ratingOf = ({ id }: TestPlayer) => match?.ratings.find(({ playerId }) => playerId === id);
  expect(ratingOf(ann)).toMatchObject({ unchangedBecause: 'You shared a screen.' });
  expect(ratingOf(friend)).toHaveProperty('after');
  expect(match?.rankings.map(({ value }) => value).sort()).toEqual([1, 2, 5]);
  const file = await (await fetch(`${toys.arcade.url}api/replays/${match?.id}`)).arrayBuffer();
  expect(decodeReplay(new Uint8Array(file)).names.slice(0, 2)).toEqual(['Player 1', 'Player 2']);
});

test('four players at one screen may send four times what one may', async () => {
  const [ann] = await toys.gather(1, { game: 'mango' });
  await share(ann, 'a', 'b', 'c');
  await startToyRound([ann]);
  const line = ann.party.lineFor(ann.knows.seating as Seating);
  const input = { kind: 'action', action: ToyAction.Score, value: 1 } as const;
  for (let sent = 100; sent <= 1000; sent += 100) {
    for (let message = 0; message < 100; message++)
      line.sendInputs([0, 1, 2, 3].map((seat) => ({ at: 0, seat, input })));
    await until(() => confirmedToy(ann)?.seats[3]?.points === sent || ann.knows.status.kind === 'closed');
  }
  expect(ann.knows.status.kind).toBe('connected');
});

test('adding a sharer in mid-round is no way out of a rating, and they play from the next round', async () => {
  const group = await toys.gather(2, { game: 'mango' });
  const [ann] = group;
  await startToyRound(group);
  await share(ann, 'Ben');
  const [match] = (await finishToyRound(group, [1, 2])).matches;
  expect(match?.rows).toHaveLength(2);
  expect(match?.ratings.every((change) => 'after' in change)).toBe(true);
});

test('sharers take places like anyone else, and go with their player', async () => {
  const [ann, ben, cat] = await toys.gather(3);
  await share(ann, 'a', 'b', 'c');
  for (let bots = 0; bots < 2; bots++) ann.send({ type: 'addBot', strength: 1 });
  await until(() => Object.keys(ben.lobby.members).length === 8);
  wish(ben, 'd', 'e', 'f');
  expect((await until(() => ben.knows.notice)).text).toMatch(/at most 8 players/);
  expect(ben.knows.goneSharer).toEqual({ slot: 3 });
  await until(() => sharersOf(ben).length === 2 && Object.values(ben.lobby.members).every(({ bot }) => !bot));

  const late = await toys.join('Late', ann.lobby.code);
  expect(late.lobby.members[late.id]?.role).toBe('waiting');
  ann.send({ type: 'kick', memberId: sharersOf(ben)[0]?.id ?? '' });
  await until(() => ben.knows.goneSharer?.slot === 1 && late.lobby.members[late.id]?.role === 'player');

  wish(cat, '\u0007');
  expect((await until(() => cat.knows.notice)).text).toMatch(/^A name/);
  ben.send({ type: 'role', role: 'watcher' });
  ann.send({ type: 'leave' });
  await until(() => Object.keys(cat.lobby.members).length === 3);
});

test('in co-op a sharer drops in and out of their own screen, keeps their seat through a reload, and carries on', async () => {
  const [ann] = await toys.gather(1, { game: 'worminator' });
  await startToyRound([ann]);
  await share(ann, 'Ben');
  await until(() => ann.knows.seating?.locals.length === 2 && ann.moment);
  await finishToyRound([ann], [1]);
  await startToyRound([ann]);
  ann.send({ type: 'toLobby' });
  ann.send({ type: 'select', wishes: { game: 'worminator', mode: 'saga' } });
  await until(() => ann.lobby.mode === 'saga');

  await share(ann, 'Ben', 'Cat');
  expect(sharersOf(ann).map(({ team }) => team)).toEqual([0, -1]);
  await startToyRound([ann]);
  await scoreAsSharer(ann, 1, 7);
  ann.close();
  const again = await toys.join(ann.guest, ann.lobby.code);
  again.send({ type: 'pause', isPaused: false });
  await awaitToyRound([again]);
  expect(again.knows.seating?.locals.map(({ name }) => name)).toEqual(['Player 1', 'Ben']);
  await finishToyRound([again], [2]);
  await startToyRound([again]);
  expect(again.knows.seating?.setup.carry).toMatchObject({ '0.points': 2, '1.points': 7 });
  await share(again);
  await until(() => confirmedToy(again)?.seats[1]?.isPresent === false);
});

test('where a screen is one seat its players share the place, unranked, and their points outlast a restart', async () => {
  const group = await toys.gather(2, { game: 'minefield', mode: 'puzzle', cupLaps: 1 });
  const [ann, friend] = group;
  await share(ann, 'Ben');
  await startToyRound(group);
  expect(ann.knows.seating?.locals.map(({ seat }) => seat)).toEqual([0, 0]);
  const outcome = await finishToyRound(group, [5, 2]);
  expect(gainsOf(outcome)).toEqual({ 'Player 1': 10, Ben: 10, 'Player 2': 8 });
  expect(outcome.matches[0]?.rankings.map(({ playerIds }) => playerIds)).toEqual([[friend.id]]);

  await toys.arcade.restart(async () => void (await until(() => ann.knows.status.kind === 'restarting')));
  await until(() => ann.knows.status.kind === 'connected' && ann.lobby.phase === 'lobby');
  await share(ann, 'Ben');
  await until(() => ann.knows.standings?.rows.find(({ name }) => name === 'Ben')?.points === 10);
});

test("a daily try is its own player's, and their sharers watch it", async () => {
  const [ann] = await toys.gather(1, { game: 'minefield', mode: 'daily' });
  await share(ann, 'Ben');
  await startToyRound([ann]);
  expect(ann.knows.seating?.locals).toHaveLength(1);
  expect((await finishToyRound([ann], [3])).matches[0]?.rankings).toHaveLength(1);
});

test('the host picks, shuffles and balances teams, in which a screen stays together and scores alike', async () => {
  const group = await toys.gather(4, { game: 'mango' });
  const [ann, second, third] = group;
  await startToyRound(group);
  await finishToyRound(group, [4, 2, 3, 1]);
  ann.send({ type: 'toLobby' });
  ann.send({ type: 'select', wishes: { game: 'minefield', mode: 'sides' } });
  ann.send({ type: 'cup', rounds: 3 });
  await until(() => ann.lobby.cupRounds === 3);
  expect(teamsOf(ann)).toEqual([
    ['Player 1', 'Player 3'],
    ['Player 2', 'Player 4'],
  ]);
  async function teamsAfter(command: Parameters<TestPlayer['send']>[0]): Promise<string[][]> {
    const before = teamsOf(ann).join('/');
    ann.send(command);
    await until(() => teamsOf(ann).join('/') !== before);
    return teamsOf(ann);
  }
  expect(await teamsAfter({ type: 'mixTeams', by: 'rating' })).toContainEqual(['Player 1', 'Player 4']);
  expect((await teamsAfter({ type: 'mixTeams', by: 'chance' })).map(({ length }) => length)).toEqual([2, 2]);
  third.send({ type: 'teams', count: 1 });
  expect((await until(() => third.knows.notice)).text).toMatch(/Only the host/);

  await teamsAfter({ type: 'teams', count: 1 });
  await share(second, 'Ben');
  await until(() => teamsOf(ann).flat().includes('Ben'));
  await teamsAfter({ type: 'teams', count: 2 });
  expect(await teamsAfter({ type: 'moveToTeam', memberId: sharersOf(second)[0]?.id ?? '', team: 1 })).toEqual([
    ['Player 4'],
    ['Player 1', 'Player 2', 'Player 3', 'Ben'],
  ]);
  await startToyRound(group);
  await scoreAsSharer(second, 1, 4);
  expect(gainsOf(await finishToyRound(group, [1, 2, 3, 5]))).toEqual({
    Ben: 11,
    'Player 1': 10,
    'Player 2': 10,
    'Player 3': 10,
    'Player 4': 8,
  });
});

test("rival squads are the host's choice, and see each other's progress", async () => {
  const group = await toys.gather(2, { game: 'worminator' });
  const [ann, ben] = group;
  expect(ann.lobby).toMatchObject({ teamCount: 1, leastTeams: 1, mostTeams: 2 });
  ann.send({ type: 'teams', count: 4 });
  await until(() => ann.lobby.teamCount === 2);
  await startToyRound(group);
  ben.act(ToyAction.Score, 6);
  ben.act(ToyAction.Finish, 0);
  await passTimeUntil(() => {
    ann.send({ type: 'fetchProgress' });
    return ann.knows.progress[1]?.status === 'finished';
  }, 20_000);
  expect(ann.knows.progress).toMatchObject([{ status: 'playing', score: 0 }, { score: 6 }]);
});

test('a big screen never takes a seat, and gives up being host to the first player', async () => {
  const [founder] = await toys.gather(1, { game: 'worminator' });
  const { code } = founder.lobby;
  const screen = await toys.join(founder.guest, code, undefined, true);
  await until(() => founder.knows.status.kind === 'closed');
  expect(founder.knows.status).toMatchObject({ code: Dismissal.Replaced });
  const ann = await toys.join('Ann', code);
  await until(() => ann.lobby.hostId === ann.id);
  await startToyRound([ann]);
  const second = await toys.join('Another room', code, undefined, true);
  await awaitToyRound([screen, second]);
  expect([screen, second].map(({ knows }) => knows.seating?.seat)).toEqual([null, null]);
  expect(second.knows.occupants).toHaveLength(1);
});
