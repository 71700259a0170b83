import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findUnplainData } from '../../../engine/testing/plain-data.ts';
import { HULLS } from '../actors/walking.ts';
import { rows } from '../level/drawing.ts';
import { isInWall } from '../physics.ts';
import { JUMP } from '../tables/hero.ts';
import { TILE_IDS, type TileId } from '../tables/tiles.ts';
import { armedWith, play, strip } from '../testing/play.ts';
import { px, SUBPIXELS, TILE } from '../units.ts';
import { hullOf } from './motion.ts';

const as = (tile: TileId) => ({ legend: { x: { tile } } });

function jumpHeight(heldTicks: number): number {
  const game = play(strip('.@'));
  const ground = game.hero.y;
  const [, early] = game.press(['Jump']).range(() => ground - game.hero.y, heldTicks);
  return Math.max(early, game.press([]).range(() => ground - game.hero.y, 60)[1]);
}

describe('running and jumping', () => {
  test('a hero runs 160 px a second, and stops at once', () => {
    const game = play(strip('.@')).press(['Right']).wait(10);
    const [from, to] = game.range(() => game.hero.x, 60);
    expect(to - from).toBeCloseTo(160, 0);
    const [least, most] = game.press([]).range(() => game.hero.x, 5);
    expect(most).toBe(least);
  });

  test('a held jump rises about 72 px, and a tapped one far less', () => {
    expect(jumpHeight(40)).toBeCloseTo(71, 0);
    expect(jumpHeight(2)).toBeLessThan(20);
  });

  test.each([
    { height: 4, climbs: true },
    { height: 5, climbs: false },
  ])('a wall $height tiles high can be jumped: $climbs', ({ height, climbs }) => {
    const wall = Array.from({ length: height - 1 }, () => '.....####');
    expect(play([...wall, '.@...####', '#'.repeat(20)]).hold(['Right', 'Jump'], 200).column > 6).toBe(climbs);
  });

  test('holding jump jumps again on landing', () => {
    expect(play(strip('.@')).hold(['Jump'], 100).heard('jumped')).toHaveLength(2);
  });

  test.each([
    { ticksLate: JUMP.coyoteTicks, jumps: true },
    { ticksLate: JUMP.coyoteTicks + 1, jumps: false },
  ])('a jump pressed $ticksLate ticks past a ledge works: $jumps', ({ ticksLate, jumps }) => {
    const game = play(['.@', '###']);
    game.holdUntil(['Right'], () => game.hero.ticksInAir === ticksLate);
    expect(game.tap('Jump').hero.vy < 0).toBe(jumps);
  });

  test.each([
    { ticksEarly: JUMP.bufferTicks, jumps: 2 },
    { ticksEarly: JUMP.bufferTicks + 1, jumps: 1 },
  ])('a jump tapped $ticksEarly ticks before landing makes $jumps in all', ({ ticksEarly, jumps }) => {
    const hop = () => play(strip('.@')).hold(['Jump'], 40);
    const trial = hop();
    const ticksToLand = trial.holdUntil([], () => trial.hero.isOnGround);
    expect(
      hop()
        .wait(ticksToLand - ticksEarly)
        .tap('Jump')
        .wait(10)
        .heard('jumped'),
    ).toHaveLength(jumps);
  });

  test('a head that clips a corner slides round it', () => {
    const game = play(['#####', '.....', '.....', '.......@', '#'.repeat(20)]);
    game.holdUntil(['Left'], () => game.hero.x < 5 * TILE + px(12));
    expect(game.press([]).wait(1).hold(['Jump'], 30).row).toBeLessThan(0);
  });

  test('a gap of two tiles in a wall can be entered in a fall', () => {
    const game = play(
      ['.@', '###.#####', '....#####', '....#####', '.........', '.........', '....#####', '....#####'].map((row) =>
        row.replace('###.#', '##..#'),
      ),
    );
    game.walkTo(3).hold(['Right'], 60);
    expect([game.row, game.column > 5]).toEqual([6, true]);
  });

  test('ducking stops running, and a hero who stands still peers up or down', () => {
    const game = play(strip('.@'), { carry: armedWith('minigun') })
      .press(['Duck', 'Right', 'Fire'])
      .wait(20);
    expect([game.hero.isDucking, game.column]).toEqual([true, 2]);
    expect(game.press(['HoldStill', 'Down']).wait(1).hero).toMatchObject({ look: 1, isDucking: false });
    expect(game.press(['Up']).wait(1).hero.look).toBe(-1);
    expect(game.press(['Up', 'Right']).wait(1).hero.look).toBe(0);
  });

  test('a fall out of the level is the end', () => {
    expect(play(['.@', '###']).hold(['Right'], 90).hero.status).toBe('down');
  });
});

