import { describe, expect, test } from 'vitest';
import type { Result } from '../../../engine/rules.ts';
import { seconds } from '../../../engine/time.ts';
import { Action, Cheat } from '../controls.ts';
import { worminator } from '../game.ts';
import { thing } from '../levels/brushes.ts';
import { enterWith, STROLL, Travelling } from '../testing/expedition.ts';
import { levelOf, play, strip } from '../testing/play.ts';
import { TILE } from '../units.ts';
import { dangerOf } from './danger.ts';
import { LAIRS, type Lair, lairOf } from './generator/lair.ts';
import { blimpStatusOf } from './goals.ts';
import { Modes, type Sector, Tag } from './plan.ts';

const FIELD: Sector = { goal: 'exit', level: levelOf(strip('.@', 120)) };
const RUN = [[STROLL], [STROLL, FIELD], [STROLL]];
const CAMP = 2;

function sequelOf(game: Travelling, levelId = 'expedition-1') {
  return worminator.sequel?.({ ...game.setup, levelId }, game.match.result() as Result);
}

function wipe(game: Travelling): Travelling {
  for (const { seat } of game.state.heroes) game.act(Action.GiveUp, 0, seat);
  return game.wait(seconds(2));
}

test('no other mode has any of it in its state, so their hashes are as they were', () => {
  const game = play(strip('.@'));
  expect(['expedition' in game.state, 'build' in game.hero]).toEqual([false, false]);
});

describe('a rest', () => {
  test('offers everyone three upgrades at once, and ends after 20 s with one each', () => {
    const game = new Travelling(RUN, { seats: [0, 0] }).stroll();
    const offers = [0, 1].map((seat) => game.buildAt(seat).offer);
    expect(offers.map((offer) => new Set(offer).size)).toEqual([3, 3]);
    game.act(Action.Pick, 2).wait(seconds(20));
    expect([0, 1].map((seat) => game.buildAt(seat).upgrades)).toEqual([[offers[0]?.[2]], [offers[1]?.[1]]]);
    expect([game.isResting, game.trip.depth]).toEqual([false, 1]);
  });

  test('is steered by Left, Right and Jump, but not by a Jump that was meant for the level', () => {
    const game = new Travelling(RUN).stroll().tap('Jump');
    const [first] = game.buildAt(0).offer;
    game.wait(seconds(1)).tap('Left').tap('Jump').wait(seconds(1)).tap('Right').tap('Jump').wait(seconds(1));
    expect([game.buildAt(0).upgrades, game.trip.journey.route]).toEqual([[first], [0, 1]]);
  });

  test('ignores a card or a way that is not there', () => {
    const game = new Travelling(RUN).stroll().act(Action.Pick, 3).act(Action.Pick, -1).act(Action.Vote, 0);
    expect(game.buildAt(0)).toMatchObject({ upgrades: [], vote: -1 });
    expect(game.act(Action.Pick, 0).act(Action.Vote, 3).buildAt(0).vote).toBe(-1);
  });

  test.each([
    { seats: [0, 0, 0], votes: [0, 1, 1], way: 1 },
    { seats: [0, 2, 2], votes: [0, 1, 1], way: 0 },
    { seats: [0, 0], votes: [CAMP, 1], way: 1 },
  ] as const)('seats $seats that vote $votes take way $way', ({ seats, votes, way }) => {
    const game = new Travelling(RUN, { seats: [...seats] }).stroll().rest(...votes);
    expect(game.trip.journey.route).toEqual([0, way]);
  });
});

describe('the team', () => {
  test('a latecomer gets their picks, and whoever drops keeps theirs', () => {
    const game = new Travelling([[STROLL], [STROLL], [FIELD], [STROLL]]).stroll().rest().stroll().rest();
    game.match.apply(1, { kind: 'join' });
    const picked = [...game.wait(1).act(Action.Pick, 0, 1).act(Action.Pick, 0, 1).buildAt(1).upgrades];
    expect([picked.length, game.buildAt(1).offer]).toEqual([2, []]);
    game.match.apply(1, { kind: 'leave' });
    game.wait(seconds(30)).match.apply(1, { kind: 'join' });
    expect(game.wait(1).buildAt(1)).toMatchObject({ upgrades: picked, offer: [] });
  });

  test('a fallen hero is back within 20 s, even if their friend never stands still', () => {
    const game = enterWith(FIELD, [[], []]).walkTo(20).act(Action.GiveUp, 0, 1);
    for (let second = 0; second < 20; second++) game.hold(['Jump'], 30).hold(['Jump'], 30);
    expect(game.heroAt(1).status).toBe('playing');
  });

  test('danger rises with each sector and with the clock, faster for a larger team', () => {
    const journeyOf = (builds: never[][]) => enterWith(FIELD, builds).wait(seconds(170)).trip.journey;
    expect([journeyOf([[]]), journeyOf([[], [], [], []])].map(dangerOf)).toEqual([1, 2]);
  });
});

