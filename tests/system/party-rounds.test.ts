import { expect, test } from 'vitest';
import { PartyClient } from '#client/net/link/party-client.ts';
import { decodeReplay } from '#shared/engine/replay.ts';
import type { Admission } from '#shared/protocol/parties-api.ts';
import { SEAT_KEPT_MS } from '#shared/protocol/party-link.ts';
import { passTime, passTimeUntil } from '../support/clock.ts';
import { DelayingProxy } from '../support/delaying-proxy.ts';
import { until } from '../support/party.ts';
import { TOY_WALK, ToyAction } from '../support/toy-games.ts';
import { awaitToyRound, confirmedToy, finishToyRound, startToyRound, withToyArcade } from '../support/toy-party.ts';

const toys = withToyArcade();

test('someone who is not ready, or never loads, delays the rest only so long', async () => {
  const [host, idler] = await toys.gather(2);
  idler.party.follow = () => {};
  host.send({ type: 'start' });
  await until(() => idler.lobby.readyBy > 0);
  expect(idler.lobby.phase).toBe('lobby');
  await passTimeUntil(() => host.lobby.phase === 'loading', 12_000);
  await passTime(5000);
  expect(host.knows.timeline.startsAt).toBeNull();
  await passTimeUntil(() => host.hasStarted, 20_000);
  expect(idler.knows.timeline).toEqual(host.knows.timeline);
});

test('a refresh keeps the seat and the score, and doubles nobody', async () => {
  const group = await toys.gather(2);
  const [host, friend] = group;
  await startToyRound(group);
  friend.act(ToyAction.Score, 7);
  await until(() => confirmedToy(host)?.seats[1]?.points === 7);
  friend.close();
  await passTime(30_000);

  const again = await toys.join(friend.guest, host.lobby.code);
  await until(() => again.moment);
  const { matches } = await finishToyRound([host, again], [1, 1]);
  expect(matches[0]?.rows).toMatchObject([
    { memberId: friend.id, score: 8, place: 1 },
    { memberId: host.id, score: 1, place: 2 },
  ]);
});

test('on a silent link the player stops, both sides notice, and play resumes unaided', async () => {
  const proxy = await DelayingProxy.start(toys.arcade.port, { roundTripMs: 20, jitterMs: 0 });
  const [host] = await toys.gather(1);
  const friend = await toys.join('Wi-Fi', host.lobby.code, proxy.url);
  await startToyRound([host, friend]);
  const seenX = () => confirmedToy(host)?.seats[1]?.x ?? 0;
  friend.controls.held = TOY_WALK;
  await until(() => seenX() > 0);

  proxy.fallSilent(Number.POSITIVE_INFINITY);
  const silentAt = seenX();
  await until(() => friend.knows.status.kind === 'reconnecting' && host.lobby.members[friend.id]?.isAway);
  await passTime(12_000);
  // It walks a step a tick, so this is how many ticks it went on for.
  expect(seenX() - silentAt).toBeLessThan(70);

  const stoppedAt = seenX();
  proxy.fallSilent(0);
  await passTimeUntil(() => friend.knows.status.kind === 'connected', 20_000);
  await until(() => seenX() > stoppedAt + 10);
  expect(friend.knows.seating?.seat).toBe(1);
  proxy.close();
});

test('a hidden tab lets go of its keys, and is in control again on its return', async () => {
  const group = await toys.gather(2);
  const [host, friend] = group;
  await startToyRound(group);
  const seenX = () => confirmedToy(host)?.seats[1]?.x ?? 0;
  friend.controls.held = TOY_WALK;
  await until(() => seenX() > 0);
  friend.stopFrames();
  await passTime(3000);
  const stoppedAt = seenX();
  await passTime(60_000);
  expect(seenX()).toBe(stoppedAt);

  const back = friend.drawFrame();
  expect(back?.now).toBeGreaterThan((host.moment?.now ?? 0) - 60);
  friend.startFrames();
  await until(() => seenX() > stoppedAt);
});

