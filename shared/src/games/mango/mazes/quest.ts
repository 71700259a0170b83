import type { Design } from './sketch.ts';

/** In order. Each is built round one idea, and costs a bot more lives than the last: see `bench -- mango quest`. */
export const QUEST: readonly Design[] = [
  {
    id: 'first-bite',
    name: 'First Bite',
    briefing: 'Eat every blue box. The pink ShmixGum lets you eat the Shmolluxes too.',
    world: 'caribbean',
    clockSeconds: 150,
    pace: 48,
    shmolluxesPerHut: 2,
    gumSeconds: 12,
    picture: `
      ##############
      #>.....#....G#
      #.####.#.###.#
      #.#........#.#
      #.#.##.###.#.#
      #...#....#...#
      ###.#.H#.#.###
      #...#.##.#...#
      #.#.....o..#.#
      #.#.###.##.#.#
      #.#........#.#
      #.###.#.####.#
      #G....#.....L#
      ##############`,
  },
  {
    id: 'whirlpool-bay',
    name: 'Whirlpool Bay',
    briefing: 'Two islands, and Shmolluxes cannot use the whirlpools. When the boxes are gone, find the winning post.',
    world: 'caribbean',
    clockSeconds: 150,
    pace: 52,
    shmolluxesPerHut: 1,
    gumSeconds: 8,
    picture: `
      ##############
      #>....##....1#
      #.###.##.#.###
      #..G#.##.#...#
      #.#...##...#.#
      #.#.#####.H#.#
      #.#..2###.##.#
      #.##.###.....#
      #....H##.#.#.#
      #.##.###.#2#.#
      #.....##.###.#
      ###.#.##.#..S#
      #1..#!##G..#.#
      ##############`,
  },
  {
    id: 'tuna-market',
    name: 'Tuna Market',
    briefing: 'A gold star makes every box worth ten. Whatever sits in a spiked frame is bad for you.',
    world: 'caribbean',
    clockSeconds: 150,
    pace: 56,
    shmolluxesPerHut: 2,
    picture: `
      ##############
      #G....##....G#
      #.#.#....#.#.#
      #....o##.....#
      #.#.#.H..#.#.#
      #.e..#..#..U.#
      ##.#......#.##
      ##.#..!...#.##
      #.U..#..#..e.#
      #.#.#..H.#.#.#
      #.....##o....#
      #.#.#....#.#.#
      #K...^##....U#
      ##############`,
  },
  {
    id: 'old-fort',
    name: 'Old Fort',
    briefing: 'Wall within wall, and the post is in the keep. Take a Shield in with you.',
    world: 'caribbean',
    clockSeconds: 270,
    pace: 59,
    shmolluxesPerHut: 4,
    gumSeconds: 9,
    fold: 'mirror',
    picture: `
      ##########
      #G........
      #.#####.##
      #.#.......
      #.#.######
      #...#S....
      #.#.#.##.#
      #.#.#.#...
      #.#...#.H.
      #.#.#.#...
      #.#.#.#.!.
      #.#.#.##.#
      #.#.#..o..
      #...###.##
      #.#...#...
      #.###...##
      #.#W..#...
      #.#.###.##
      #.......<.
      ##########`,
  },
  {
    id: 'assembly-line',
    name: 'Assembly Line',
    briefing: 'Long lanes and a short clock. Stock HighSpeed and StopTime, and choose your moment.',
    world: 'industrial',
    lives: 4,
    clockSeconds: 190,
    pace: 62,
    shmolluxesPerHut: 2,
    fold: 'halfTurn',
    picture: `
      ##########
      #>..Q.....
      #.######.#
      #.......l.
      ####.#####
      #G........
      #.#####.##
      #....T....
      ###.######
      #...#H...!
      #.#.#.###.
      #.#...####
      #.###.....
      #.#####.##
      #.....o...
      ###.####.#
      #.....Q...
      #.###.####
      #.........
      ##########`,
  },
  {
    id: 'cold-store',
    name: 'Cold Store',
    briefing: 'The ice cube freezes them. The padlock freezes you.',
    world: 'industrial',
    lives: 4,
    clockSeconds: 260,
    pace: 65,
    shmolluxesPerHut: 2,
    fold: 'mirror',
    picture: `
      ##########
      #...F.....
      #.#.#.#.##
      #.#.#.#.#H
      #.#f#.#...
      #.#.#.#.##
      #...o.....
      ###.#.####
      #...#.....
      #.###.###.
      #.#F..#.!.
      #.#.###.##
      #.........
      ###.#.#.##
      #...#.#.##
      #.#.#.#...
      #F#.f.#.##
      #.#.#.#.##
      #.......^.
      ##########`,
  },
  {
    id: 'blackout',
    name: 'Blackout',
    briefing: 'The doorways take your light, your sight or your map, and pay well for it. Listen for the hum.',
    world: 'industrial',
    lives: 4,
    clockSeconds: 260,
    pace: 68,
    shmolluxesPerHut: 3,
    gumSeconds: 9,
    fold: 'halfTurn',
    picture: `
      ##########
      #>...#....
      #.##.#.###
      #.#G.n.###
      #...##....
      ##.###.###
      #...#..###
      #.#.m.#H..
      #...#.#.##
      ##.##...d.
      ##.####.#!
      #....S#.##
      #.###.#...
      #.#.....##
      #.#.###.##
      #...#...n.
      ###.#.####
      #...#.#...
      #G#.....#.
      ##########`,
  },
  {
    id: 'topsy-turbine',
    name: 'Topsy Turbine',
    briefing: 'Up is down and left is right. A Shockwave goes through walls, whichever way you are facing.',
    world: 'industrial',
    lives: 4,
    clockSeconds: 260,
    pace: 70,
    shmolluxesPerHut: 2,
    gumSeconds: 8,
    fold: 'pinwheel',
    picture: `
      ##########
      #G..#.....
      #.#...####
      #.###.c...
      #...#.#.##
      ###.#.#H..
      #W..i...#.
      #.###.#.#.
      #>..#.#...
      #.#...###.`,
  },
  {
    id: 'four-shafts',
    name: 'Four Shafts',
    briefing: 'Four sealed workings, each with its own tenants. Only the whirlpools join them.',
    world: 'mines',
    lives: 4,
    clockSeconds: 330,
    pace: 72,
    shmolluxesPerHut: 3,
    gumSeconds: 12,
    fold: 'mirror',
    picture: `
      ##############
      #>....#.....##
      #.###.#.###.##
      #.#G......#.3#
      #.#.##.##.#.##
      #...#..H#...##
      ###.#.#.#.####
      #.....#..S..##
      #.###.###.#.##
      #...#.....#.##
      ###.##.####.##
      #1......o...##
      ##############
      ##############
      ##############
      ##############
      #1..#.......##
      ###.#.##.##.##
      #..W..#...#.##
      #.###.#.#...##
      #.#...d.#.####
      #.#.###.#...##
      #...#H....#.4#
      ###.#.###.#.##
      #.....#G....##
      #.###.#.###.##
      #!..........##
      ##############`,
  },
  {
    id: 'demolition',
    name: 'Demolition',
    briefing: 'Twelve are too many. Stand on a hut and use Armaggedon, and its three never come back.',
    world: 'mines',
    lives: 4,
    clockSeconds: 420,
    pace: 76,
    shmolluxesPerHut: 3,
    gumSeconds: 6,
    fold: 'pinwheel',
    picture: `
      ##############
      #>..A..#......
      #.####.#.###.#
      #.#......#G..#
      #.#.####.#.#.#
      #...#..#.....#
      ###.#H...###.#
      #...##.#...#.#
      #.#..A.###.#.#
      #.####..b#....
      #....###.#####
      #.##...#......
      #.###....##.##
      #.#######.#...`,
  },
  {
    id: 'fools-gold',
    name: "Fool's Gold",
    briefing: 'Clovers and dice down every winding seam. Do you feel lucky?',
    world: 'mines',
    lives: 4,
    clockSeconds: 420,
    pace: 77,
    shmolluxesPerHut: 2,
    gumSeconds: 6,
    fold: 'halfTurn',
    picture: `
      ##############
      #>..#####.....
      #.#...K...####
      #.###.###...##
      #...#.#G#.#...
      ###...#...#.##
      #?..###.###...
      #.#.....#H..##
      #.###.#...####
      #...#.###..?..
      ###.#...##.###
      #K..###..#...#
      #.#...##...#..
      #.###..e.#.##!
      #...##.###....
      ###....#U..###
      #...##...#...#
      #.#..###.###.#
      #.##..b....#..
      #..##.###.H###
      ##....#K#...##
      #..##.#...#...
      #.##....#.####
      #.#..##.#...?.
      #...###...#.##
      #.#..G..#...##
      #...###...#...
      ##############`,
  },
  {
    id: 'mother-lode',
    name: 'Mother Lode',
    briefing: 'Everything you have learned, against the fastest Shmolluxes in the mine.',
    world: 'mines',
    lives: 4,
    clockSeconds: 450,
    pace: 78,
    shmolluxesPerHut: 2,
    gumSeconds: 8,
    fold: 'mirror',
    picture: `
      ##############
      #1....#.......
      ###.#.#.####.#
      #...#Gc....#..
      #.#.###.##.###
      #...#H...#....
      ###.#.##.###.#
      #.....#..m...#
      #.###.#.####..
      #.#W....######
      #.#.###.#..L..
      #...#...#.####
      ###.#.###.#H..
      #T..i.....#...
      #.###.###.#.!.
      #...#.#F#.##.#
      ###.#.#.......
      #.....#.###.##
      #.#####...#...
      #...n...#.###.
      ###.###.#..A..
      #...#H..####.#
      #.###.#....#..
      #.#...#.##.###
      #.#.###.#..l..
      #...#G..#.####
      #2#...#.....<.
      ##############`,
  },
];
