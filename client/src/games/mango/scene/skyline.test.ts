import { expect, test } from 'vitest';
import { LEVELS } from '#shared/games/mango/levels.ts';
import { Tile } from '#shared/games/mango/maze.ts';
import { drawMaze } from '#shared/games/mango/mazes/sketch.ts';
import { layOut } from '#shared/games/mango/stage.ts';
import { HEIGHTS, Skyline } from './skyline.ts';

test.each(LEVELS)('$name has a landmark in each quarter, and only its low walls can be seen over', ({ make }) => {
  const maze = make('1');
  const { blocks } = new Skyline(layOut(maze));
  const quarters = blocks.filter(({ hasLandmark }) => hasLandmark).map(({ quarter }) => quarter);
  expect(quarters.sort()).toEqual([0, 1, 2, 3]);
  expect(new Set(blocks.map(({ height }) => height)).size).toBeGreaterThan(1);
  for (const { x, y, height } of blocks) expect(height === HEIGHTS.kerb).toBe(maze.rows[y]?.[x] === Tile.LowWall);
});

test('a maze with no wall of its own gets one round it, with the landmarks on that', () => {
  const picture = '>.... ..... ..H.. ..... .....';
  const maze = drawMaze({ name: 'Field', world: 'mines', clockSeconds: 0, pace: 70, shmolluxesPerHut: 1, picture });
  const { blocks } = new Skyline(layOut(maze));
  expect(blocks).toHaveLength(7 * 7 - 5 * 5);
  expect(blocks.filter(({ hasLandmark }) => hasLandmark)).toHaveLength(4);
});
