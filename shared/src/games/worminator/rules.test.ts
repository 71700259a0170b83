import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUTTON_LIMIT, type Input, MAX_SEATS } from '../../engine/input.ts';
import { Match } from '../../engine/match.ts';
import { findUnplainData } from '../../engine/testing/plain-data.ts';
import { Action, Cheat } from './controls.ts';
import { builtInLevel } from './levels/catalogue.ts';
import { rules } from './rules.ts';
import { DIFFICULTIES, SPEEDS } from './tables/difficulties.ts';
import { armedWith, Playing, play, type Scene, strip } from './testing/play.ts';
import { BAR, px, TILE } from './units.ts';

const on = (id: string, scene: Scene = {}) => ({
  ...scene,
  options: { difficulty: DIFFICULTIES.findIndex((row) => row.id === id) },
});

describe('difficulties', () => {
  test.each([
    { id: 'wimp', acid: 1, embers: 2, kit: 9 },
    { id: 'easy', acid: 1, embers: 4, kit: 4 },
    { id: 'normal', acid: 1, embers: 5, kit: 2 },
    { id: 'hard', acid: 2, embers: 6, kit: 1 },
    { id: 'nightmare', acid: 3, embers: 7, kit: 0 },
  ])('on $id, hits of 1 and 5 do $acid and $embers, and a kit of 2 gives up to $kit', ({ id, acid, embers, kit }) => {
    expect(10 - play(strip('.@...!'), on(id)).walkTo(8).bars).toBe(acid);
    const game = play(strip('.@...&....h'), on(id)).walkTo(8);
    expect(10 - game.bars).toBe(embers);
    expect(game.walkTo(12).bars).toBe(Math.min(10, 10 - embers + kit));
  });

  test('on Wimp, health returns, the minigun never runs dry, and a hit of 2 may miss', () => {
    const game = play(strip('.@...&'), on('wimp')).walkTo(8);
    expect(game.hold(['Fire'], 320).bars).toBe(9);
    expect(game.heard('fired')).toHaveLength(80);
    const bites = ['a', 'b', 'c', 'd', 'e', 'f'].map(
      (seed) => play(strip('.@x'), on('wimp', { legend: { x: 'fireworm' }, seed })).bars,
    );
    expect(new Set(bites)).toEqual(new Set([9, 10]));
  });

  test('on Easy, ten bullets return each second', () => {
    expect(play(strip('.@'), on('easy', { carry: { '0.minigun': 2 } })).wait(59).hero.ammo.bullets).toBe(10);
  });

  test('on Nightmare, a level starts at full health, and the dead rise out of view but score only once', () => {
    const game = play(
      strip('.@...|..x..|', 90),
      on('nightmare', { legend: { x: 'runner' }, carry: { ...armedWith('railgun'), '0.health': BAR } }),
    );
    expect([game.bars, game.tap('Fire').wait(60).has('runner')]).toEqual([10, false]);
    game.act(Action.SetCheats, Cheat.Godly).walkTo(60).walkTo(20);
    expect([game.has('runner'), game.tap('Fire').wait(2).has('runner'), game.state.score]).toEqual([true, false, 10]);
  });

  test('a run counts as the easiest that it used', () => {
    const game = play(strip('.@..E')).act(Action.SetDifficulty, 0).act(Action.SetDifficulty, 4).hold(['Right'], 40);
    expect(game.match.result()?.carry).toMatchObject({ easiestDifficulty: 0, isUnranked: 0 });
  });
});

describe('time', () => {
  test.each(SPEEDS.map((row, speed) => ({ ...row, speed })))(
    '$name takes $pace steps in 160 ticks',
    ({ pace, speed }) => {
      const game = play(strip('.@')).act(Action.SetSpeed, speed).wait(160);
      expect([game.state.time - 1, game.state.isUnranked]).toEqual([pace, pace !== 160]);
    },
  );

  test('bullet time slows the world for 8 s, and its gauge refills in 25.6', () => {
    const game = play(strip('.@')).tap('BulletTime');
    expect(game.holdUntil([], () => !game.state.isBulletTime)).toBe(479);
    expect(game.state.time).toBe(193);
    expect(game.holdUntil([], () => game.state.gauge === 7680)).toBe(1536);
    expect(play(strip('.@'), { options: { bulletTime: 0 } }).tap('BulletTime').state.isBulletTime).toBe(false);
  });

  test('in bullet time no tap is lost, and a runner is drawn moving on every tick', () => {
    for (const ticks of [1, 2, 3])
      expect(play(strip('.@')).tap('BulletTime').wait(ticks).tap('Jump').wait(5).heard('jumped')).toHaveLength(1);
    const game = play(strip('.@')).tap('BulletTime').press(['Right']).wait(60);
    const places = Array.from({ length: 10 }, () => game.wait(1).match.bodies()[0]?.x);
    expect(new Set(places).size).toBe(10);
  });
});