const tested = new Set<TileId>();
const each = <Row extends { tile: TileId }>(table: Row[]) => {
  for (const { tile } of table) tested.add(tile);
  return test.each(table);
};

describe('tiles', () => {
  each([
    { tile: 'empty', right: true, left: true, shots: true },
    { tile: 'solid', right: false, left: false, shots: false },
    { tile: 'rightOnly', right: true, left: false, shots: true },
    { tile: 'leftOnly', right: false, left: true, shots: true },
    { tile: 'shieldLeftOnly', right: false, left: true, shots: false },
    { tile: 'shieldRightOnly', right: true, left: false, shots: false },
    { tile: 'filler', right: true, left: true, shots: false },
    { tile: 'fence', right: true, left: true, shots: true },
    { tile: 'tankSolid', right: true, left: true, shots: true },
  ])(
    '$tile lets by a hero going right: $right; left: $left; shots both ways: $shots',
    ({ tile, right, left, shots }) => {
      const from = (start: string) =>
        play(['........x', start, '#'.repeat(40)], { ...as(tile), carry: armedWith('minigun') });
      const [west, east] = ['...@....x', '........x...@'];
      expect(from(west).hold(['Right'], 60).column > 9).toBe(right);
      expect(from(east).hold(['Left'], 60).column < 8).toBe(left);
      const hits = [from(west), from(east).tap('Left')].flatMap((game) => game.tap('Fire').wait(12).heard('ricochet'));
      expect(hits.length === 0).toBe(shots);
    },
  );

  each([
    { tile: 'ledge', holds: true, rises: true, drops: true },
    { tile: 'shieldLedge', holds: true, rises: true, drops: true },
    { tile: 'firmLedge', holds: true, rises: true, drops: false },
    { tile: 'downOnly', holds: false, rises: false, drops: true },
    { tile: 'shieldDownOnly', holds: false, rises: false, drops: true },
    { tile: 'lure', holds: false, rises: true, drops: true },
  ])('$tile holds a hero: $holds; lets one rise: $rises; and drop: $drops', ({ tile, holds, rises, drops }) => {
    const above = play(['.@', 'xxxx', '.', '.', '####'], as(tile)).wait(60);
    expect(above.row === 1).toBe(holds);
    expect(above.hold(['Down', 'Jump'], 2).wait(60).row === 4).toBe(drops);
    expect(play(['xxxx', '.', '.@', '####'], as(tile)).hold(['Jump'], 30).row < 1).toBe(rises);
  });

  test.each([
    { tile: 'ledge', stops: false },
    { tile: 'shieldLedge', stops: true },
  ] as const)('$tile bounces a falling mortar: $stops', ({ tile, stops }) => {
    const game = play(['.@', `###${'x'.repeat(30)}`], { ...as(tile), carry: armedWith('mortarCannon') });
    expect(game.tap('Fire').wait(70).heard('ricochet').length > 0).toBe(stops);
  });

  const HILLS = rows`
    ......../##\........()##[]......
    .@...../####\.....()######[]....
    ################################`;

  test('slopes and ramps are walked over without leaving the ground, both ways', () => {
    for (const tile of ['slopeUp', 'slopeDown', 'rampUpLow', 'rampUpHigh', 'rampDownHigh', 'rampDownLow'] as const)
      tested.add(tile);
    const game = play(HILLS);
    for (const key of ['Right', 'Left'] as const) {
      const [least, most] = game.press([key]).range(() => (game.hero.isOnGround ? game.hero.y : 0), 200);
      expect(most - least).toBe(32);
    }
    expect(game.column).toBeLessThan(1);
  });

  each([
    { tile: 'acid', bars: 9 },
    { tile: 'embers', bars: 5 },
    { tile: 'lava', bars: 0 },
  ])('$tile leaves $bars bars', ({ tile, bars }) => {
    expect(play(strip('.@...x'), as(tile)).hold(['Right'], 50).bars).toBe(bars);
  });

  each([
    { tile: 'floorSpikes', stoodOn: 9, bumped: 10 },
    { tile: 'ceilingSpikes', stoodOn: 10, bumped: 9 },
  ])('$tile leave $stoodOn bars when stood on, and $bumped when bumped', ({ tile, stoodOn, bumped }) => {
    expect(play(['.@', 'xxxx'], as(tile)).wait(20).bars).toBe(stoodOn);
    expect(play(['xxxx', '.', '.', '.@', '####'], as(tile)).hold(['Jump'], 20).bars).toBe(bumped);
  });

  test('a hit gives 0.8 s of immunity', () => {
    const game = play(['.@', '^^^^']);
    expect(game.holdUntil([], () => game.bars === 8)).toBe(48);
  });

  each([
    { tile: 'beltRight', pixels: 98 },
    { tile: 'beltLeft', pixels: -98 },
  ])('$tile carries a hero $pixels px in a second', ({ tile, pixels }) => {
    const game = play(['..........@', 'x'.repeat(24)], as(tile));
    const { x } = game.hero;
    expect((game.wait(60).hero.x - x) / SUBPIXELS).toBeCloseTo(pixels, 0);
  });

  each([
    { tile: 'ice', slide: 33 },
    { tile: 'slickIce', slide: 181 },
  ])('a hero slides about $slide px on $tile', ({ tile, slide }) => {
    const game = play(['.@', 'x'.repeat(60)], as(tile)).hold(['Right'], 60);
    const [from, to] = game.range(() => game.hero.x, 200);
    expect(Math.abs(to - from - slide)).toBeLessThan(2);
  });

  each([
    { tile: 'pad1', height: 150 },
    { tile: 'pad2', height: 200 },
    { tile: 'pad3', height: 400 },
    { tile: 'pad4', height: 600 },
  ])('$tile throws a hero $height px up', ({ tile, height }) => {
    const game = play([...Array.from({ length: 30 }, () => '.'), ...strip('.@..x')], as(tile));
    const ground = game.hero.y;
    game.holdUntil(['Right'], () => game.heard('launched').length);
    const [, peak] = game.press([]).range(() => ground - game.hero.y, 110);
    expect(peak - height).toBeGreaterThan(0);
    expect(peak - height).toBeLessThan(8);
  });

  each([{ tile: 'water' }])('in $tile a hero floats, swims any way, and leaps out', () => {
    const game = play(['.@', ...Array.from({ length: 8 }, () => '###~~~~~~~~###'), '#'.repeat(14)])
      .walkTo(5)
      .wait(90);
    const { row } = game;
    expect([game.hero.gait, game.wait(60).row]).toEqual(['swim', row]);
    expect(game.hold(['Down', 'Right'], 90).row).toBe(9);
    game.holdUntil(['Up', 'Right'], () => game.hero.isOnGround);
    expect([game.row, game.hero.gait, game.heard('splashed').length]).toEqual([1, 'foot', 2]);
  });

  each([{ tile: 'tubeIn' }, { tile: 'tubeOut' }])('a tube carries a hero whatever they press ($tile)', () => {
    const game = play(rows`
      .....6.......2.
      ...............
      ...............
      .............}}
      .....8.........
      .@...{{........
      ###############`);
    game.holdUntil(['Right'], () => game.hero.gait === 'tube');
    game.holdUntil(['Left', 'Jump'], () => game.hero.gait === 'foot');
    expect(game.column).toBe(14);
  });

  each([
    { tile: 'arrowUp', x: 0, y: -1 },
    { tile: 'arrowDown', x: 0, y: 1 },
    { tile: 'arrowRight', x: 1, y: 0 },
    { tile: 'arrowLeft', x: -1, y: 0 },
    { tile: 'arrowUpRight', x: 1, y: -1 },
    { tile: 'arrowDownLeft', x: -1, y: 1 },
    { tile: 'arrowUpLeft', x: -1, y: -1 },
    { tile: 'arrowDownRight', x: 1, y: 1 },
  ])('$tile sends a platform and its rider 80 px a second that way', ({ tile, x, y }) => {
    const drawn = ['........@', '........P...........', ...Array.from({ length: 12 }, () => '.')];
    const game = play(drawn, { legend: { P: { tile, object: { kind: 'platform' } } } }).wait(24);
    const { column, row } = game;
    game.wait(60);
    expect(game.column - column).toBeCloseTo(5 * x, 1);
    expect(game.row - row).toBeCloseTo(5 * y, 1);
  });

  each([0.1, 0.2, 0.4, 0.8, 1.6, 3.2, 6.4, 12.8].map((time, index) => ({ tile: `wait${index + 1}` as TileId, time })))(
    '$tile holds a platform for $time s',
    ({ tile, time }) => {
      const game = play(strip('.@..P.x'), {
        legend: { x: { tile }, P: { tile: 'arrowRight', object: { kind: 'platform' } } },
      });
      game.holdUntil([], () => game.actor('platform').x === 7 * TILE);
      expect(game.holdUntil([], () => game.actor('platform').x > 7 * TILE)).toBe(Math.round(time * 60));
    },
  );

  each([{ tile: 'breakable' }])('a $tile wall stops a hero until it is shot', () => {
    const game = play(['......%', '.@....%', '#'.repeat(20)], { carry: armedWith('minigun') });
    expect(game.hold(['Right'], 60).column).toBeLessThan(6);
    expect(game.tap('Fire').hold(['Right'], 60).column).toBeGreaterThan(8);
  });

  const TANK_HILLS: TileId[] = [
    'tankSlopeUp',
    'tankSlopeDown',
    'tankRampUpLow',
    'tankRampUpHigh',
    'tankRampDownHigh',
    'tankRampDownLow',
  ];
  const tankLegend = {
    ...Object.fromEntries(TANK_HILLS.map((tile, index) => ['abcdef'[index], { tile }])),
    L: { tile: 'tankLedge' },
    S: { tile: 'tankSolid' },
    T: 'tank',
  } as const;

  each([...TANK_HILLS, 'tankLedge' as const].map((tile) => ({ tile })))('only a tank feels $tile', () => {
    const course = '.......aLLLLLLb......cdLLLLLLef.......S';
    for (const [start, rise, isStopped] of [
      ['.@.T......', 16, true],
      ['.@........', 0, false],
    ] as const) {
      const game = play(strip(start + course), { legend: tankLegend });
      const [top, bottom] = game.press(['Right']).range(() => game.hero.y, 400);
      expect([bottom - top, game.column < 48]).toEqual([rise, isStopped]);
    }
  });

  test('every tile has been played', () => {
    expect(TILE_IDS.filter((id) => !tested.has(id))).toEqual([]);
  });
});

