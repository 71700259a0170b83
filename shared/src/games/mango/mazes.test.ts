import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Match } from '../../engine/match.ts';
import { checkMaze } from './check.ts';
import { mango } from './game.ts';
import { DIRECTIONS, NOWHERE } from './grid.ts';
import { ITEM_IDS } from './items.ts';
import { LEVELS, QUEST_LEVELS } from './levels.ts';
import type { Maze, Spot } from './maze.ts';
import { MazeSchema } from './maze-schema.ts';
import { generateMaze } from './mazes/generate.ts';
import { drawMaze } from './mazes/sketch.ts';
import { rules } from './rules.ts';
import { layOut } from './stage.ts';

const draw = (picture: string) =>
  drawMaze({ name: 'Test', world: 'mines', clockSeconds: 0, pace: 70, shmolluxesPerHut: 2, picture });
const SMALL = draw('>...1 .###. .#G.. .###. 1.!.H');

test.each(LEVELS)(
  '$id passes its own schema, at its stated size, with everything in reach',
  ({ make, width, height }) => {
    const maze = make('seed');
    expect(MazeSchema.parse(JSON.parse(JSON.stringify(maze)))).toEqual(maze);
    expect(checkMaze(maze)).toMatchObject({ width, height, beatable: true, problems: [] });
  },
);

test('the quest shows every item', () => {
  const used = new Set(QUEST_LEVELS.flatMap(({ make }) => make('').items.map(({ item }) => item)));
  expect(used).toEqual(new Set(ITEM_IDS));
});

describe.each([20, 28] as const)('generated mazes of %i', (side) => {
  const generate = (seed: string) => generateMaze({ name: 'Test', side, clockSeconds: 180 }, seed);
  const mazes = Array.from({ length: 40 }, (_, seed) => generate(String(seed)));

  test('follow their seed, and differ', () => {
    expect(generate('7')).toEqual(mazes[7]);
    expect(new Set(mazes.map(({ rows }) => rows.join())).size).toBe(mazes.length);
  });

  test('are sound, have eight starts, and no dead end', () => {
    for (const maze of mazes) {
      const { grid } = layOut(MazeSchema.parse(maze));
      expect(checkMaze(maze).problems).toEqual([]);
      expect(maze.starts).toHaveLength(8);
      const exitsOf = (square: number) => DIRECTIONS.filter((way) => grid.next(square, way) !== NOWHERE).length;
      expect(Math.min(...grid.floors.map(exitsOf))).toBeGreaterThanOrEqual(2);
    }
  });

  test('put every start about as near to ShmixGum, and none beside a hut', () => {
    for (const maze of mazes) {
      const { grid } = layOut(maze);
      const stepsTo = (spots: Spot[]) =>
        maze.starts.map((start) =>
          Math.min(...spots.map((spot) => grid.distance(grid.squareOf(start), grid.squareOf(spot)))),
        );
      const toGum = stepsTo(maze.items.filter(({ item }) => item === 'shmixGum'));
      expect(Math.max(...toGum) - Math.min(...toGum)).toBeLessThanOrEqual(1);
      expect(Math.min(...stepsTo(maze.huts))).toBeGreaterThanOrEqual(4);
    }
  });
});

describe('the check', () => {
  test('counts what a maze holds', () => {
    expect(checkMaze(SMALL)).toEqual({
      name: 'Test',
      width: 5,
      height: 5,
      start: [0, 0],
      enemies: 2,
      killable: 2,
      pickups: 13,
      beatable: true,
      problems: [],
    });
  });

  test.each([
    ['>.H#.', false, 'The box at (4, 0) is out of reach.'],
    ['>.H#!', false, 'The winning post at (4, 0) is out of reach.'],
    ['>.H#G', true, 'ShmixGum at (4, 0) is out of reach.'],
  ])('finds what is walled off in %s', (row, beatable, message) => {
    expect(checkMaze(draw(row))).toMatchObject({ beatable, killable: 0, problems: [{ message, at: [4, 0] }] });
  });

  test('goes through teleports', () => {
    expect(checkMaze(draw('>1#1.H')).problems).toEqual([]);
  });
});

describe('the schema', () => {
  const firstFault = (changes: Partial<Record<keyof Maze, unknown>>) =>
    MazeSchema.safeParse({ ...SMALL, ...changes }).error?.issues[0]?.message;

  test.each([
    [{ starts: [] }, 'no start'],
    [{ huts: [] }, 'no hut'],
    [{ gates: SMALL.gates.slice(1) }, 'Teleport 1 needs two gates'],
    [{ post: { x: 1, y: 1 } }, 'in the wall at (1, 1)'],
    [{ post: { x: 9, y: 0 } }, 'in the wall at (9, 0)'],
    [{ post: { x: 0, y: 0 } }, 'share the square (0, 0)'],
    [{ rows: [...SMALL.rows, '......'] }, 'Row 5 is not as long'],
    [{ rows: [...SMALL.rows, '..x..'] }, 'A row holds only'],
    [{ rows: Array(29).fill('.....') }, '28'],
    [{ huts: [1, 2].map((x) => ({ x, y: 0, shmolluxes: 50 })) }, 'at most 64 Shmolluxes'],
    [{ lives: 6 }, 'a whole number from 1 to 5'],
    [{ lives: '3' }, 'a whole number from 1 to 5'],
    [{ name: undefined }, 'needs a name'],
    [{ name: ' ' }, 'needs a name'],
  ])('refuses %j', (changes, cause) => {
    expect(firstFault(changes)).toContain(cause);
  });

  test('reads no further than the limit of a list', () => {
    expect(MazeSchema.safeParse({ ...SMALL, items: Array(1e6).fill(0) }).error?.issues.length).toBeLessThan(200);
  });

  test('forgives letter case and spaces, and fills in what is left out', () => {
    const typed = { ...SMALL, world: ' Mines ', items: [{ x: 2, y: 2, item: 'SHMIXGUM' }], lives: undefined };
    expect(MazeSchema.parse(typed)).toEqual(SMALL);
  });

  test('never throws, and whatever it passes can be played', () => {
    const spot = { x: fc.nat(5), y: fc.nat(5) };
    const likely = fc.record(
      {
        rows: fc.array(fc.stringMatching(/^[#..o]{5}$/), { minLength: 5, maxLength: 6 }),
        post: fc.record(spot),
        huts: fc.array(fc.record({ ...spot, shmolluxes: fc.nat(50) }), { maxLength: 2 }),
        items: fc.array(fc.record({ ...spot, item: fc.constantFrom(...ITEM_IDS), seconds: fc.nat(1) }), {
          maxLength: 3,
        }),
      },
      { requiredKeys: [] },
    );
    const wild = fc.dictionary(fc.constantFrom(...Object.keys(SMALL)), fc.jsonValue(), { maxKeys: 1 });
    let played = 0;
    fc.assert(
      fc.property(fc.oneof(likely, wild), fc.constantFrom('versus', 'quest'), (changes, mode) => {
        const { data: level } = mango.levelSchema.safeParse({ ...SMALL, ...changes });
        if (!level) return;
        played++;
        const match = Match.start(
          rules,
          { game: 'mango', mode, levelId: '', level, options: {}, seats: [{ bot: 0 }] },
          '',
        );
        match.apply(0, { kind: 'controls', held: 1, pressed: 0, aim: 200 });
        match.advanceTo(400);
        checkMaze(level);
      }),
      { seed: 1, numRuns: 500 },
    );
    expect(played).toBeGreaterThan(40);
  });
});
