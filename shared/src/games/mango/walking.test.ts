import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FULL_TURN, QUARTER_TURN } from '../../engine/angles.ts';
import { seconds } from '../../engine/time.ts';
import { Button, compassButton } from './buttons.ts';
import { DIRECTIONS } from './grid.ts';
import { facingOf } from './status.ts';
import { corridor, Play } from './testing/play.ts';
import { SQUARE, WALK } from './tuning.ts';

const { Forward, Back, Left, Right } = Button;
const [East, South, West, North] = [compassButton(0), compassButton(1), compassButton(2), compassButton(3)];
const FIELD = '....... ....... ....... ...>... ....... ....... .......';

test.each([
  [Forward, [4, 3]],
  [Back, [2, 3]],
  [Left, [3, 2]],
  [Right, [3, 4]],
  [Forward | Back, [3, 3]],
])('facing east, buttons %i lead to %j', (held, spot) => {
  const game = new Play(FIELD).hands({ held }).wait(20);
  expect(game.spotOf(game.me)).toEqual(spot);
});

test('a diagonal is no faster than a straight line', () => {
  const { vx, vy } = new Play(FIELD).hands({ held: Forward | Right }).wait(20).me;
  expect(Math.abs(Math.hypot(vx, vy) - WALK.speed)).toBeLessThan(2);
});

test('a tap too short to be held still moves', () => {
  const game = new Play(FIELD);
  const { x } = game.me;
  expect(game.hands({ pressed: Forward }).wait(1).me.x).toBeGreaterThan(x);
});

test("facing is the start's direction plus the seat's aim", () => {
  const game = new Play(FIELD.replace('>', 'v'));
  expect(facingOf(game.me)).toBe(QUARTER_TURN);
  expect(facingOf(game.hands({ aim: 100 }).wait(1).me)).toBe(QUARTER_TURN + 100);
});

test('walking into a wall at an angle slides along it', () => {
  const game = corridor('>........')
    .hands({ aim: FULL_TURN / 12 })
    .wait(1);
  expect(game.strideOf(Forward)).toBeGreaterThan(1.3);
});

test.each([-0.7, -0.5, -0.3, 0, 0.3, 0.5, 0.7])(
  'a doorway %f of a square to one side is entered without a stop',
  (offset) => {
    const game = new Play('####### #..#### #>....# #..#### #######');
    game.me.y += Math.round(offset * SQUARE);
    game.hands({ held: Forward }).wait(seconds(1));
    expect(game.spotOf(game.me)).toEqual([4, 2]);
  },
);

test('leaning on a wall takes the first turning in it', () => {
  const game = new Play('####### #>....# ###.### ###.### #######');
  game.hands({ held: Forward, aim: FULL_TURN / 6 }).wait(seconds(2.5));
  expect(game.spotOf(game.me)).toEqual([3, 3]);
});

