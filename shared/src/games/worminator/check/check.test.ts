import { expect, test } from 'vitest';
import { type Legend, rows } from '../level/drawing.ts';
import { builtInLevel } from '../levels/catalogue.ts';
import { levelOf, type Scene, strip } from '../testing/play.ts';
import { checkLevel } from './check.ts';

const legend: Legend = {
  k: 'redKey',
  K: 'redDoor',
  m: 'minigun',
  z: 'secret',
  g: 'gumdrop',
  c: 'crusher',
  b: 'boulder',
  o: 'barrel',
};
const check = (drawn: string[], scene: Scene = {}) =>
  checkLevel(levelOf(drawn, { ...scene, legend: { ...legend, ...scene.legend } }));
const messages = (drawn: string[], scene?: Scene) => check(drawn, scene).problems.map(({ message }) => message);
const roofed = (things: string) => ['#'.repeat(30), '.', '.', ...strip(things, 30)];

test('a sound level is counted, and proven by play', () => {
  expect(check(strip('k.@.m.$.E..|.g.|.c..b.....o', 30))).toEqual({
    name: 'Test',
    width: 30,
    height: 14,
    start: [2, 11],
    enemies: 2,
    killable: 1,
    pickups: 2,
    beatable: true,
    problems: [],
  });
});

test('the first level is sound', () => {
  expect(checkLevel(builtInLevel('first-strike'))).toMatchObject({ beatable: true, problems: [] });
});

test("a built-in level's name proves nothing about a level that has been changed", () => {
  const level = builtInLevel('first-strike');
  const report = checkLevel({ ...level, objects: level.objects.filter(({ kind }) => kind !== 'redKey') });
  expect(report.beatable).toBe(false);
  expect(report.problems.map(({ message }) => message)).toEqual([
    'The red door has no key.',
    'The exit is out of reach.',
    'The checkpoint is out of reach.',
  ]);
});

test('a letter, a key and a secret out of reach are each placed', () => {
  const drawn = ['..W...k...z', '.', '.', '.', '.', '.', '..O', '.', '.', '.', '.', ...strip('.@......E', 16)];
  expect(check(drawn).problems).toEqual([
    { message: 'The letter W is out of reach.', at: [2, 12] },
    { message: 'The red keycard is out of reach.', at: [6, 12] },
    { message: 'The secret is out of reach.', at: [10, 11] },
  ]);
});

test('a key that can be spent so that the exit is lost is reported, unless the wrong door gives it back', () => {
  expect(check(roofed('.$...K...@.k...K..E'))).toMatchObject({
    problems: [{ message: 'A key spent on this red door leaves the exit out of reach.', at: [5, 13] }],
  });
  expect(messages(roofed('.k...K...@.k...K..E'))).toEqual([]);
});

test('what is behind a wall needs a gun', () => {
  const walled = (things: string) => ['#'.repeat(20), '..........%', '..........%', ...strip(things, 20)];
  expect([check(walled('.@........%..E')).beatable, check(walled('.@.m......%..E')).beatable]).toEqual([false, true]);
});

test('a way that the bot cannot survive is left undecided', () => {
  const drawn = rows`
    ##############################
    ..............................
    .@..&&&&&&&&&&&&&&&&&&&&&&&.E.
    ##############################`;
  expect(check(drawn)).toMatchObject({ beatable: null, problems: [] });
});

test('loose ends are named', () => {
  const scene: Scene = {
    legend: {
      t: 'tunnel',
      s: { object: { kind: 'switch', to: 'gone' } },
      B: 'blastDoor',
      i: { tile: 'solid', object: { kind: 'dog' } },
    },
    triggers: [{ when: [{ type: 'flag', flag: 'never' }], actions: [{ type: 'activate', tag: 'nobody' }] }],
  };
  expect(messages(strip('.@..t..s..B..i', 16), scene)).toEqual([
    'The level has no exit.',
    'The tunnel leads nowhere.',
    'The switch activates "gone", but nothing has that tag.',
    'The blast door waits, but nothing activates it.',
    'The robotic dog is inside a wall.',
    'Trigger 1 waits for "never", which nothing sets.',
    'Trigger 1 names "nobody", but nothing has that tag.',
  ]);
});
