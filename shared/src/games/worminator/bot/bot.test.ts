import { describe, expect, test } from 'vitest';
import { createRandom, randomBetween } from '../../../engine/random.ts';
import { Referee } from '../../../engine/referee.ts';
import { Action, Button } from '../controls.ts';
import { worminator } from '../game.ts';
import { type Legend, rows } from '../level/drawing.ts';
import { activate, done, thing } from '../levels/brushes.ts';
import { builtInLevel } from '../levels/catalogue.ts';
import { AWAY_TICKS } from '../queries.ts';
import { armedWith, Playing, play, type Scene, strip } from '../testing/play.ts';
import { TILE } from '../units.ts';

const MINUTE = 3600;

const LEGEND: Legend = {
  m: 'minigun',
  z: 'laser',
  k: 'redKey',
  K: 'redDoor',
  c: 'crusher',
  x: 'crate',
  T: 'tank',
  s: thing('switch', { to: 'it' }),
  B: thing('patch', { tag: 'it' }),
  L: { tile: 'arrowUp', ...thing('platform', { tag: 'it', waits: true }) },
  P: { tile: 'arrowRight', ...thing('platform') },
  Q: { tile: 'arrowLeft', ...thing('platform') },
  t: thing('tunnel', { tag: 'burrow', to: 'burrow' }),
  j: thing('flameJet', { facing: 'left' }),
  f: 'stompingFoot',
  r: thing('rifleRebel', { facing: 'left' }),
  l: { tile: 'tankLedge' },
  e: 'exitDoor',
};

const COURSES = {
  'the longest jump, onto a pillar': rows`
    .@.......................E.
    ####.........#........#####`,
  'a key before a one-way drop': rows`
    k..........@.......
    #############......
    #############......
    #############..####
    #############..####
    #############..K...
    #############..K...
    #############..K.E.
    ###################`,
  'a bridge on a switch': rows`
    s...@.....................E.
    ######BBBBBBBBBBBBBBBBBB####`,
  'a lift on a switch': rows`
    .........2...E.
    ...........####
    ...........####
    ...........####
    ...........####
    ...........####
    ...........####
    s..@.......####
    #########L.####`,
  'two platforms over a pit': rows`
    .@......................................E.
    ####P...........4...6.............Q...####`,
  'a flooded passage': rows`
    ......######.......
    ......######.......
    ......######.......
    ......######.......
    ......######.......
    .@....######....E..
    ###~~~######~~~####
    ###~~~######~~~####
    ###~~~~~~~~~~~~####
    ###~~~~~~~~~~~~####
    ###################`,
  'a launch pad, and ice': rows`
    ...................E.
    .........;;;;;...;;;;
    .....................
    .....................
    .....................
    .....................
    .....................
    .@..+................
    #######..............`,
  'a pad against a wall, under a ledge': rows`
    ...E..........#
    ========......#
    ..............#
    ..............#
    ..............#
    ..............#
    ..............#
    ..............#
    .@..........+.#
    ###############`,
  'a wall to shoot through': rows`
    ##############
    ........%%....
    ........%%....
    m..@....%%..E.
    ##############`,
  'a wall that a laser cannot break': rows`
    ##########################
    .....................%%...
    .....................%%...
    m..........@.z.......%%.E.
    ##########################`,
  'a tunnel, a crate and an exit door': rows`
    .....#.................e..
    .....#..............######
    .....#..............######
    .....#..............######
    .....#..............######
    .@.t.#.t.........x..######
    ##########################`,
  'a tank over a gap': rows`
    .@..T.................................E.
    ############llllllllllllllll############`,
  'crushers and flames in a corridor': rows`
    ##################################
    ..................................
    ..................................
    .@....c...c....j........c......E..
    ##################################`,
  'a stomping foot': strip(`.@....f${'.'.repeat(30)}E`),
  'rifles, unarmed at first': strip('.@..m.............|..r..r..|..r.......E'),
};

describe('alone', () => {
  test.each(Object.entries(COURSES))('it gets past %s, unhurt', (_, course) => {
    const game = play(course, { legend: LEGEND }).runBots([0], MINUTE);
    expect({ isOver: game.match.isOver, bars: game.bars, restarts: game.state.restarts }).toEqual({
      isOver: true,
      bars: 10,
      restarts: 0,
    });
  });

  test('it gets out of a tank to pull a lever, and goes back for the tank', () => {
    const course = rows`
      ##################################################
      ..............s...............B...........A......#
      .............===..............B...........A......#
      ..............................B...........A......#
      ..............................B...........A......#
      .............===..............B...........A......#
      ..............................B...........A......#
      .@..T.........................B......zz...A...E..#
      ##################################################`;
    const legend = {
      ...LEGEND,
      B: thing('blastDoor', { tag: 'it' }),
      A: thing('blastDoor', { tag: 'gate' }),
      z: thing('zone', { tag: 'scales' }),
    };
    const triggers: Scene['triggers'] = [
      { when: [{ type: 'inside', tag: 'scales', inTank: true }], actions: [activate('gate')] },
    ];
    const game = play(course, { legend, triggers }).runBots([0], MINUTE);
    const boardings = game.events.filter(({ type }) => type === 'boarded');
    expect([game.match.isOver, boardings.length]).toEqual([true, 2]);
  });

  test('it shoots from the bank what it cannot hit from the water', () => {
    const course = rows`
      .@.m..................g.....
      #####~~~~~~~~~~~~~##########
      #####~~~~~~~~~~~~~##########
      #####~~~~~~~~~~~~~##########
      ############################`;
    const scene: Scene = {
      legend: { ...LEGEND, g: thing('generator', { tag: 'it' }) },
      triggers: [{ when: [done('it')], actions: [{ type: 'finish' }] }],
    };
    expect(play(course, scene).runBots([0], MINUTE / 4).match.isOver).toBe(true);
  });

  test('it backs away from a nuclear crate that it must shoot', () => {
    const scene: Scene = {
      legend: { n: thing('nuclearCrate', { tag: 'it' }) },
      triggers: [{ when: [done('it')], actions: [{ type: 'finish' }] }],
      carry: armedWith('minigun'),
    };
    const game = play(strip('..........@....n'), scene).runBots([0], MINUTE / 4);
    expect([game.match.isOver, game.bars]).toEqual([true, 10]);
  });

  test.each(['warMachine', 'phantom'] as const)('it beats the %s', (kind) => {
    const arena = rows`
      #..........=====..........=====.......#
      #.....................................#
      #.....................................#
      #.......====..................====....#
      #.....................................#
      #.....................................#
      #.@..h......h...............b.......h.#
      #######################################`;
    const scene: Scene = {
      legend: { b: thing(kind, { tag: 'boss' }) },
      triggers: [{ when: [{ type: 'done', tag: 'boss' }], actions: [{ type: 'finish' }] }],
      carry: {
        '0.minigun': 2,
        '0.bullets': 400,
        '0.rocketLauncher': 1,
        '0.rockets': 75,
        '0.shotgun': 1,
        '0.shells': 50,
      },
    };
    const game = play(arena, scene).runBots([0], 4 * MINUTE);
    expect([game.match.isOver, game.state.restarts]).toEqual([true, 0]);
  });
});

