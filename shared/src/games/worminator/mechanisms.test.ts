import { describe, expect, test } from 'vitest';
import type { Legend } from './level/drawing.ts';
import type { Condition, LevelObject, ObjectId, TriggerAction } from './level/format.ts';
import { countdownOf, statisticsOf } from './queries.ts';
import { armedWith, play, type Scene, strip } from './testing/play.ts';
import { TILE } from './units.ts';

const thing = (kind: ObjectId, more: Partial<LevelObject> = {}) => ({ object: { kind, ...more } });
const SWITCH = { s: thing('switch', { to: 'it' }) };

describe('doors', () => {
  test('a grey door slides open to a touch, and stays open', () => {
    const game = play(strip('.@...D')).walkTo(9).wait(300).walkTo(2);
    expect(game.heard('doorOpened')).toHaveLength(1);
  });

  test.each(['red', 'green', 'blue'] as const)('a %s door needs its key, and uses it up', (colour) => {
    const game = play(strip('k..@...K...K'), { legend: { k: `${colour}Key`, K: `${colour}Door` } }).hold(['Right'], 90);
    expect([game.column < 7, game.heard('locked')]).toMatchObject([true, [{ needs: `${colour}Key` }]]);
    expect([game.walkTo(1).hold(['Right'], 200).column, game.state.items]).toEqual([10.25, []]);
  });

  test.each(['blastDoor', 'forceField'] as const)('only a switch opens a %s', (kind) => {
    const game = play(strip('s..@...K'), { legend: { ...SWITCH, K: thing(kind, { tag: 'it' }) } });
    expect(game.hold(['Right'], 90).column).toBeLessThan(7);
    expect(game.walkTo(1).hold(['Right'], 120).column).toBeGreaterThan(9);
  });

  test('a hatch opens under the feet', () => {
    expect(play(['.@', '####DDDD##', '.', '.', '##########']).walkTo(6).wait(90).row).toBe(4);
  });
});

describe('switches', () => {
  const pressed = (things: string, legend: Legend, floor = '#'.repeat(30)) =>
    play([`s..@${things}`, floor], { legend: { ...SWITCH, ...legend } }).walkTo(1);

  test('lay a bridge, once', () => {
    const game = pressed('', { B: thing('patch', { tag: 'it' }) }, '######BBBBBBBBBBBB######')
      .walkTo(20)
      .walkTo(1);
    expect([game.row, game.heard('switched').length]).toEqual([1, 1]);
  });

  test('start a platform, or sink it onto its track', () => {
    const lift = pressed('...P', { P: { tile: 'arrowUp', ...thing('platform', { tag: 'it', waits: true }) } });
    expect(lift.wait(30).actor('platform').vy).toBeLessThan(0);
    const sunk = pressed('...P', { P: thing('platform', { tag: 'it' }) }, '#######6######');
    expect(sunk.wait(30).actor('platform').vx).toBeGreaterThan(0);
  });

  test('shut a turret off for 12.8 s', () => {
    const game = pressed('...t', { t: thing('smallTurret', { tag: 'it' }) });
    expect(game.holdUntil([], () => game.heard('enemyFired').length)).toBeGreaterThan(760);
  });

  test('free a boulder, which rolls until a wall', () => {
    const game = pressed('...B..........#', { B: thing('boulder', { tag: 'it' }) }).wait(300);
    expect(game.actor('boulder')).toMatchObject({ phase: 'rest', x: expect.closeTo(16.25 * TILE) });
  });
});

describe('ways through', () => {
  test('a tunnel is entered with Up, both ways', () => {
    const game = play(strip('.@..t.....#.....t'), { legend: { t: thing('tunnel', { tag: 'a', to: 'a' }) } }).walkTo(5);
    expect([game.tap('Up').column, game.wait(5).tap('Up').column]).toEqual([17, 5]);
  });

  test('a teleporter sends on a touch, and does not send back one who arrives in it', () => {
    const game = play(strip('.@..t.....#.....t'), { legend: { t: thing('teleporter', { tag: 'a', to: 'a' }) } });
    game.holdUntil(['Right'], () => game.heard('warped').length);
    expect(game.press([]).wait(30).column).toBe(17);
  });

  test('an exit door takes Up twice, and names where it leads', () => {
    const game = play(strip('.@..e'), { legend: { e: thing('exitDoor', { level: 'attic' }) } }).walkTo(5);
    expect(game.tap('Up').wait(200).tap('Up').wait(5).match.isOver).toBe(false);
    expect(game.tap('Up').match.result()).toMatchObject({ finished: true, carry: { destination: 0 } });
  });
});

