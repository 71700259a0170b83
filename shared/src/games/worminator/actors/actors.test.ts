import { describe, expect, test } from 'vitest';
import { Action, Cheat } from '../controls.ts';
import type { Legend } from '../level/drawing.ts';
import { statisticsOf } from '../queries.ts';
import { ACTOR_IDS, ACTORS, type ActorId, isKillable } from '../tables/actors.ts';
import type { ShotId } from '../tables/shots.ts';
import { armedWith, play, type Scene, strip } from '../testing/play.ts';
import { BAR, TILE } from '../units.ts';

const facingHero = (kind: ActorId, more: Legend = {}): Legend => ({ x: { object: { kind, facing: 'left' } }, ...more });

/** A track follower's symbol marks its top left, and a wermaid needs water. */
function meet(kind: ActorId, column: number, scene: Scene = {}) {
  const isTall = kind === 'probe' || kind === 'wermaid';
  const line = (start: string, has: boolean) => `${start.padEnd(column, '.')}${has ? 'x' : '.'}`.padEnd(32, '.');
  const drawn = [line('', isTall), line('.@', !isTall)].map((row) =>
    kind === 'wermaid' ? row.replaceAll('.', '~') : row,
  );
  return play([...drawn, '#'.repeat(32)], { ...scene, legend: facingHero(kind, scene.legend) });
}

const ENEMIES: { kind: ActorId; health: number; score: number; hit: number; shot?: ShotId; from?: number }[] = [
  { kind: 'gumdrop', health: 0.25, score: 2, hit: 1 },
  { kind: 'runner', health: 2, score: 10, hit: 1 },
  { kind: 'dog', health: 4, score: 25, hit: 2 },
  { kind: 'probe', health: 2, score: 15, hit: 1, shot: 'bolt', from: 20 },
  { kind: 'smallTurret', health: 6, score: 25, hit: 1, shot: 'bolt' },
  { kind: 'mortarTurret', health: 12, score: 50, hit: 2, shot: 'enemyMortar' },
  { kind: 'bigTurret', health: 18, score: 75, hit: 2, shot: 'largeRocket' },
  { kind: 'decimater', health: 15, score: 75, hit: 2, shot: 'toxin', from: 16 },
  { kind: 'giantRobot', health: 50, score: 250, hit: 2, shot: 'largeRocket' },
  { kind: 'nuclearWorm', health: 5, score: 50, hit: 10 },
  { kind: 'laserRebel', health: 2, score: 15, hit: 1, shot: 'bolt' },
  { kind: 'rocketRebel', health: 2, score: 15, hit: 1, shot: 'smallRocket' },
  { kind: 'rifleRebel', health: 2, score: 15, hit: 1, shot: 'enemyBullet' },
  { kind: 'heavyRebel', health: 8, score: 20, hit: 2, shot: 'homingMissile' },
  { kind: 'thug', health: 3, score: 15, hit: 1, shot: 'enemyBullet' },
  { kind: 'punk', health: 2, score: 20, hit: 1, shot: 'bolt' },
  { kind: 'spearTapeworm', health: 1, score: 8, hit: 1 },
  { kind: 'eggTapeworm', health: 0.8, score: 12, hit: 1, shot: 'egg' },
  { kind: 'wormCannon', health: 50, score: 100, hit: 2, shot: 'bombWorm', from: 21 },
  { kind: 'wermaid', health: 4, score: 25, hit: 1 },
  { kind: 'blueSlime', health: 24, score: 15, hit: 2, from: 2 },
  { kind: 'stalker', health: 3, score: 40, hit: 2 },
  { kind: 'earlyBird', health: 1.6, score: 30, hit: 1 },
  { kind: 'sniper', health: 1.6, score: 60, hit: 2, shot: 'sniperRound' },
  { kind: 'grenadier', health: 2.4, score: 40, hit: 2, shot: 'grenade' },
  { kind: 'mole', health: 3, score: 40, hit: 2 },
  { kind: 'sapper', health: 0.8, score: 20, hit: 2 },
];