describe('the end', () => {
  test('a wipe ends the run, and leads nowhere', () => {
    const game = wipe(new Travelling(RUN, { seats: [0, 0] }));
    expect([game.state.outcome, game.match.result()?.finished, sequelOf(game)]).toEqual(['wiped', false, null]);
  });

  test('it is put down to whoever fired the last shot', () => {
    const level = levelOf(strip('.@........r'), { legend: { r: thing('rocketRebel', { facing: 'left' }) } });
    const game = enterWith({ goal: 'exit', level }, [[]]).wait(seconds(90));
    expect([game.state.outcome, game.trip.journey.cause]).toEqual(['wiped', 'rocketRebel']);
  });

  test('a win opens the next tier', () => {
    const game = new Travelling(RUN).stroll().rest().stroll().rest().stroll();
    expect(sequelOf(game)).toEqual({ levelId: 'expedition-2', carry: {} });
    expect(sequelOf(game, 'expedition-3')).toBeNull();
  });

  test('a camp keeps the route, the score and the builds, until a wipe uses it up', () => {
    const ways = [[STROLL], [FIELD, STROLL], [FIELD, FIELD], [STROLL]];
    const first = new Travelling(ways).stroll().rest(1).stroll().rest(CAMP);
    const second = new Travelling(ways, { carry: sequelOf(first)?.carry });
    expect([second.isResting, second.trip.journey.route, second.state.score]).toEqual([
      true,
      [0, 1],
      first.state.score,
    ]);
    expect(second.buildAt(0).upgrades.toSorted()).toEqual(first.buildAt(0).upgrades.toSorted());
    expect(sequelOf(wipe(second.rest()))).toEqual({ levelId: 'expedition-1', carry: {} });
  });

  test('a single sector starts with two upgrades, and the daily has no camp', () => {
    expect(new Travelling([[FIELD]], { mode: Modes.Sector }).buildAt(0).upgrades).toHaveLength(2);
    expect(new Travelling(RUN, { mode: Modes.Daily }).stroll().rest(CAMP).state.outcome).toBe('playing');
  });
});

describe('goals', () => {
  const level = levelOf(strip(`.@${'.'.repeat(90)}D..E`, 120), {
    legend: { D: thing('blastDoor', { tag: Tag.WayOut, waits: true }) },
  });

  test('a flood drowns a whole team that stands together, and spares one that runs', () => {
    const team = Array<never[]>(8).fill([]);
    const idle = enterWith({ goal: 'flood', level }, team).wait(seconds(25));
    expect([idle.state.outcome, idle.trip.journey.cause]).toEqual(['wiped', 'flood']);
    expect(enterWith({ goal: 'flood', level }, [[]]).stroll().heard('hurt')).toEqual([]);
  });

  test('a lair floods when its time is up, and ends a team that the boss could not', () => {
    const game = enterWith(lairOf(LAIRS[0] as Lair), [[], []]).act(Action.SetCheats, Cheat.Freeze);
    game.walkTo(26).wait(seconds(175));
    expect(game.state.outcome).toBe('playing');
    expect([game.wait(seconds(30)).state.outcome, game.trip.journey.cause]).toEqual(['wiped', 'flood']);
  });

  test('a blimp waits for its escort, and opens the way when it has docked', () => {
    const track = Array.from({ length: 85 }, (_, x) => ({ x: x + 4, y: level.start.y - 1 }));
    const game = enterWith({ goal: 'escort', level, track }, [[]]).hold(['Right'], seconds(20));
    expect([blimpStatusOf(game.match.view(0), game.trip), game.isResting]).toEqual(['waiting', false]);
    while (game.trip.journey.advance < 84 * TILE) game.walkTo(7 + game.trip.journey.advance / TILE).wait(30);
    expect(game.stroll().isResting).toBe(true);
  });
});
