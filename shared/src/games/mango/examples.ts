import type { Example } from '../../engine/example.ts';
import type { Maze } from './maze.ts';
import { drawMaze, type Sketch } from './mazes/sketch.ts';

/** Low walls, and items with times of their own: you see them coming, and the gum lasts. */
const lowHedges: Sketch = {
  name: 'Low Hedges',
  world: 'caribbean',
  clockSeconds: 120,
  pace: 50,
  shmolluxesPerHut: 3,
  gumSeconds: 14,
  picture: `
    ###########
    #>...=...G#
    #.==.=.==.#
    #.=.....=.#
    #...=H=...#
    #==.===.==#
    #....U....#
    #.=.===.=.#
    #G=..v..=Q#
    #...=.=...#
    ###########`,
};

/** Pairs of teleports, which only players can use, and a winning post. */
const threeRooms: Sketch = {
  name: 'Three Rooms',
  world: 'industrial',
  clockSeconds: 120,
  pace: 50,
  shmolluxesPerHut: 1,
  picture: `
    #############
    #>...1#1...G#
    #.#.#.#.#.#.#
    #..G..#..H..#
    #.#.#.#.#.#.#
    #3...H#F...2#
    #############
    #3...S.....2#
    #.##.#!#.##.#
    #.....H.....#
    #############`,
};

/** Traps on the short ways, and stocked items against a full hut. */
const shortCuts: Sketch = {
  name: 'Short Cuts',
  world: 'mines',
  clockSeconds: 150,
  pace: 55,
  shmolluxesPerHut: 4,
  picture: `
    #############
    #>....#....W#
    #.###.n.###.#
    #.#G..#...#.#
    #...#.#.#...#
    ##l##...##i##
    #...#.H.#...#
    #.#...#..G#.#
    #.###.d.###.#
    #S....#....K#
    #############`,
};

export const EXAMPLES: readonly Example<Maze>[] = [
  { id: '0000000a01', make: () => drawMaze(lowHedges), ace: 2100 },
  { id: '0000000a02', make: () => drawMaze(threeRooms), ace: 1400 },
  { id: '0000000a03', make: () => drawMaze(shortCuts), ace: 2300 },
];