test('a latecomer watches a rival match live, and has a seat in the next round', async () => {
  const group = await toys.gather(2);
  const [host] = group;
  await startToyRound(group);
  const late = await toys.join('Late', host.lobby.code);
  await until(() => late.moment);
  expect(late.knows.seating?.seat).toBeNull();
  host.act(ToyAction.Score, 5);
  late.act(ToyAction.Score, 100);
  await until(() => confirmedToy(late)?.seats[0]?.points === 5);

  expect((await finishToyRound(group, [])).matches[0]?.rows).toHaveLength(2);
  await startToyRound([...group, late]);
  expect(late.knows.seating?.seat).toBe(2);
});

test('in co-op a friend or a bot drops in and out in mid-level', async () => {
  const [host] = await toys.gather(1, { game: 'worminator' });
  await startToyRound([host]);
  const present = () =>
    confirmedToy(host)
      ?.seats.map(({ isPresent }) => isPresent)
      .join();
  const late = await toys.join('Late', host.lobby.code);
  host.send({ type: 'addBot', strength: 1 });
  await until(() => present() === 'true,true,true');
  expect(late.knows.seating?.seat).toBe(1);

  late.send({ type: 'role', role: 'watcher' });
  host.send({ type: 'kick', memberId: 'bot-1' });
  await until(() => present() === 'true,false,false');
  late.send({ type: 'role', role: 'player' });
  await until(() => present() === 'true,true,false');
});

test('a match goes on and is scored when its host has gone for good', async () => {
  const group = await toys.gather(2);
  const [host, friend] = group;
  await startToyRound(group);
  host.close();
  await passTimeUntil(() => confirmedToy(friend)?.seats[0]?.isPresent === false, SEAT_KEPT_MS + 5000);
  expect((await finishToyRound([friend], [3])).matches[0]).toMatchObject({ storage: 'saved', rankings: [{}, {}] });

  friend.send({ type: 'toLobby' });
  friend.send({ type: 'select', wishes: { game: 'mango' } });
  await startToyRound([friend]);
  expect(friend.knows.seating?.setup.game).toBe('mango');
});

test('a series goes on by itself until someone has won it', async () => {
  const group = await toys.gather(2, { options: { bestOf: 1 } });
  await startToyRound(group);
  expect((await finishToyRound(group, [2, 1])).tally).toMatchObject({
    kind: 'series',
    target: 2,
    nextGame: 'minefield',
  });
  await passTimeUntil(() => group[0].lobby.phase !== 'results', 20_000);
  await awaitToyRound(group);
  const { tally } = await finishToyRound(group, [2, 1]);
  expect(tally).toMatchObject({ nextGame: null, rows: [{ memberId: group[0].id, points: 2 }, { points: 0 }] });
});

test('the Cup plays every game, gives a squad equal points and its best one more, and doubles the final', async () => {
  const group = await toys.gather(6, { cupLaps: 1 });
  const played: string[] = [];
  const gained: (number | undefined)[][] = [];
  for (const points of [
    [6, 5, 4, 3, 2, 1],
    [50, 30, 1, 20, 2, 10],
    [5, 6, 4, 3, 2, 1],
  ]) {
    await startToyRound(group);
    const { selection, tally, matches } = await finishToyRound(group, points);
    played.push(`${selection.game} in ${matches.length}`);
    gained.push(group.map(({ id }) => tally?.rows.find(({ memberId }) => memberId === id)?.gained));
  }
  expect(played).toEqual(['minefield in 1', 'worminator in 2', 'mango in 1']);
  // Seats alternate between the squads, and the second squad's 60 beat the first's 53.
  expect(gained.slice(1)).toEqual([
    [9, 11, 8, 10, 8, 10],
    [16, 20, 12, 10, 8, 6],
  ]);
  const gains = [
    { reason: 'place', points: 10 },
    { reason: 'final', points: 10 },
  ];
  expect(group[0].knows.outcome?.tally).toMatchObject({
    nextGame: null,
    rows: { 0: { memberId: group[1].id, points: 39, gains } },
  });
});