describe.each(ENEMIES)('$kind', ({ kind, health, score, hit, shot, from = 12 }) => {
  test(`hurts a hero who stands about by ${hit}${shot ? `, and fires its ${shot}` : ''}`, () => {
    const game = meet(kind, from);
    game.holdUntil([], () => game.bars < 10);
    expect(10 - game.bars).toBe(hit);
    game.act(Action.SetCheats, Cheat.Godly).wait(400);
    expect(game.heard('enemyFired')[0]?.shot).toBe(shot);
  });

  test(`dies of ${health} damage, for ${score} points`, () => {
    const game = meet(kind, 12, { carry: armedWith('minigun') }).act(Action.SetCheats, Cheat.Freeze | Cheat.Wealth);
    game.holdUntil(['Fire'], () => game.heard('killed').length);
    expect([game.heard('hit').length, game.state.score]).toEqual([Math.ceil((health * BAR) / 200), score]);
    expect([game.press([]).wait(200).has(kind), statisticsOf(game.match).enemiesLeft]).toEqual([false, 0]);
  });
});

const HAZARDS: { kind: ActorId; hit: number; from: number }[] = [
  { kind: 'greenSlime', hit: 10, from: 5 },
  { kind: 'fireworm', hit: 2, from: 8 },
  { kind: 'flameJet', hit: 4, from: 2 },
  { kind: 'crusher', hit: 5, from: 2 },
  { kind: 'stompingFoot', hit: 4, from: 0 },
  { kind: 'bigBomb', hit: 10, from: 4 },
  { kind: 'smallBomb', hit: 10, from: 4 },
  { kind: 'bombSpawner', hit: 10, from: 4 },
  { kind: 'buttSpawner', hit: 1, from: 7 },
  { kind: 'boulder', hit: 3, from: 8 },
];

test.each(HAZARDS)('$kind hurts by $hit, and shots pass it by', ({ kind, hit, from }) => {
  const legend: Legend = { x: { object: { kind, facing: 'left', tag: 'it' } } };
  const triggers: Scene['triggers'] =
    kind === 'boulder' ? [{ when: [], actions: [{ type: 'activate', tag: 'it' }] }] : [];
  const game = meet(kind, from, { legend, triggers, carry: armedWith('minigun') });
  game.holdUntil(['Fire'], () => game.bars < 10);
  expect((10 - game.bars) % hit).toBe(0);
  expect(game.heard('hit')).toEqual([]);
});

test('every enemy and hazard has been played', () => {
  // These fit no row above, and `answers.test.ts` plays them.
  const played = [...[...ENEMIES, ...HAZARDS].map(({ kind }) => kind), 'shieldRebel', 'gnat', 'medic'];
  // Bosses are played in `bosses.test.ts`.
  expect(ACTOR_IDS.filter((id) => ACTORS[id].group !== 'prop' && !ACTORS[id].boss && !played.includes(id))).toEqual([]);
  expect(ENEMIES.every(({ kind }) => isKillable(ACTORS[kind]))).toBe(true);
});

describe('walkers', () => {
  const beat = (drawn: string[]) => {
    const game = play(['.@', '###', ...Array(8).fill('.'), ...drawn], { legend: { x: 'runner', l: { tile: 'lure' } } });
    return game.range(() => game.actor('runner').x, 900).map((pixels) => Math.round(pixels / 16));
  };

  test('turn at walls, fences and drops, and follow slopes', () => {
    expect(beat(['..#...x...|...', '##############'])).toEqual([3, 10]);
    expect(beat(['......../#\\...', '....x../###\\..', '...###########'])).toEqual([3, 14]);
  });

  test('step off a drop that is marked for it', () => {
    expect(beat(['....x.........', '...####l......', '..............', '##############'])[1]).toBe(14);
  });
});

test('a ducking hero is missed by a rifle, but not by a low turret', () => {
  const ducked = (kind: ActorId) => {
    const game = meet(kind, 12);
    game.holdUntil(['Duck'], () => game.heard('enemyFired').length === 3);
    return game.wait(30).bars;
  };
  expect([ducked('rifleRebel'), ducked('smallTurret') < 10]).toEqual([10, true]);
});