describe('cheats', () => {
  const cheating = (cheat: number, things = '.@', scene: Scene = {}) =>
    play(strip(things), scene).act(Action.SetCheats, cheat);

  test.each(Object.entries(Cheat))('%s unranks the run for good', (_, cheat) => {
    expect(cheating(cheat).act(Action.SetCheats, 0).state.isUnranked).toBe(true);
  });

  test('each does what it says', () => {
    expect(cheating(Cheat.Godly, '.@..*').walkTo(8).bars).toBe(10);
    const frozen = cheating(Cheat.Freeze, '.@......x', { legend: { x: 'runner' } });
    expect(new Set(frozen.range(() => frozen.actor('runner').x, 30)).size).toBe(1);
    expect(
      cheating(Cheat.RapidFire, '.@', { carry: armedWith('shotgun') })
        .hold(['Fire'], 20)
        .heard('fired'),
    ).toHaveLength(10);
    expect(cheating(Cheat.Fly).hold(['Jump'], 70).row).toBeLessThan(-8);
    expect(cheating(Cheat.Wealth).hold(['Fire'], 20).state).toMatchObject({
      items: ['redKey', 'greenKey', 'blueKey'],
      heroes: [{ ammo: { stars: 9 } }],
    });
    expect(cheating(Cheat.Cool).tap('BulletTime').wait(600).state.isBulletTime).toBe(true);
  });

  test('the turkey flaps, and fires chicken and potato', () => {
    const game = cheating(Cheat.SuperTurkey).hold(['Jump'], 30).wait(1).hold(['Jump'], 30);
    expect(game.row).toBeLessThan(-6);
    game.tap('Fire').tap('AlternateAmmo').wait(12).tap('Fire');
    expect(game.state.shots.map(({ kind }) => kind)).toEqual(['friedChicken', 'mashedPotato']);
  });

  test('only the captain may cheat, but anyone may change skin', () => {
    const game = play(strip('.@'), { seats: [0, 0] })
      .act(Action.SetCheats, Cheat.Godly, 1)
      .act(Action.SetSkin, 19, 1)
      .act(Action.SetSkin, 20, 1);
    expect([game.state.cheats, game.heroAt(1).skin]).toEqual([0, 19]);
  });
});