test('no way of walking gets into a wall, or out of a maze that has none round it', () => {
  const buttons = fc.oneof(fc.nat(15), fc.constantFrom(...DIRECTIONS.map(compassButton)));
  const moves = fc.array(fc.record({ held: buttons, aim: fc.nat(FULL_TURN - 1), ticks: fc.nat(40) }), {
    size: 'medium',
  });
  fc.assert(
    fc.property(moves, (steps) => {
      const game = new Play('>Q.#. .#... ..#.# #.... ..#.. ####.', { itemSeconds: 100 }).walkTo(1).use(2);
      const { grid } = game.match.stage;
      for (const { ticks, ...hands } of steps) {
        game.hands(hands);
        for (let tick = 0; tick < ticks; tick++) {
          const { x, y } = game.wait(1).me;
          const near = WALK.radius * 0.65;
          const corners = [-near, near].flatMap((dx) =>
            [-near, near].map((dy) => game.spotOf({ x: x + dx, y: y + dy })),
          );
          if (!corners.every((spot) => grid.isFloor(...spot))) return false;
        }
      }
      return true;
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a teleport works both ways, turns you to an open way, and does not bounce you back', () => {
  const game = new Play('####### #>1#1## ####.## ####.#. #######');
  game.hands({ held: Forward }).until(() => game.eventsOf('teleport').length === 1);
  expect(game.spotOf(game.me)).toEqual([4, 1]);
  expect(facingOf(game.me)).toBe(QUARTER_TURN);
  expect(game.spotOf(game.wait(seconds(1)).me)).toEqual([4, 3]);
  game.hands({ held: Back }).until(() => game.eventsOf('teleport').length === 2);
  expect(game.spotOf(game.me)).toEqual([2, 1]);
});

test('a closed manhole is floor with a box on it', () => {
  expect(corridor('>o').walkTo(2).me.score).toBe(1);
});

describe('steering by the compass', () => {
  const TURNING = '######## #>.....# ####.### ####.### ######.#';

  test.each([
    [East, [4, 3], 0],
    [South, [3, 4], 1],
    [West, [2, 3], 2],
    [North, [3, 2], 3],
  ])('buttons %i lead to %j whatever the aim, and turn the player that way', (held, spot, quarters) => {
    const game = new Play(FIELD).hands({ held, aim: 700 }).wait(20);
    expect(game.spotOf(game.me)).toEqual(spot);
    expect(facingOf(game.me)).toBe(quarters * QUARTER_TURN);
  });

  test('a turn pressed early is taken at the first opening, and ends in the middle of the last square', () => {
    const game = new Play(TURNING).hands({ held: South }).wait(seconds(3));
    expect(game.me.x / SQUARE).toBeCloseTo(4.5, 1);
    expect(game.me.y / SQUARE).toBeCloseTo(3.5, 1);
    expect(game.me).toMatchObject({ vx: 0, vy: 0 });
  });

  test.each([
    { at: 4.8, outcome: 'is still taken', spot: [4, 3] },
    { at: 4.9, outcome: 'is too late, and stops nobody', spot: [6, 1] },
  ])('a turn pressed past the middle of its square, at $at, $outcome', ({ at, spot }) => {
    const game = new Play(TURNING);
    game.hands({ held: East }).until(() => game.me.x > at * SQUARE);
    expect(game.hands({ held: South }).wait(seconds(1)).spotOf(game.me)).toEqual(spot);
  });

  test.each([
    ['.', 'plain'],
    ['l', 'slowed'],
  ])('it goes as far as walking does, past %s (%s)', (item) => {
    const [steered, walked] = [East, Forward].map((held) => corridor(`>${item}.......`).walkTo(2).strideOf(held));
    expect(steered).toBe(walked);
  });

  test('a corner takes about as long as it does for someone who turns well on foot', () => {
    const arrival = (game: Play) => game.until(() => game.spotOf(game.me)[1] === 3).match.now;
    const walker = new Play(TURNING).walkTo(4).hands({ held: Forward | Right });
    walker.until(() => walker.spotOf(walker.me)[1] === 2).hands({ held: Right });
    expect(Math.abs(arrival(new Play(TURNING).hands({ held: South })) - arrival(walker))).toBeLessThanOrEqual(2);
  });

  test('InvertKeys swaps the points of the compass', () => {
    expect(corridor('>i.......').walkTo(2).strideOf(West)).toBeGreaterThan(1.3);
  });

  test('it is never faster than walking', () => {
    const moves = fc.array(fc.tuple(fc.constantFrom(East, South, West, North), fc.nat(30)), { minLength: 10 });
    fc.assert(
      fc.property(moves, (steps) => {
        const game = new Play(FIELD);
        return steps.every(([held, ticks]) => {
          const from = { ...game.me };
          const { x, y } = game.hands({ held }).wait(ticks).me;
          return Math.hypot(x - from.x, y - from.y) <= (WALK.speed + 2) * ticks;
        });
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
