import { describe, expect, test } from 'vitest';
import { seconds } from '../../../engine/time.ts';
import type { Legend } from '../level/drawing.ts';
import { facingLeft } from '../levels/brushes.ts';
import type { Phase } from '../state.ts';
import { ACTORS, type ActorId } from '../tables/actors.ts';
import type { WeaponId } from '../tables/weapons.ts';
import { armedWith, type Playing, play, strip } from '../testing/play.ts';
import { TILE } from '../units.ts';

// Each of these kinds asks a question of its own. A hero who gives the answer is unhurt, and one who does not, is hurt.

function meet(kind: ActorId, weapon: WeaponId = 'minigun', things = '..........@..........x', more: Legend = {}) {
  return play(strip(things), { legend: { x: facingLeft(kind), ...more }, carry: armedWith(weapon) });
}

function until(game: Playing, kind: ActorId, phase: Phase): Playing {
  game.holdUntil([], () => game.actor(kind).phase === phase);
  return game;
}

const DODGES: { kind: ActorId; answer: string; act(game: Playing): void }[] = [
  {
    kind: 'stalker',
    answer: 'running under its pounce',
    act: (game) => until(game, 'stalker', 'attack').hold(['Right'], 50),
  },
  { kind: 'earlyBird', answer: 'stepping off its mark', act: (game) => game.hold(['Left'], 40) },
  { kind: 'grenadier', answer: 'stepping off its mark', act: (game) => game.hold(['Left'], 30) },
  { kind: 'mole', answer: 'stepping off its mound', act: (game) => game.hold(['Left'], 25) },
  { kind: 'sapper', answer: 'backing away from its fuse', act: (game) => game.hold(['Left'], 30) },
  {
    kind: 'sniper',
    answer: 'ducking once its laser has locked',
    act: (game) => game.holdUntil([], () => game.heard('lockedOn').length) && game.hold(['Duck'], 60),
  },
];

test.each(DODGES)('a $kind is answered by $answer', ({ kind, act }) => {
  const barsAfter = (answer: (game: Playing) => void) => {
    const game = until(meet(kind), kind, 'windUp');
    const end = game.match.now + seconds(1.8);
    answer(game);
    return game.wait(Math.max(0, end - game.match.now)).bars;
  };
  expect([barsAfter(act), barsAfter(() => {}) < 10]).toEqual([10, true]);
});

test('a stalker cannot be outrun', () => {
  const game = play(strip('.x........@', 160), { legend: { x: 'stalker' } });
  game.holdUntil([], () => game.heard('noticed').length);
  expect(game.walkTo(100).wait(seconds(4)).heard('hurt')).not.toEqual([]);
});

test('an early bird is above level fire until its beak is stuck', () => {
  const game = until(meet('earlyBird'), 'earlyBird', 'windUp');
  until(game.hold(['Left'], 40), 'earlyBird', 'stunned');
  until(until(game, 'earlyBird', 'move'), 'earlyBird', 'windUp');
  expect(game.hero.y - game.actor('earlyBird').y).toBeGreaterThan(2 * TILE);
  until(game.hold(['Left'], 30).tap('Right'), 'earlyBird', 'stunned');
  expect(game.hold(['Fire'], 65).has('earlyBird')).toBe(false);
});

test('a sniper follows a hero who ducks too early', () => {
  const game = until(meet('sniper'), 'sniper', 'windUp');
  expect(game.hold(['Duck'], seconds(1.8)).bars).toBe(8);
});

test('a grenadier throws over a wall that stops bullets', () => {
  const game = play(strip('..........@...#......x'), {
    legend: { x: facingLeft('grenadier') },
    carry: armedWith('minigun'),
  });
  game.holdUntil(['Fire'], () => game.bars < 10);
  expect(game.heard('hit')).toEqual([]);
});

test('shots pass over a mole that is under the floor', () => {
  const game = until(meet('mole'), 'mole', 'burrowed');
  game.holdUntil(['Fire'], () => game.actor('mole').phase !== 'burrowed');
  expect(game.heard('hit')).toEqual([]);
});

test('a sapper that is shot takes its friends with it', () => {
  const game = meet('sapper', 'shotgun', '.@..................xy', { y: facingLeft('punk') });
  expect([game.tap('Fire').wait(5).has('punk'), game.bars]).toEqual([false, 10]);
});

test('one gnat is a swarm of five, which stings, and which a bullet each is enough for', () => {
  const game = meet('gnat');
  expect(game.state.actors).toHaveLength(5);
  game.holdUntil([], () => game.bars < 10);
  game.holdUntil(['Fire'], () => game.heard('killed').length);
  expect(game.heard('hit')).toHaveLength(1);
});

describe('a shield rebel', () => {
  const fullHealth = ACTORS.shieldRebel.health;

  test('stops bullets from the front, but not a blast', () => {
    const game = meet('shieldRebel').hold(['Fire'], 50);
    expect([game.actor('shieldRebel').health, game.heard('blocked').length > 0]).toEqual([fullHealth, true]);
    expect(meet('shieldRebel', 'rocketLauncher').hold(['Fire'], 50).heard('hit')).not.toEqual([]);
  });

  test('cannot face two heroes who are on either side of it', () => {
    const carry = { ...armedWith('minigun'), '1.minigun': 2, '1.bullets': 100 };
    const legend = { x: facingLeft('shieldRebel', { stays: 'spot' }) };
    const game = play(strip('..........@..........x'), { legend, carry, seats: [0, 0] });
    game.walkTo(17, 1).hold(['Right', 'Jump'], 60, 1).tap('Left', 1);
    expect(game.press(['Fire']).hold(['Fire'], 80, 1).has('shieldRebel')).toBe(false);
  });

  test('falls to a lone hero who steps back from its bash', () => {
    const game = until(meet('shieldRebel'), 'shieldRebel', 'windUp').hold(['Left'], 25).tap('Right');
    until(game, 'shieldRebel', 'stunned').hold(['Fire'], 66);
    expect([game.has('shieldRebel'), game.bars]).toEqual([false, 10]);
  });
});

test("a medic's patient outlasts fire that would kill it alone, but not for ever", () => {
  const ticksToKill = (things: string) => {
    const game = meet('thug', 'minigun', things, { x: facingLeft('thug', { stays: 'spot' }), y: facingLeft('medic') });
    return game.wait(45).holdUntil(['Fire'], () => !game.has('thug'));
  };
  expect(ticksToKill('.@.........x...y')).toBeGreaterThan(2 * ticksToKill('.@.........x'));
});
