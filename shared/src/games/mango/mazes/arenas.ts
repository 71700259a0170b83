import type { Design } from './sketch.ts';

/** Pinwheels, so that every quarter is the same to play in. */
export const ARENAS: readonly Design[] = [
  {
    id: 'courtyard',
    name: 'Courtyard',
    briefing: 'A scramble round a sunny square. The ShmixGum is in the corners.',
    world: 'caribbean',
    clockSeconds: 150,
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
    clockSeconds: 150,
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
    clockSeconds: 150,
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

/**
 * For two to four. Their walls are low, and they are long and narrow, so that players mostly face along them and keep
 * each other in sight. Each is mirrored both ways, so that every start is the same to play from.
 */
export const SMALL_ARENAS: readonly Design[] = [
  {
    id: 'rock-pool',
    name: 'Rock Pool',
    briefing: 'The smallest arena, with nowhere to hide. The ShmixGum is at both ends.',
    world: 'caribbean',
    clockSeconds: 120,
    pace: 58,
    shmolluxesPerHut: 1,
    gumSeconds: 6,
    picture: `
      #################
      #.>...o...o...<.#
      #.===.==.==.===.#
      #.....=...=.....#
      #G==H...!...H==G#
      #.....=...=.....#
      #.===.==.==.===.#
      #.>...o...o...<.#
      #################`,
  },
  {
    id: 'boiler-room',
    name: 'Boiler Room',
    briefing: 'Long lanes between low rails. A Shockwave reaches across them.',
    world: 'industrial',
    clockSeconds: 120,
    pace: 64,
    shmolluxesPerHut: 1,
    gumSeconds: 6,
    picture: `
      #####################
      #>........G........<#
      #.====.===.===.====.#
      #.=......=.=......=.#
      #W..==H=..!..=H==..W#
      #.=......=.=......=.#
      #.====.===.===.====.#
      #>........G........<#
      #####################`,
  },
  {
    id: 'glow-cave',
    name: 'Glow Cave',
    briefing: 'One long cavern, with a teleport from end to end and UltraPoints to fight over.',
    world: 'mines',
    clockSeconds: 120,
    pace: 60,
    shmolluxesPerHut: 2,
    gumSeconds: 6,
    picture: `
      ###################
      ###>.....U.....<###
      ###.====.=.====.###
      #...=G.......G=...#
      #.=...===.===...=.#
      #1==H....!....H==1#
      #.=...===.===...=.#
      #...=G.......G=...#
      ###.====.=.====.###
      ###>.....U.....<###
      ###################`,
  },
];
