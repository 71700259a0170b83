import { afterAll, beforeAll, expect, test } from 'vitest';
import { daysAgo } from '#server/store/periods.ts';
import { challengeSetup } from '#shared/engine/challenge.ts';
import { Referee } from '#shared/engine/referee.ts';
import { encodeReplay, type Replay } from '#shared/engine/replay.ts';
import { createSetup, seatLimit, select } from '#shared/engine/selection.ts';
import { minefield } from '#shared/games/minefield/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { Challenge, ChallengeLink, ChallengeTry, OwnChallenges } from '#shared/protocol/challenges.ts';
import { type Guest, TestArcade } from '../support/arcade.ts';
import { replayOf, stroll } from '../support/levels.ts';
import { matchOf, save } from '../support/matches.ts';

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start();
});
afterAll(() => arcade.close());

/** A clear of the ghost's board, by a bot's hands, with this long a pause before each move. */
function raceOf(ghost: Replay, pauseMs: number): Replay {
  const referee = new Referee(minefield, challengeSetup(ghost.setup, 0), ghost.seed);
  const bot = minefield.createBot({ seat: 0, strength: 3, seed: 'hands' });
  for (let botsTime = 0; !referee.match.isOver; botsTime += 50) {
    const input = bot(() => referee.match.view(0), botsTime);
    if (!input) continue;
    referee.advanceTo(referee.match.now + pauseMs);
    referee.submit(0, input);
  }
  return { ...ghost, ...referee.recording() };
}

async function handIn({ cookie }: Guest, id: string, replay: Replay) {
  const response = await fetch(`${arcade.url}api/challenges/${id}/tries`, {
    method: 'POST',
    headers: { cookie, 'content-type': 'application/octet-stream' },
    body: new Uint8Array(encodeReplay(replay)),
  });
  return (await response.json()) as ChallengeTry & { message?: string };
}

const send = (sender: Guest, matchId: string, seat = 0) =>
  sender.call<ChallengeLink>('POST', 'api/challenges', { matchId, seat });

async function sent(changes: Parameters<typeof matchOf>[1] = {}) {
  const [ann, bob] = [await arcade.guest('Ann'), await arcade.guest('Bob')];
  const match = matchOf([ann], changes, 'noguess');
  await save(arcade, match);
  const { id, link } = await send(ann, match.id);
  return { ann, bob, match, id, link, read: () => arcade.visitor().get<Challenge>(`api/challenges/${id}`) };
}

test('a friend races a run, the server judges it, and both see the best try', async () => {
  const { ann, bob, match, id, link, read } = await sent();
  expect(link).toMatch(/\/challenges\/[\da-f]{32}$/);
  expect((await send(ann, match.id)).id).toBe(id);
  expect((await read()).run).toMatchObject({ name: 'Ann', stats: { percent: 100 } });

  const verdicts = [];
  for (const pauseMs of [3000, 1, 3000]) verdicts.push((await handIn(bob, id, raceOf(match.replay, pauseMs))).verdict);
  expect(verdicts).toEqual(['lost', 'won', 'lost']);
  for (const player of [ann, bob]) {
    const { challenges } = await player.get<OwnChallenges>('api/me/challenges');
    expect(challenges).toMatchObject([{ id, answers: [{ player: { name: 'Bob' }, verdict: 'won', tries: 3 }] }]);
  }
});

test('in a ticking game, the same inputs tie with the ghost, and a late start loses to it', async () => {
  const level = stroll('A short walk');
  const { bob, id } = await sent({ replay: replayOf(level) });
  expect(await handIn(bob, id, replayOf(level, [], 60))).toMatchObject({ isCleared: true, verdict: 'lost' });
  expect(await handIn(bob, id, replayOf(level))).toMatchObject({ isCleared: true, verdict: 'level' });
});

test.each(GAMES.flatMap((game) => game.modes.map((mode) => ({ game, mode, name: `${game.id} ${mode.id}` }))))(
  'the last seat of $name can be raced alone',
  ({ game, mode }) => {
    const selection = select(game, { mode: mode.id });
    const seats = Array(Math.min(3, seatLimit(game, selection))).fill(0);
    const setup = challengeSetup(createSetup(game, selection, seats, 'seed'), seats.length - 1);
    const referee = new Referee(game, setup, 'seed');
    referee.advanceTo(30);
    expect([referee.match.isOver, setup.seats.length]).toEqual([false, 1]);
  },
);

test("a try that is unfinished, or of other rules, is refused, and so are a sealed run and a bot's", async () => {
  const { ann, bob, match, id, read } = await sent();
  const race = raceOf(match.replay, 1);
  const unfinished = { ...race, inputs: new Uint8Array(), length: 5 };
  expect((await handIn(bob, id, unfinished)).message).toBe('This try was not played to its end.');
  expect((await handIn(bob, id, { ...race, rulesId: 'older' })).message).toMatch(/^The game has been updated/);
  expect((await read()).answers).toEqual([]);

  await expect(send(ann, match.id, 1)).rejects.toThrow(/^404/);
  const { setup } = match.replay;
  const today = new Date().toISOString().slice(0, 10);
  const daily = matchOf([ann], { day: today, replay: { ...match.replay, setup: { ...setup, mode: 'daily' } } });
  await save(arcade, daily);
  await expect(send(ann, daily.id)).rejects.toThrow(/^403 This replay is sealed/);
});

test("a challenge keeps its ghost past a replay's 30 days, follows a merge, and goes with its sender", async () => {
  const { ann, bob, match, id, read } = await sent({ endedAt: daysAgo(40) });
  for (const now of [daysAgo(7), new Date()]) await arcade.store.tidy(now);
  expect((await handIn(bob, id, raceOf(match.replay, 1))).verdict).toBe('won');

  const account = { name: 'Robert', password: 'correct horse' };
  await arcade.visitor().call('POST', 'api/accounts', account);
  await bob.call('POST', 'api/sessions', { ...account, merge: true });
  expect((await read()).answers).toMatchObject([{ player: { name: 'Robert' }, verdict: 'won' }]);
  expect(await bob.get('api/me/export')).toMatchObject({ challengeAnswers: [{ challengeId: id, tries: 1 }] });
  expect(await ann.get('api/me/export')).toMatchObject({ challenges: [{ id, matchId: match.id }] });
  await ann.call('DELETE', 'api/me', { password: '' });
  await expect(read()).rejects.toThrow(/^404/);
});