test('a Cup plays what its host has ticked, and its last-placed person may pick the next round from that', async () => {
  const group = await toys.gather(2);
  const [host, friend] = group;
  const refusalOf = async (player: typeof host, command: Parameters<typeof host.send>[0]) => {
    const before = player.knows.notice;
    player.send(command);
    return (await until(() => player.knows.notice !== before && player.knows.notice)).text;
  };
  host.send({ type: 'addBot', strength: 1 });
  host.send({ type: 'cup', rounds: 3, isLastPicking: true });
  host.send({ type: 'tickEvent', event: 'minefield/puzzle', isTicked: true });
  host.send({ type: 'tickEvent', event: 'worminator/team', isTicked: false });
  expect(await refusalOf(host, { type: 'tickEvent', event: 'minefield/daily', isTicked: true })).toMatch(/cannot play/);
  await startToyRound(group);
  expect((await finishToyRound(group, [2, 1])).tally).toMatchObject({ nextGame: 'mango' });

  await until(() => host.lobby.pickerId === friend.id);
  expect(await refusalOf(host, { type: 'pickEvent', event: 'minefield/puzzle' })).toMatch(/not yours/);
  expect(await refusalOf(friend, { type: 'pickEvent', event: 'worminator/team' })).toMatch(/not one of/);
  friend.send({ type: 'pickEvent', event: 'minefield/puzzle' });
  await until(() => host.knows.standings?.nextMode === 'puzzle');

  await toys.arcade.restart(async () => void (await until(() => host.knows.status.kind === 'restarting')));
  await until(() => group.every(({ knows, lobby }) => knows.status.kind === 'connected' && lobby.phase === 'lobby'));
  await until(() => host.lobby.pickerId === friend.id);
  await startToyRound(group);
  expect((await finishToyRound(group, [1, 2])).selection).toMatchObject({ game: 'minefield', mode: 'puzzle' });
});

test('a Cup outlasts the lobby and a restart, until its host gives it up', async () => {
  const group = await toys.gather(2, { cupLaps: 2 });
  const [host, friend] = group;
  host.send({ type: 'addBot', strength: 1 });
  await startToyRound(group);
  await finishToyRound(group, [1, 2]);
  host.send({ type: 'toLobby' });
  host.send({ type: 'select', wishes: { game: 'worminator' } });
  expect((await until(() => host.knows.notice)).text).toMatch(/until the Cup ends/);
  await until(() => host.lobby.phase === 'lobby');

  await toys.arcade.restart(async () => void (await until(() => host.knows.status.kind === 'restarting')));
  await until(() => group.every(({ knows, lobby }) => knows.status.kind === 'connected' && lobby.game === 'mango'));
  await startToyRound(group);
  expect((await finishToyRound(group, [1, 2])).tally).toMatchObject({
    roundsPlayed: 2,
    rows: [
      { memberId: friend.id, name: 'Player 2', points: 20 },
      { memberId: host.id, points: 16 },
      { memberId: 'bot-1', points: 12 },
    ],
  });

  host.send({ type: 'toLobby' });
  host.send({ type: 'endContest' });
  await until(() => friend.lobby.phase === 'lobby' && friend.knows.standings === null && friend.lobby.cupRounds === 0);
});

test('a friend who joins a paused game waits for whoever paused it', async () => {
  const [host] = await toys.gather(1, { game: 'worminator' });
  await startToyRound([host]);
  host.send({ type: 'pause', isPaused: true });
  await until(() => host.knows.timeline.pausedAt);
  const friend = await toys.join('Friend', host.lobby.code);
  await until(() => friend.knows.seating?.seat === 1);
  friend.send({ type: 'pause', isPaused: false });
  await passTime(2000);
  expect(friend.knows.timeline.pausedBy).toBe(host.id);
  host.send({ type: 'pause', isPaused: false });
  await until(() => friend.knows.timeline.pausedAt === null);
});