describe('co-op', () => {
  const duo = (things: string, scene: Scene = {}) => play(strip(things), { seats: [0, 0], ...scene });

  test("each has their own copy of a weapon, while keys and the score are the team's", () => {
    const game = duo('.@...m.k.$', { legend: { m: 'minigun', k: 'redKey' } })
      .walkTo(12)
      .walkTo(12, 1);
    expect(game.state.heroes.map(({ weapon, tally }) => [weapon, tally.points])).toEqual([
      ['minigun', 175],
      ['minigun', 0],
    ]);
    expect(game.state).toMatchObject({ score: 175, items: ['redKey'] });
  });

  test.each(['minigun', 'laser', 'rocketLauncher', 'flamethrower'] as const)(
    'a %s hurts a teammate only if the host wants',
    (weapon) => {
      const hurts = (friendlyFire: number) =>
        duo('.@....#', { carry: armedWith(weapon), options: { friendlyFire } })
          .walkTo(5, 1)
          .tap('Fire')
          .wait(40)
          .heroAt(1).health <
        10 * BAR;
      expect([hurts(0), hurts(1)]).toEqual([false, true]);
    },
  );

  test('enemies toughen with the team', () => {
    const dealt = (seats: 0[]) =>
      18_000 -
      play(strip('.@......x'), { seats, legend: { x: 'bigTurret' }, carry: armedWith('railgun') })
        .tap('Fire')
        .actor('bigTurret').health;
    expect([dealt([0]), dealt([0, 0]), dealt([0, 0, 0, 0])]).toEqual([2500, 1851, 1219]);
  });

  test('a fallen hero is revived by a touch, or returns beside a teammate after 10 s', () => {
    const fallen = () => duo('.@').walkTo(20, 1).act(Action.GiveUp);
    expect(fallen().walkTo(2, 1).state.heroes).toMatchObject([
      { status: 'playing', health: 5 * BAR },
      { tally: { revives: 1 } },
    ]);
    const game = fallen();
    expect(game.holdUntil([], () => game.hero.status === 'playing')).toBe(600);
    expect([game.hero.x, game.bars]).toEqual([game.heroAt(1).x - px(24), 3]);
  });

  test('when all are down, the level restarts by the 2003 rules, and the clock runs on', () => {
    const game = duo('.@...$..x', {
      options: { classic: 1 },
      legend: { x: 'generator' },
      carry: { ...armedWith('railgun'), score: 12_000, redKey: 1 },
    }).walkTo(5);
    for (const score of [7000, 2000, 0]) {
      game.act(Action.GiveUp).act(Action.GiveUp, 0, 1).wait(121);
      expect(game.state).toMatchObject({
        score,
        items: [],
        heroes: [{ weapons: [], status: 'playing', x: 2 * TILE }, { health: 10 * BAR }],
      });
    }
    expect(game.walkTo(5).state.score).toBe(100);
    expect(game.match.now).toBeGreaterThan(363);
  });

  test('holding Regroup takes a hero who is shut out to a teammate', () => {
    const game = duo('.@').walkTo(40, 1).hold(['Regroup'], 60);
    expect(game.hero.x).toBe(game.heroAt(1).x - px(24));
  });

  test('the first at the exit starts a countdown, which ends early when all are there', () => {
    const begun = () => {
      const game = duo('.@....E');
      game.holdUntil(['Right'], () => game.hero.status === 'exited');
      return game;
    };
    const [slow, quick] = [begun(), begun()];
    expect(slow.holdUntil([], () => slow.match.isOver)).toBe(479);
    expect(quick.holdUntil(['Right'], () => quick.match.isOver, 1)).toBeLessThan(40);
    expect(slow.match.result()).toMatchObject({ finished: true, seats: [{ place: 1 }, { place: 1 }] });
  });

  test('a friend drops in beside a teammate, armed alike, and keeps their part through a leave', () => {
    const game = play(strip('.@..........$'), { carry: armedWith('laser') }).walkTo(8);
    game.match.apply(2, { kind: 'join' });
    expect(game.wait(1).heroAt(2)).toMatchObject({ x: game.hero.x - px(24), weapon: 'laser', status: 'playing' });
    game.walkTo(14, 2).match.apply(2, { kind: 'leave' });
    expect(game.match.bodies()).toHaveLength(1);
    game.match.apply(2, { kind: 'join' });
    expect([game.heroAt(2).tally.points, game.state.teamSize]).toEqual([100, 2]);
  });

  test('an absent seat holds up neither the exit nor a restart, and a time-out is no finish', () => {
    const alone = () => {
      const game = duo('.@....E');
      game.match.apply(1, { kind: 'leave' });
      return game;
    };
    expect(alone().hold(['Right'], 40).match.result()?.finished).toBe(true);
    expect(alone().act(Action.GiveUp).wait(121).state.restarts).toBe(1);
    const { match } = alone();
    match.apply(0, { kind: 'timeOut' });
    expect(match.result()?.finished).toBe(false);
  });

  test('a mark shows for 6 s', () => {
    const game = duo('.@').tap('Mark');
    expect(game.holdUntil([], () => game.hero.mark === null)).toBe(360);
  });

  test('a bot leaves letters, switches, locks and the exit to a person who is playing', () => {
    const legend = { k: 'redKey', K: 'redDoor', s: 'switch' } as const;
    const game = play(strip('.@..WsE.k.K'), { seats: [0, 3], legend }).hold(['Right'], 120, 1);
    expect(game.state).toMatchObject({ letters: '', items: ['redKey'], exitTicks: null });
    expect(game.heard('switched')).toEqual([]);
  });
});

test('no inputs, however odd, throw, spoil the state or make two copies differ', () => {
  const level = builtInLevel('proving-ground');
  const whole = fc.oneof(fc.nat(8), fc.nat(255), fc.nat(BUTTON_LIMIT - 1));
  const input: fc.Arbitrary<Input> = fc.oneof(
    {
      weight: 8,
      arbitrary: fc.record({
        kind: fc.constant('controls' as const),
        held: whole,
        pressed: whole,
        aim: fc.constant(0),
      }),
    },
    fc.record({ kind: fc.constant('action' as const), action: whole, value: whole }),
    fc.record({ kind: fc.constantFrom('join' as const, 'leave' as const) }),
  );
  const cell = fc.record({ x: fc.nat(level.width - 1), y: fc.nat(level.height - 1) });
  fc.assert(
    fc.property(
      cell,
      fc.array(fc.tuple(fc.nat(MAX_SEATS - 1), input), { minLength: 80, maxLength: 80 }),
      (start, inputs) => {
        const { match } = new Playing({ ...level, start }, { seats: [0, 0], carry: armedWith('rocketLauncher') });
        for (const [seat, each] of inputs) {
          const twin = new Match(rules, match.stage, JSON.parse(JSON.stringify(match.snapshot())));
          for (const copy of [match, twin]) copy.play([{ at: copy.now, seat: seat % 5, input: each }], copy.now + 5);
          expect(twin.hash()).toBe(match.hash());
        }
        expect(findUnplainData(match.state)).toBeNull();
        expect(JSON.parse(JSON.stringify(match.state))).toEqual(match.state);
        const ids = match.bodies().map(({ id }) => id);
        expect(new Set(ids).size).toBe(ids.length);
      },
    ),
    { seed: 1, numRuns: 20, endOnFailure: true },
  );
});
