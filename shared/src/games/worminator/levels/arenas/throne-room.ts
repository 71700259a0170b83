import { type Room, rows } from '../../level/drawing.ts';
import { quake, say, wait } from '../brushes.ts';
import { ARENA_LEGEND, boss, bossFight, helper, ring } from './boss-fight.ts';

/** The end of The Lair. The War Machine is too tall for the alcove at each end, and rams the wall above it. */
const room: Room = {
  x: 129,
  y: 6,
  back: 'panel',
  legend: {
    ...ARENA_LEGEND,
    C: boss('warMachine'),
    n: helper('runner'),
    w: helper('dog'),
    G: 'shellsLarge',
    B: 'bfg',
    j: 'plasmaLarge',
  },
  objects: [ring(12, 8)],
  rows: rows`
    #########...#######################################
    #########...#######################################
       ######...#######################################
       ######...#######################################
    #  ######...#######################################
    #  ######...#######################################
    #......'....#######################################
    #...........#######################################
    #...........####.........':........:'.........#####
    #...........####..ooooooo.:oooooooo:.ooooooo..#####
    #...........####..ooooooo.:oooooooo:.ooooooo..#####
    #...........####..ooooooo.:oooooooo:.ooooooo..#####
    #...........####..ooooooo.:oooooooo:.ooooooo..#####
    #...........####.......B.k:........:k.j.......#####
    #...........####......======......======......#####
    #...........####..........:........:..........#####
    #...........####..........:........:..........#####
    #...........####.n........:...n....:.......w..#####
    #...........####=====.....:.======.:.....=====#####
    #...........¦.............:.mmmmmm.:.............##
    #...........¦.............:.mmmmmm.:.............##
    #.A.b.q..¶..¦.............:.mmmmmm.:..C........G.##
    ###################################################`,
};

export const THRONE_ROOM = {
  rooms: [room],
  triggers: bossFight(
    [say('Scientist', 'Prototype, meet the production model. The brakes come next quarter.')],
    [quake(4), say('Scientist', 'This is not over! I have a smaller gun!'), wait(5), { type: 'finish' }],
  ),
};