test('a gunner winds up for 0.3 s, and does not see through walls', () => {
  const game = meet('rifleRebel', 12);
  game.holdUntil([], () => game.heard('woundUp').length);
  expect(game.holdUntil([], () => game.heard('enemyFired').length)).toBe(18);
  const hidden = play(['....#', ...strip('.@..#...x...|')], { legend: facingHero('rifleRebel') });
  expect(hidden.wait(600).heard('woundUp')).toEqual([]);
});

test("an enemy's blast hurts other enemies, and the kill still scores", () => {
  const game = play(strip('.@.........#.x..#'), {
    legend: { x: 'gumdrop' },
    objects: [{ kind: 'smallBomb', x: 10, y: -5 }],
  });
  expect([game.wait(120).has('gumdrop'), game.state.score]).toEqual([false, 2]);
});

test('a dead probe falls and bursts', () => {
  const game = meet('probe', 12, { carry: armedWith('railgun') })
    .tap('Fire')
    .wait(60);
  expect([game.heard('enemyFired').at(-1)?.shot, game.heard('blast').length]).toEqual(['wreck', 1]);
});

test.each([
  { floor: '.', height: 100 },
  { floor: '8', height: 150 },
])('a blue slime on "$floor" hops $height px', ({ floor, height }) => {
  const game = play(strip(`.@......${floor}`), { objects: [{ kind: 'blueSlime', x: 8, y: -1 }] });
  const [top, bottom] = game.range(() => game.actor('blueSlime').y, 200);
  expect(Math.abs(bottom - top - height)).toBeLessThan(4);
});

test('some of a gang leave life essences', () => {
  const game = play(strip(`.@....${'x.'.repeat(12)}`), {
    legend: facingHero('rocketRebel'),
    carry: { ...armedWith('railgun'), '0.health': BAR },
  });
  const { length } = game.tap('Fire').state.drops;
  expect([length > 0, length < 12, game.walkTo(32).bars > 1]).toEqual([true, true, true]);
});

describe('props', () => {
  test('barrels set each other off', () => {
    const game = play(strip('.@.......xxx'), { legend: { x: 'barrel' }, carry: armedWith('shotgun') });
    expect(game.tap('Fire').wait(90).has('barrel')).toBe(false);
  });

  test.each([
    { kind: 'nuclearCrate', look: 'nuke' },
    { kind: 'giantRocket', look: 'nuke' },
    { kind: 'mine', look: 'fire' },
    { kind: 'walkingMine', look: 'fire' },
    { kind: 'generator', look: 'fire' },
    { kind: 'radarDish', look: 'fire' },
  ] as const)('a $kind that is shot goes up as $look', ({ kind, look }) => {
    const game = meet(kind, 14, { carry: armedWith('minigun') });
    game.holdUntil(['Fire'], () => game.heard('blast').length);
    const [blast] = game.heard('blast');
    expect([blast?.look, (blast?.y ?? 0) < 4 * TILE]).toEqual([look, kind === 'giantRocket']);
  });

  test('a crate can be pushed to a wall and stood on', () => {
    const game = play(['..........#', '..........#', ...strip('.@..x.....#')], { legend: { x: 'crate' } }).hold(
      ['Right'],
      150,
    );
    expect(game.actor('crate').x).toBe(9 * TILE);
    expect(game.hold(['Right', 'Jump'], 8).hold(['Right'], 70).row).toBe(1);
  });
});

test('actors far from every hero are left out of the state, unless they are hurt', () => {
  const game = play(strip(`.@......x${'.'.repeat(70)}y`, 120), {
    legend: { x: 'generator', y: 'smallTurret' },
    carry: armedWith('minigun'),
  });
  expect(game.has('smallTurret')).toBe(false);
  expect(game.tap('Fire').walkTo(60).has('smallTurret')).toBe(true);
  expect(game.actor('generator')).toMatchObject({ isAwake: false, health: 5800 });
  expect(game.walkTo(20).has('smallTurret')).toBe(false);
});