describe('the tank', () => {
  const drive = (things: string) => {
    const game = play(strip(things, 80), { legend: { T: 'tank', c: 'car', g: 'smallTurret', r: 'runner' } });
    game.holdUntil(['Right'], () => game.hero.gait === 'tank');
    return game.press([]);
  };

  test('it coasts, cannot duck, and is left with a jump', () => {
    const game = drive('.@..T').hold(['Right', 'Duck'], 40);
    const [from, to] = game.range(() => game.hero.x, 200);
    expect(to - from).toBeGreaterThan(150);
    expect(game.tap('Jump').wait(90).hero.gait).toBe('foot');
    expect(game.actor('tank').x).toBe(game.hero.x);
  });

  test('its shells kick it back, and burst ten times without hurting the driver', () => {
    const game = drive('.@......T......g');
    const { column } = game;
    game.tap('Fire').wait(60);
    expect([game.column < column, game.bars]).toEqual([true, 10]);
    expect(drive('.@..T').tap('Left').tap('Fire').wait(60).heard('blast')).toHaveLength(10);
  });

  test('it is left standing when an enemy downs its driver', () => {
    const game = play(strip('.@..T..........s', 80), { legend: { T: 'tank', s: 'greenSlime' } });
    game.holdUntil(['Right'], () => game.hero.status === 'down');
    expect([game.heard('boarded').length, game.has('tank')]).toEqual([1, true]);
  });

  test('it crushes cars, and small enemies that it backs into', () => {
    expect(drive('.@..T.........c').hold(['Right'], 120).has('car')).toBe(false);
    const game = drive('r.......|.@..T').hold(['Fire'], 150);
    expect(game.has('runner')).toBe(false);
  });
});