test('signs speak once a visit, secrets count once, and dark zones switch the light', () => {
  const game = play(strip('.@..s..z..d...l'), {
    legend: { s: thing('elder', { text: 'Hello' }), z: 'secret', d: 'darken', l: 'lighten' },
  });
  expect([game.walkTo(11).state.isDark, game.walkTo(18).state.isDark]).toEqual([true, false]);
  expect(game.walkTo(2).heard('said')).toMatchObject([{ speaker: 'Elder', text: 'Hello' }, { text: 'Hello' }]);
  expect([game.heard('foundSecret').length, statisticsOf(game.match).secretsFound]).toEqual([1, 1]);
});

describe('triggers', () => {
  const legend: Legend = {
    z: thing('zone', { tag: 'zone' }),
    g: thing('gumdrop', { tag: 'gang' }),
    a: thing('generator', { tag: 'ambush', waits: true }),
    B: thing('blastDoor', { tag: 'gate', waits: true }),
    k: 'peachPit',
  };
  const PAY: TriggerAction = { type: 'score', points: 1000 };
  const run = (things: string, when: Condition[], actions: TriggerAction[], scene: Scene = {}) =>
    play(strip(things), { legend, triggers: [{ when, actions }], ...scene }).wait(3);

  test('wait for a hero in a zone, with an item', () => {
    const game = run(
      'k...@...z',
      [
        { type: 'inside', tag: 'zone' },
        { type: 'holding', item: 'peachPit' },
      ],
      [{ type: 'take', item: 'peachPit' }, PAY],
    );
    expect(game.walkTo(9).walkTo(1).state.score).toBe(50);
    expect(game.walkTo(9).state).toMatchObject({ score: 1050, items: [] });
  });

  test.each([
    { count: 1, score: 1002 },
    { count: undefined, score: 2 },
  ])('wait for $count of a gang to die', ({ count, score }) => {
    const game = run('.@....g....|....g', [{ type: 'done', tag: 'gang', count }], [PAY], {
      carry: armedWith('shotgun'),
    });
    expect(game.tap('Fire').wait(5).state.score).toBe(score);
  });

  test('count down, then spring an ambush and shut a gate, putting aside whoever is in it', () => {
    const wait: TriggerAction = { type: 'wait', seconds: 2, label: 'Incoming' };
    const game = run(
      '.@...B.....a',
      [],
      [wait, { type: 'activate', tag: 'ambush' }, { type: 'deactivate', tag: 'gate' }],
    ).walkTo(5.3);
    expect([countdownOf(game.match)?.label, game.has('generator')]).toEqual(['Incoming', false]);
    expect([game.wait(120).has('generator'), countdownOf(game.match), Math.abs(game.column - 5.5) >= 1.25]).toEqual([
      true,
      null,
      true,
    ]);
  });

  test('set the mood, speak and strike', () => {
    const game = run(
      '.@',
      [],
      [
        { type: 'weather', weather: 'snow' },
        { type: 'music', music: 'boss' },
        { type: 'lights', on: false },
        { type: 'quake', seconds: 10 },
        { type: 'say', text: 'Run' },
        { type: 'strike' },
      ],
    );
    expect(game.state).toMatchObject({ weather: 'snow', music: 'boss', isDark: true, quakeTicks: 596 });
    expect([game.heard('said').length, game.heard('strike').length]).toEqual([1, 1]);
  });

  test('steal weapons, give others, teleport, blow up and finish', () => {
    const actions: TriggerAction[] = [
      { type: 'disarm', keep: ['shotgun'] },
      { type: 'give', pickup: 'laser' },
      { type: 'teleport', tag: 'zone' },
      { type: 'explode', tag: 'zone' },
      { type: 'finish' },
    ];
    const game = run('.@......z', [], actions, { carry: armedWith('bfg') });
    expect(game.hero).toMatchObject({
      weapons: ['shotgun', 'laser'],
      ammo: { plasma: 0, shells: 50, cells: 25 },
      x: 9 * TILE,
      health: 7000,
    });
    expect(game.match.result()?.finished).toBe(true);
  });

  test('that feed each other run once a second, and pay once', () => {
    const flip = (not: boolean) => ({
      when: [{ type: 'flag', flag: 'on', not }] satisfies Condition[],
      actions: [{ type: 'flag', flag: 'on', clear: !not }, { type: 'strike' }, PAY] satisfies TriggerAction[],
      repeats: true,
    });
    const game = play(strip('.@'), { triggers: [flip(true), flip(false)] }).wait(590);
    expect([game.heard('strike').length, game.state.score]).toEqual([20, 2000]);
  });
});
