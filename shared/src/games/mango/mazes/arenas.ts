import type { Design } from './sketch.ts';

/** Pinwheels, so that every quarter is the same to play in. */
export const ARENAS: readonly Design[] = [
  {
    id: 'courtyard',
    name: 'Courtyard',
    briefing: 'A scramble round a sunny square. The ShmixGum is in the corners.',
    world: 'caribbean',
    clockSeconds: 210,
    pace: 62,
    shmolluxesPerHut: 1,
    gumSeconds: 6,
    fold: 'pinwheel',
    picture: `
      #######
      #G....>
      #.##.##
      #.#..o.
      #...#H#
      #^#.#..
      #.#....`,
  },
  {
    id: 'turbine-hall',
    name: 'Turbine Hall',
    briefing: 'Four blades of corridor, with a Shockwave in each and teleports from corner to corner.',
    world: 'industrial',
    // The supply follows the clock, and boxes go more slowly here than in the other arenas.
    clockSeconds: 180,
    pace: 70,
    shmolluxesPerHut: 1,
    gumSeconds: 7,
    fold: 'pinwheel',
    picture: `
      ##########
      #1...>....
      #.##.###.#
      #.#G...#.#
      #...##.n..
      #.#.#W.##.
      #v#...H#..
      #.###.##.#
      #..U..o...
      #.##.###..`,
  },
  {
    id: 'crystal-pit',
    name: 'Crystal Pit',
    briefing: 'Long galleries and every kind of trick. Made for a crowd.',
    world: 'mines',
    clockSeconds: 210,
    pace: 72,
    shmolluxesPerHut: 2,
    gumSeconds: 8,
    fold: 'pinwheel',
    picture: `
      ##############
      #G....#..>....
      #.###.#.###.##
      #.#1..c...#.Q.
      #.#.###.#.###.
      #...#K..#.....
      ###.#.###.##.#
      #.....#H..#..#
      #.###.#.#.#.##
      #v..#...#.m...
      #.#.##.##.###.
      #.#..W....#?..
      #.##.###.##.##
      #....o.#......`,
  },
];
