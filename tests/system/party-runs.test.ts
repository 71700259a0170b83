import { expect, test } from 'vitest';
import type { LoadedFinishAnswer, Progress } from '#shared/protocol/progress.ts';
import { createParty, until } from '../support/party.ts';
import { ToyAction } from '../support/toy-games.ts';
import { finishToyRound, startToyRound, type ToyPlayer, withToyArcade } from '../support/toy-party.ts';

const SAGA = { game: 'worminator', mode: 'saga' };
const PROGRESS = 'api/me/progress/worminator';

const toys = withToyArcade();

const runsOf = async ({ guest }: ToyPlayer) => (await guest.get<Progress>(PROGRESS)).runs;
const ownCarryOf = ({ knows: { seating } }: ToyPlayer) => seating?.setup.carry?.[`${seating.seat}.points`];

/** Plays a level to its end, and waits until that is stored. */
async function finishLevel(group: ToyPlayer[], points: number[]): Promise<void> {
  await finishToyRound(group, points);
  await until(() => group[0]?.knows.outcome?.matches.every(({ storage }) => storage === 'saved'));
}

async function playLevel(group: ToyPlayer[], points: number[]): Promise<void> {
  await startToyRound(group);
  await finishLevel(group, points);
}

/** The same player, as host of a new party that stands at one of their runs. */
async function comeBack(player: ToyPlayer, runId?: string): Promise<ToyPlayer> {
  player.send({ type: 'leave' });
  const host = await toys.join(player.guest, await createParty(player.guest, SAGA));
  host.send({ type: 'continue', runId });
  await until(() => host.lobby.runId);
  return host;
}

test("Continue restores the run's options, and neither an option, another game nor a loss drops the carry", async () => {
  const [first] = await toys.gather(1, { ...SAGA, options: { hard: 1 } });
  await playLevel([first], [9]);
  const player = await comeBack(first);
  expect(player.lobby).toMatchObject({ levelId: 'two', options: { hard: 1 } });

  player.send({ type: 'adjust', options: { hard: 0 } });
  player.send({ type: 'select', wishes: { game: 'mango' } });
  player.send({ type: 'select', wishes: { game: 'worminator' } });
  await startToyRound([player]);
  expect([player.knows.seating?.setup.options, ownCarryOf(player)]).toEqual([{ hard: 0 }, 9]);

  player.act(ToyAction.Lose, 0);
  expect((await player.outcome()).nextLevelId).toBeNull();
  await startToyRound([player]);
  expect([player.knows.seating?.setup.levelId, ownCarryOf(player)]).toEqual(['two', 9]);
});

test("a guest keeps their own carry when the host leaves, and the host's run waits for them", async () => {
  const [host, guest] = await toys.gather(2, SAGA);
  await playLevel([host, guest], [3, 40]);
  host.send({ type: 'leave' });
  await until(() => guest.lobby.hostId === guest.guest.player.id);
  await startToyRound([guest]);
  expect([guest.knows.seating?.seat, ownCarryOf(guest)]).toEqual([0, 40]);
  await finishLevel([guest], [1]);
  expect(await runsOf(guest)).toMatchObject([{ levelId: 'three' }]);
  expect(await runsOf(host)).toMatchObject([{ levelId: 'two', carry: { '0.points': 3 } }]);
});

test('on another evening, in other seats and other squads, everyone has their own carry', async () => {
  const [first, second, third] = await toys.gather(3, SAGA);
  await playLevel([first, second, third], [1, 20, 300]);
  const host = await comeBack(third);
  const group = [host, await toys.join(second.guest, host.lobby.code), await toys.join(first.guest, host.lobby.code)];
  await startToyRound(group);
  expect(group.map(ownCarryOf)).toEqual([300, 20, 1]);
});

test('someone who joins during a level has their own carry again in the next', async () => {
  const [first, friend] = await toys.gather(2, SAGA);
  await playLevel([first, friend], [3, 40]);
  const host = await comeBack(first);
  await startToyRound([host]);
  const late = await toys.join(friend.guest, host.lobby.code);
  await until(() => late.moment && late.knows.seating?.seat === 1);
  await finishLevel([host, late], [1, 2]);
  await startToyRound([host, late]);
  expect([ownCarryOf(late), (await runsOf(late)).length]).toEqual([40, 1]);
});

test('a run that a browser has claimed goes on, says why it is unranked, and earns no row', async () => {
  const [first] = await toys.gather(1, SAGA);
  const sequel = { levelId: 'two', carry: { points: 1_000_000 } };
  const finish = { mode: 'saga', levelId: 'one', options: {}, carry: {}, sequel };
  const { run } = await first.guest.call<LoadedFinishAnswer>('POST', `${PROGRESS}/runs`, finish);
  const player = await comeBack(first, run?.id);
  for (const levelId of ['two', 'three']) {
    await startToyRound([player]);
    expect(player.lobby).toMatchObject({ levelId, unrankedBecause: expect.stringContaining('saved game') });
    await finishLevel([player], [1]);
    expect(player.knows.outcome?.matches).toMatchObject([{ finished: true, rankings: [] }]);
    if (levelId === 'two') expect(player.knows.outcome?.nextUnrankedBecause).toContain('saved game');
  }
});