test('someone who joins during a round gets the colour that they chose', async () => {
  const [host] = await toys.gather(1, { game: 'worminator' });
  await startToyRound([host]);
  const guest = await toys.arcade.guest('Late');
  const askForSeat = () => guest.call<Admission>('POST', `api/parties/${host.lobby.code}/seats`, { badge: 5 });
  const late = new PartyClient({ baseUrl: toys.arcade.url, askForSeat });
  late.connect();
  expect(await until(() => host.knows.occupants[1])).toMatchObject({ name: 'Late', badge: 5 });
  late.disconnect();
});

test('one press votes, and the most votes pick the next game', async () => {
  const group = await toys.gather(3);
  const [host, second, third] = group;
  await startToyRound(group);
  await finishToyRound(group, []);
  second.send({ type: 'vote', game: 'mango' });
  third.send({ type: 'vote', game: 'mango' });
  host.send({ type: 'ready', isReady: true });
  await awaitToyRound(group);
  expect(host.knows.seating?.setup.game).toBe('mango');
});

test('a run carries on to its next level, and can be continued in another party', async () => {
  const [player] = await toys.gather(1, { game: 'worminator' });
  await startToyRound([player]);
  expect((await finishToyRound([player], [9])).nextLevelId).toBe('two');
  await startToyRound([player]);
  expect(player.knows.seating?.setup).toMatchObject({ levelId: 'two', carry: { points: 9 } });
  player.send({ type: 'leave' });

  const { code } = await player.guest.call<{ code: string }>('POST', 'api/parties', { game: 'worminator' });
  const later = await toys.join(player.guest, code);
  later.send({ type: 'continue' });
  await until(() => later.lobby.runId);
  await startToyRound([later]);
  expect(confirmedToy(later)?.seats[0]?.points).toBe(9);
});

test('someone alone can pause, save and restart, and nobody in company can', async () => {
  const [player] = await toys.gather(1);
  await startToyRound([player]);
  const ticksSoFar = async () => decodeReplay((await player.party.fetchReplay()) as Uint8Array).length;
  player.send({ type: 'pause', isPaused: true });
  await until(() => player.knows.timeline.pausedAt);
  await passTime(1000);
  const pausedAt = await ticksSoFar();
  await passTime(5000);
  expect(await ticksSoFar()).toBe(pausedAt);
  player.send({ type: 'pause', isPaused: false });
  await until(() => player.knows.timeline.pausedAt === null);
  await passTime(2000);
  expect(await ticksSoFar()).toBeGreaterThan(pausedAt);

  const first = player.knows.seating?.matchId;
  player.send({ type: 'restart' });
  await until(() => player.knows.seating?.matchId !== first && player.hasStarted);

  const group = await toys.gather(2);
  await startToyRound(group);
  group[0].send({ type: 'pause', isPaused: true });
  group[0].send({ type: 'restart' });
  expect((await until(() => group[0].knows.notice)).text).toMatch(/playing alone/);
  expect(group[0].knows.timeline.pausedAt).toBeNull();
});

test('a daily is the same for all, gives one try, and keeps its replay sealed', async () => {
  const levels = [];
  for (const _ of [1, 2]) {
    const [player] = await toys.gather(1, { mode: 'daily' });
    await startToyRound([player]);
    levels.push(player.knows.seating?.setup.level);
    await finishToyRound([player], [1]);
    expect(await player.party.fetchReplay()).toBeNull();
    player.send({ type: 'start' });
    expect((await until(() => player.knows.notice)).text).toMatch(/had your try/);
  }
  expect(levels[0]).toEqual(levels[1]);
});
