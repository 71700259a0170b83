import type { LevelInfo } from '../../engine/game.ts';
import { MAX_SEATS } from '../../engine/input.ts';
import type { Maze, WorldId } from './maze.ts';
import { ARENAS, SMALL_ARENAS } from './mazes/arenas.ts';
import { sideOf } from './mazes/fold.ts';
import { generateMaze, type Recipe } from './mazes/generate.ts';
import { QUEST } from './mazes/quest.ts';
import { type Design, drawMaze, rowsOf } from './mazes/sketch.ts';

export interface Level extends LevelInfo {
  make(seed: string): Maze;
}

const WORLD_TITLES: Record<WorldId, string> = {
  caribbean: 'The Caribbean',
  industrial: 'The Works',
  mines: 'The Mines',
};

function drawn({ id, briefing, ...sketch }: Design, maxPlayers: number, group: string): Level {
  const rows = rowsOf(sketch.picture);
  const width = sideOf(rows, sketch.fold);
  return {
    id,
    name: sketch.name,
    briefing,
    group,
    width,
    height: sketch.fold ? width : rows.length,
    maxPlayers,
    make: () => drawMaze(sketch),
  };
}

function generated(id: string, recipe: Recipe, maxPlayers: number, briefing: string): Level {
  const { name, side } = recipe;
  const make = (seed: string) => generateMaze(recipe, seed);
  return { id, name, briefing, group: 'Generated', width: side, height: side, maxPlayers, make };
}

export const VERSUS_LEVELS: readonly Level[] = [
  ...ARENAS.map((arena) => drawn(arena, MAX_SEATS, 'Arenas')),
  ...SMALL_ARENAS.map((arena) => drawn(arena, MAX_SEATS, 'Arenas for two to four')),
  generated('endless', { name: 'Endless', side: 20, clockSeconds: 150 }, MAX_SEATS, 'A new arena for every round.'),
  generated(
    'endless-large',
    { name: 'Endless, large', side: 28, clockSeconds: 150 },
    MAX_SEATS,
    'A new arena for every round, with room for eight.',
  ),
];

export const QUEST_LEVELS: readonly Level[] = QUEST.map((maze) => drawn(maze, 1, WORLD_TITLES[maze.world]));

export const DAILY_LEVEL = generated(
  'daily',
  { name: 'Daily maze', side: 20, clockSeconds: 240 },
  1,
  'One maze for everyone, until midnight UTC. Try as often as you like.',
);

export const LEVELS: readonly Level[] = [...VERSUS_LEVELS, ...QUEST_LEVELS, DAILY_LEVEL];