test('two finish the first level with their inputs 100 to 200 ms late', () => {
  const random = createRandom('lag');
  const game = new Playing(builtInLevel('first-strike'), { seats: [0, 0] });
  expect(game.runBots([0, 1], 3 * MINUTE, () => randomBetween(random, 6, 12)).match.result()?.finished).toBe(true);
});

test('a team with no way on gives up together, so that the level starts again', () => {
  const game = play(strip('.@', 16), { seats: [3, 3, 3] }).runBots([0, 1, 2], MINUTE + 300);
  expect(game.state.restarts).toBe(1);
});

describe('beside a person', () => {
  const gap = (game: Playing) => Math.abs(game.hero.x - game.heroAt(1).x) / TILE;

  test('it follows, and waits for them at the exit', () => {
    const game = play(strip(`.@${'.'.repeat(28)}E`), { seats: [0, 3] })
      .walkTo(25)
      .runBots([1], 600);
    expect([gap(game) < 6, game.state.exitTicks]).toEqual([true, null]);
  });

  test('it regroups when it cannot follow', () => {
    const game = play(['.@', `###${'.'.repeat(20)}`, ...Array.from({ length: 6 }, () => '#'), '#'.repeat(30)], {
      seats: [0, 3],
    });
    expect(game.walkTo(20, 1).runBots([1], 300).heroAt(1).y).toBe(game.hero.y);
  });

  test('it goes to a marked spot, and stays there as they walk on', () => {
    const game = play(strip('.@'), { seats: [0, 3] })
      .walkTo(20)
      .tap('Mark')
      .walkTo(35)
      .runBots([1], 400);
    expect(Math.round(game.heroAt(1).x / TILE)).toBe(20);
  });

  test.each([
    { what: 'shoots an enemy', row: '.@......|..x|', target: thing('gumdrop'), fires: true },
    {
      what: 'leaves alone what a trigger waits for',
      row: '.@.........x',
      target: thing('generator', { tag: 'it' }),
      fires: false,
    },
    {
      what: 'does not set off a nuke beside them',
      row: '.@.........|x.|',
      target: thing('nuclearWorm'),
      personAt: 8,
      fires: false,
    },
    {
      what: 'does not fire through them',
      row: '.@.........|x.|',
      target: thing('gumdrop'),
      personAt: 6,
      friendlyFire: 1,
      fires: false,
    },
  ])('it $what', ({ row, target, personAt = 3, friendlyFire = 0, fires }) => {
    const game = play(strip(row), {
      seats: [0, 3],
      legend: { x: target },
      carry: armedWith('minigun'),
      options: { friendlyFire },
    });
    expect(game.walkTo(personAt).runBots([1], 120).heroAt(1).shots > 0).toBe(fires);
  });

  test('it leaves off mapping the level as soon as a person who was away comes back', () => {
    const sea = Array.from({ length: 100 }, () => `${'#'.repeat(40)}${'~'.repeat(200)}`);
    const referee = new Referee(worminator, play(['.@', ...sea], { seats: [0, 3] }).setup, 'test');
    const hold = (held: number, ticks: number) => {
      referee.submit(0, { kind: 'controls', held, pressed: held, aim: 0 });
      referee.advanceTo(referee.match.now + ticks);
    };
    hold(0, AWAY_TICKS + 60);
    hold(Button.Right, 80);
    hold(0, 60);
    const [person = 0, bot = 0] = referee.match.state.heroes.map(({ x }) => x / TILE);
    expect([person > 12, person - bot < 6]).toEqual([true, true]);
  });

  test('it drops in, says that it is a bot, and revives them', () => {
    const game = play(strip('.@'), { carry: armedWith('minigun') });
    game.match.apply(1, { kind: 'join' });
    game.walkTo(20).act(Action.GiveUp).runBots([1], 300);
    expect(game.state.heroes).toMatchObject([{ status: 'playing' }, { isBot: true, tally: { revives: 1 } }]);
  });
});
