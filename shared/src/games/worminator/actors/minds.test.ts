import { describe, expect, test } from 'vitest';
import { seconds } from '../../../engine/time.ts';
import { Action, Cheat } from '../controls.ts';
import type { Legend } from '../level/drawing.ts';
import { activate, done, facingLeft, say, thing } from '../levels/brushes.ts';
import { statisticsOf } from '../queries.ts';
import { NOBODY } from '../state.ts';
import { ACTOR_IDS, ACTORS, type ActorId } from '../tables/actors.ts';
import { armedWith, type Playing, play, type Scene, strip } from '../testing/play.ts';
import { TILE } from '../units.ts';

/** The heroes cannot be hurt, so that an enemy can be watched for as long as it takes. */
const watch = (rows: string[], legend: Legend, scene: Scene = {}) =>
  play(rows, { legend, ...scene }).act(Action.SetCheats, Cheat.Godly);
const livingOf = ({ state }: Playing, kind: ActorId) => state.actors.filter((one) => one.kind === kind && one.health);
const MINDFUL = ACTOR_IDS.filter((kind) => ACTORS[kind].mind);

describe('noticing', () => {
  test.each(MINDFUL)('a %s shows that it has noticed, and winds up for 0.3 s or more', (kind) => {
    const game = watch(strip('.@..........x.y'), { x: facingLeft(kind), y: 'smallTurret' });
    game.holdUntil([], () => game.heard('noticed').length);
    expect(game.actor(kind).phase).toBe('startled');
    game.holdUntil([], () => game.actor(kind).phase === 'windUp');
    const { id } = game.actor(kind);
    const isWindingUp = () => game.state.actors.some((actor) => actor.id === id && actor.phase === 'windUp');
    expect(game.holdUntil([], () => !isWindingUp())).toBeGreaterThanOrEqual(seconds(0.3));
  });

  test('an enemy with its back turned hears a shot, but not a quiet hero', () => {
    const game = watch(strip('.@........x'), { x: thing('thug', { stays: 'spot' }) }, { carry: armedWith('shotgun') });
    expect(game.tap('Left').wait(120).heard('noticed')).toEqual([]);
    expect(game.tap('Fire').wait(10).heard('noticed')).toHaveLength(1);
  });

  test.each([
    { caller: 'laserRebel', called: 1 },
    { caller: 'rifleRebel', called: 0 },
  ] as const)('a $caller calls $called from 14 tiles behind it', ({ caller, called }) => {
    const legend = { x: facingLeft(caller), y: thing('thug', { stays: 'spot' }) };
    expect(watch(strip('.@..........x.............y'), legend).wait(12).heard('called')).toHaveLength(called);
  });

  test('it gives up on a hero whom it has not seen for a while', () => {
    const game = watch(strip('.x.......@'), { x: thing('thug', { stays: 'spot' }) });
    game.holdUntil([], () => game.heard('noticed').length);
    game.walkTo(28);
    game.holdUntil([], () => game.heard('gaveUp').length);
    expect(game.actor('thug').quarry).toBe(NOBODY);
  });
});

describe('pursuit', () => {
  const COURSES = {
    'up two ledges': ['..@.......', '======....', '.', '.', '..========', '.', '.', '...........x..', '##############'],
    'down through a ledge': ['.......x....', '..==========', '.', '.', '.', '.@..........', '############'],
    'off a solid roof': ['...........x....', '.........#####..', '.', '.', '.', '.@..............', '################'],
    'over a pit': ['.@..........x...', '######.....#####'],
    'over a low wall': ['.@.....#....x...', '################'],
  };
  const reaches = (rows: string[], dog = facingLeft('dog')) => {
    const game = play(rows, { legend: { x: dog } }).wait(seconds(8));
    expect(game.has('dog')).toBe(true);
    return game.heard('hurt').length > 0;
  };

  test.each(Object.entries(COURSES))('a dog follows a hero %s, unless it must stay on its ledge', (_, rows) => {
    expect([reaches(rows), reaches(rows, facingLeft('dog', { stays: 'ledge' }))]).toEqual([true, false]);
  });

  test.each(
    Object.entries({
      'a fence': ['.@.....|....x...', '################'],
      'a pit that is too wide': ['.@.............x..', '###...........####'],
      lava: ['.@.............x..', '###***********####', '##################'],
      water: ['.@.............x..', '###~~~~~~~~~~~####', '##################'],
    }),
  )('it does not try %s', (_, rows) => {
    expect(reaches(rows)).toBe(false);
  });

  test.each(MINDFUL.filter((kind) => !ACTORS[kind].hover))('a %s that must stay on its spot does', (kind) => {
    const game = watch(strip('.@.......x'), { x: facingLeft(kind, { stays: 'spot' }) });
    const [least, most] = game.range(() => game.actor(kind).x, seconds(5));
    expect(most).toBe(least);
  });

  test('a laser rebel shoots up at a ledge, where a rifle rebel must climb first', () => {
    const rows = ['.@..', '====', '.', '.', '.', '.', '.........x..', '############'];
    const isHurtBy = (kind: ActorId) => play(rows, { legend: { x: facingLeft(kind) } }).wait(seconds(5)).bars < 10;
    expect([isHurtBy('laserRebel'), isHurtBy('rifleRebel')]).toEqual([true, false]);
  });
});