test('random inputs never put a body inside a wall, nor spoil the state', () => {
  const terrain = fc.array(fc.stringMatching(/^[.......#/\\()[\]=%~+<>,{}2468]{16}$/), {
    minLength: 10,
    maxLength: 10,
  });
  const presses = fc.array(fc.tuple(fc.nat(127), fc.integer({ min: 1, max: 25 })), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(terrain, presses, fc.boolean(), (drawn, inputs, hasTank) => {
      const top = [
        '........g..d..c.',
        '................',
        '................',
        hasTank ? '.@.T............' : '.@..............',
      ];
      const legend = { g: 'gumdrop', d: 'dog', c: 'crate', T: 'tank' } as const;
      const game = play([...top, ...drawn, '#'.repeat(16)], { legend, carry: armedWith('minigun') });
      for (const [held, ticks] of inputs) {
        game.press([held]);
        for (let tick = 0; tick < ticks; tick++) {
          const { match, hero, state } = game.wait(1);
          const stuck = state.actors.find((actor) => isInWall(match, actor, HULLS[actor.kind]));
          if (stuck || isInWall(match, hero, hullOf(hero)))
            throw new Error(`${stuck?.kind ?? hero.gait} in a wall: ${JSON.stringify(stuck ?? hero).slice(0, 120)}`);
        }
      }
      expect(findUnplainData(game.state)).toBeNull();
      expect(JSON.parse(JSON.stringify(game.state))).toEqual(game.state);
    }),
    { seed: 1, numRuns: 60, endOnFailure: true },
  );
});