describe('under fire', () => {
  const shootAt = (things: string, legend: Legend) => watch(strip(things), legend, { carry: armedWith('minigun') });

  test('a rifle rebel digs in, where only a ducking hero can hit it', () => {
    const game = shootAt('.@.................x', { x: facingLeft('rifleRebel', { stays: 'spot' }) });
    game.holdUntil(['Fire'], () => game.actor('rifleRebel').phase === 'cover');
    const { health } = game.actor('rifleRebel');
    expect(game.wait(40).actor('rifleRebel').health).toBe(health);
    game.holdUntil([], () => game.state.shots.length === 0);
    game.walkTo(12).holdUntil([], () => game.actor('rifleRebel').phase === 'cover');
    expect(game.hold(['Down', 'Fire'], 40).state.actors.filter((actor) => actor.health >= health)).toEqual([]);
  });

  test.each([
    { kind: 'rocketRebel', phase: 'flee' },
    { kind: 'punk', phase: 'leap' },
  ] as const)('a wounded $kind answers with: $phase', ({ kind, phase }) => {
    const game = shootAt('.@...................x', { x: facingLeft(kind) });
    const phases = new Set<string>();
    game.holdUntil(['Fire'], () => !game.has(kind) || phases.add(game.actor(kind).phase).has(phase));
    expect(phases).toContain(phase);
  });

  test('a laser rebel runs when a friend falls beside it', () => {
    const legend = { x: facingLeft('eggTapeworm'), y: facingLeft('laserRebel') };
    const game = watch(strip('.@.................x..y'), legend, { carry: armedWith('shotgun') }).tap('Fire');
    const { x } = game.actor('laserRebel');
    expect(game.wait(30).actor('laserRebel').x).toBeGreaterThan(x + 2 * TILE);
  });

  test('one leaves bullets for a hero who is running out', () => {
    const dropsAt = (bullets: number) => {
      const carry = { ...armedWith('railgun'), '0.bullets': bullets };
      const game = watch(strip('.@........x'), { x: 'runner' }, { carry }).tap('Fire');
      return game.state.drops.map(({ kind }) => kind);
    };
    expect([dropsAt(10), dropsAt(100)]).toEqual([['bulletsSmall'], []]);
  });
});

describe('bands', () => {
  const teamOf = (heroes: number): Scene => ({ seats: Array(heroes).fill(0), carry: armedWith('shotgun') });

  test('twelve placed rebels are 12 for one hero, and more for each who joins, up to 32', () => {
    const row = strip(`.@...........|${'x'.repeat(12)}`);
    const counts = [1, 2, 4, 6, 8].map((heroes) => livingOf(watch(row, { x: 'punk' }, teamOf(heroes)), 'punk').length);
    expect(counts).toEqual([12, 14, 20, 26, 32]);
  });

  test('a trigger waits for the whole band, each of whom scores', () => {
    const triggers = [
      { when: [], actions: [activate('guard')] },
      { when: [done('guard')], actions: [say('Test', 'Clear')] },
    ];
    const legend = { x: facingLeft('thug', { tag: 'guard', waits: true }) };
    const game = watch(strip('.@.....................x'), legend, { ...teamOf(8), triggers }).wait(4);
    const { length } = livingOf(game, 'thug');
    game.holdUntil(['Fire'], () => game.heard('said').length);
    expect([length > 1, livingOf(game, 'thug'), game.heard('killed').length]).toEqual([true, [], length]);
    expect([game.state.score >= 15 * length, statisticsOf(game.match).enemiesLeft]).toEqual([true, 0]);
  });

  test('a swarm that has lost a member is not made whole by walking away', () => {
    const game = watch(strip('.@....|..x', 120), { x: thing('gnat', { stays: 'spot' }) }, teamOf(1));
    game.holdUntil(['Fire'], () => game.heard('killed').length);
    const { length } = livingOf(game.press([]), 'gnat');
    expect(livingOf(game.walkTo(100).walkTo(2), 'gnat')).toHaveLength(length);
  });
});
