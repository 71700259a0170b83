import { type Drawing, type Room, rows } from '../level/drawing.ts';
import {
  activate,
  done,
  facingLeft,
  inside,
  plate,
  posted,
  SCENERY,
  say,
  sign,
  thing,
  wait,
  wave,
  whileHeld,
} from './brushes.ts';

// The tutorial: a lesson to a room, each on a sign just before it is needed, and an exam at the end.

/** Running and jumping, with nothing that hurts. */
const vat: Room = {
  x: 1,
  y: 3,
  back: 'wall',
  legend: {
    S: sign('Run with {run}. Treats are points, so take them all.'),
    G: sign('Jump with {jump}. Hold it for a high jump, tap it for a low one.'),
    n: sign('You can jump up through a ledge. The letters W, O, R and M are worth most in that order.'),
  },
  rows: rows`
    #################################################
    #....'.................'.........'..........'...#
    #pppppp.........................................#
    #.....p.ooooo...ooooo................W..........#
    #.....p.ooooo...ooooo...............======......#
    #.....p.ooooo...ooooo...........................#
    #.....p.ooooo...ooooo......$....................#
    #.....p...................................======#
    #........................XXXXX..................#
    #........................XXXXX..................#
    #........................XXXXX===......=====....D
    #....................XXXXXXXXX..................D
    #.T....@..S....$.G...XXXXXXXXX...$.n............D
    #################################################`,
};

const wetRoom: Room = {
  x: 50,
  y: 3,
  back: 'panel',
  legend: {
    c: 'dirtChips',
    C: 'mudIceCream',
    S: sign('Acid costs a bar of health. A kit gives it back, and waits until you need it.'),
    G: sign('You swim in any direction, and never run out of air. Swim up at a bank to leap out.'),
    a: 'sodaPack',
  },
  rows: rows`
    ##########################################
    ..........'...........'.p.XXXX........'..#
    ........................p.XXXX...........#
    ....ooooo....ooooo......p.XXXX..ooooo....#
    ....ooooo....ooooo......p.XXXX..ooooo....#
    ....ooooo....ooooo......p.XXXX..ooooo....#
    ....ooooo....ooooo......p.XXXX..ooooo....#
    ........................p.XXXX...........#
    .........C..............p.XXXX...........#
    .......======...........p.XXXX...........#
    ...===..................p.XXXX...........D
    ........................p.XXXX...........D
    ..S...........h..G........XXXX........c..D
    #######!!!!!########~~~~~~XXXX~~~~~~######
    ####################~~~~~~XXXX~~~~~~######
    ####################~~~~~~~~~~~~~~~~######
    ####################~~~~~~~~~~~~~~~~######
    ####################~~~a~~~~~~~~a~~~######
    ##########################################`,
};

/** The first gun, and targets that take aiming. Nothing waits for them, as the 2003 rules have no aiming. */
const gallery: Room = {
  x: 92,
  y: 3,
  back: 'panel',
  legend: {
    n: 'minigun',
    G: thing('generator', { tag: 'targets' }),
    P: thing('doughnutBox', { tag: 'prize', waits: true }),
    S: sign('Walk over a gun to take it. Hold {fire} to keep shooting.'),
    A: sign('Hold {up} to aim straight up, and fire. With a side as well, you aim at a slant.'),
    B: sign('To aim in all eight directions without moving, {aimStill}.'),
    C: sign('A flag is a checkpoint. If everyone is down, you come back to it with what you held.'),
  },
  rows: rows`
    ####################################################
    .......'.......:........'......:.....:...'.........#
    ...............:...............:.....:.............#
    ...ooooo.......:...ooooo.......:.....:....ooooo....#
    ...ooooo.......:...ooooo.......:.....:....ooooo....#
    ...ooooo.......:...ooooo.......:.....:....ooooo....#
    ...ooooo.......:...ooooo.......:.....:....ooooo....#
    ...............G...............G.....:.............#
    .....................................G.............#
    ...................................................#
    ...................................................D
    ...................................................D
    ..S..n.........A....b.....b....B....P...b..C....¶..D
    ####################################################`,
};

/** Things that do not shoot back. Then one that does. */
const range: Room = {
  x: 144,
  y: 3,
  back: 'wall',
  legend: {
    G: facingLeft('gumdrop'),
    a: { front: 'arrowDown' },
    S: sign('Hold {down} to duck. You can fire ducked, and it hits what is low.'),
    N: sign('Cracked walls break. Barrels burst, and hurt whoever is near.'),
    c: sign('Duck, and shots at head height pass over you. Answer without getting up.'),
    f: sign('Hold {down} and press {jump} to drop through a ledge.'),
    l: posted('rifleRebel'),
  },
  rows: rows`
    ######################################################################
    ............'.........'....XX.............'...........'..........'...#
    ...........................XX........................................#
    ......ooooo...ooooo........XX.....ooooo.........ooooo...ooooo........#
    ......ooooo...ooooo........XX.....ooooo.........ooooo...ooooo........#
    ......ooooo...ooooo........XX.....ooooo.........ooooo...ooooo........#
    ......ooooo...ooooo........XX.....ooooo.........ooooo...ooooo........#
    ...........................XX........................................#
    ...........................%%......u.................................#
    ...........................%%...========.............................#
    ...........mmmmmmm.........%%.....................................a..#
    ...........mmmmmmm.........%%........................................#
    ..S......X.mGmmmGm.X..bN...%%.X..G.0..G..X..h.c...........l....f.....#
    #################################################################====#
    #################################################################....#
    #################################################################....#
    #################################################################====#
    #################################################################....#
    #################################################################....#
    #################################################################====#
    #################################################################....#`,
};

/** A key to fetch, and a wall that is not one. */
const kennels: Room = {
  x: 155,
  y: 23,
  back: 'panel',
  legend: {
    B: { front: 'falseWall', ...thing('mudBeer') },
    G: 'greenDoor',
    n: 'greenKey',
    N: 'runner',
    S: 'shotgun',
    a: sign('A coloured door takes the keycard of its colour. Press {map} to see where things are.'),
    c: sign('The shotgun reaches any distance. Press {weapon} to change guns.'),
  },
  objects: [{ kind: 'secret', x: 60, y: 11, width: 2, height: 2 }],
  rows: rows`
    ######################################################    ######
    #......'..........:....'................:..'..............######
    #.................:.....................:.............====######
    #.................:.....................:.................######
    #..........n......:.....................:.................######
    #.........=======.:.....................:............=====######
    #.................:...L.............O...:.................######
    #.................:========......=======:.................######
    #.................:.....................:.............====######
    #.................:.....................:.................######
    G...............mm:mmm......XXX.mmmmmm..:.................??????
    G...............mm:mmm......XXX.mmmmmm..:XX.........====..??????
    G..a.¶.k.......Nmm:mmm.L....XXX.mmmdmm..:XX..e.S.c........???B??
    ################################################################`,
};

/** Levers, platforms and pads, over a floor that forgives. */
const liftWell: Room = {
  x: 107,
  y: 23,
  back: 'wall',
  legend: {
    P: { tile: 'arrowLeft', ...thing('platform', { tag: 'ferry', waits: true }) },
    G: 'gumdrop',
    V: thing('lever', { to: 'ferry' }),
    S: sign('Levers and switches work by touch. This one starts a platform.'),
    n: sign('A pad throws you up. Steer in the air.'),
    N: sign('Push {up} at a tunnel to go through.'),
    B: { back: 'window', tile: 'arrowRight', ...thing('probe') },
  },
  rows: rows`
    #################################################
    #........'..........'................'..........#
    #...............................................#
    #......................ooooo...ooooo...ooooo....#
    #......................ooooo...ooooo...ooooo....#
    #..U...N...R...........ooooo...ooooo...ooooo....#
    #XXXXXXXXXXXXXX........Boooo...ooooo.4.ooooo....#
    #XXXXXXXXXXXXXX.................................#
    #XXXXXXXXXXXXXX.................................#
    #XXXXXXXXXXXXXX.................................#
    #XXXXXXXXXXXXXX.................................
    #XXXXXXXXXXXXXX.................................
    #XXXXXXXXXXXXXX.+...n...................V...S...
    #XXXXXXXXXXXXXXXXXXXXXX.65.........5P..XXXXXXXXX#
    #XXXXXXXXXXXXXXXXXXXXXX..:........:....XXXXXXXXX#
    #XXXXXXXXXXXXXXXXXXXXXX..:........:....XXXXXXXXX#
    #XXXXXXXXXXXXXXXXXXXXXX..:........:.===XXXXXXXXX#
    #XXXXXXXXXXXXXXXXXXXXXX..:........:....XXXXXXXXX#
    #XXXXXXXXXXXXXXXXXXXXXX..:........:....XXXXXXXXX#
    #XXXXXXXXXXXXXXXXXXXXXX..:.G....$.:....XXXXXXXXX#
    #################################################`,
};

/** What a team can do. */
const commonRoom: Room = {
  x: 53,
  y: 23,
  back: 'panel',
  legend: {
    Y: { front: 'arrowDown' },
    Z: plate('plate'),
    B: thing('blastDoor', { tag: 'larder' }),
    n: 'miniSoda',
    P: 'mudPie',
    f: 'rifleRebel',
    C: sign('Mark a spot with {mark}, and a bot on your team goes and stands there. Bots are good at plates.'),
    S: sign('With friends: touch a fallen one to revive them, and hold {regroup} to join them. Your keys are shared.'),
    G: sign('The larder opens while somebody stands on a lit plate. Alone, you will have to run.'),
  },
  rows: rows`
    ###################################################
    #..........'.................'.............'......#
    #.................................................#
    #....ooooo...ooooo...ooooo........................#
    #....ooooo...ooooo...ooooo........................#
    #....ooooo...ooooo...ooooo........................#
    #....ooooo...ooooo...ooooo...............S....U...#
    #....ooooo...ooooo...ooooo...........XXXXXXXXXXXXX#
    #....ooooo...ooooo...ooooo........................#
    #.................................................#
    #..............................======.............#
    #.................................................#
    #................f.....h..........................#
    #............==============..........======.......#
    #..........................................XXXXXXX#
    #..........................................XXXXXXX#
    #..............................======......XXXXXXX#
    #......mmmmmm.................Y............B....Y.#
    #......mmmmmm..XX............ZZZ...........B...ZZZ#
    #....¶.mmmmdm..XX..L....b....ZZZ.G...C.....BP.nZZZ#
    #====########################sss###############sss#
    #....##############################################
    #....##############################################
    #====##############################################`,
};

const rocketRange: Room = {
  x: 53,
  y: 46,
  back: 'wall',
  legend: {
    P: { tile: 'arrowRight', ...thing('probe') },
    G: facingLeft('dog'),
    n: facingLeft('runner'),
    S: facingLeft('smallTurret'),
    c: 'rocketLauncher',
    N: sign('Rockets hurt you too, so keep your distance. Jump over what a turret fires along the floor.'),
    a: sign('Press {bulletTime} for bullet time. It slows everything down, until its gauge runs out.'),
  },
  rows: rows`
    #    ################################################################################
    #............'.........:.........'..........:........'.............:.....'..........#
    #......................:....................:......................:................#
    #=====.pppppppppppppppp:pppppppppppppppppppp:ppppp.....P...........:.........4......#
    #......................:....................:......................:................#
    #......................:....................:......................:................#
    #====..................:....................:.................M....:................#
    #......................:....................:..............=======.:................#
    #......................:....................:......................:................#
    #======................:.mmmmmmm............:......======..........:...mmmmmmm......#
    #......................:.mmmmmmm............:......................:...mmmmmmm......D
    #......................:.mmmmmmm.XX.........:......................:...mmmmmmm......D
    #.......c..q.N.....XX..:.mmmmSmm.XX..l.0.l..:.a..k.................:.n.mmmmGmm..q...D
    #####################################################<<<<<<<<<<<<<###################
    #####################################################################################
    #####################################################################################
    #####################################################################################`,
};

/** The exam: all of it at once. */
const examHall: Room = {
  x: 137,
  y: 43,
  back: 'panel',
  legend: {
    f: 'health10',
    B: thing('blastDoor', { tag: 'pass' }),
    a: wave(1, 'laserRebel'),
    n: wave(1, 'runner'),
    S: wave(1, 'laserRebel'),
    N: wave(1, 'runner'),
    c: wave(2, 'decimater'),
    A: wave(2, 'laserRebel'),
    j: sign('Gates lock a room until it is clear. A red outline shows where an enemy is about to arrive.'),
  },
  objects: [{ kind: 'encounter', x: 16, y: 1, width: 45, height: 15, tag: 'exam', to: 'pass' }],
  rows: rows`
    #############################################################################
    #..............¦.................'................'..........X.......'......#
    #..............¦.............................................X..............#
    #......oooooo..¦...oooooo................oooooo......oooooo..X..............#
    #......oooooo..¦...oooooo................oooooo......oooooo..X..............#
    #......oooooo..¦...oooooo................oooooo......oooooo..X..............#
    #......oooooo..¦...oooooo........u.......oooooo......oooooo..X..............#
    #..............¦.............=========.......................X..............#
    #..............¦.............:.......:.......................X..............#
    #..............¦......S.q....:.......:....b..................X..............#
    #..............¦.....========:.......:========...............X..............#
    #..............¦.............:.......:.......................X..............#
    #..............¦.............:.......:..........A............X..............#
     ..............¦.XXX.........:.......:.........XXX...........B..............#
     ..............¦.XXX.........:.......:.........XXX...........B..............#
     ¶.f..b..e..j..¦.XXX.N.......:.......:.a...n...XXX.....c.....B...T......E...#
    #############################################################################`,
};

export const commissioning: Drawing = {
  name: 'Commissioning',
  briefing:
    'Every WormBorg is tested before it leaves the works. Walk up to a sign to read it. Nothing here is very dangerous, apart from you.',
  ending: 'Passed. You are switched off and put in a crate, in case DirtNet should ever get desperate.',
  theme: 'lab',
  backdrop: 'meadow',
  music: 'skies',
  legend: {
    ...SCENERY,
    b: 'bulletsLarge',
    l: facingLeft('laserRebel'),
    0: 'barrel',
    d: 'dog',
    k: 'health5',
    L: 'laserRebel',
    q: 'rocketsLarge',
    e: 'shellsSmall',
    u: 'doughnutBox',
    U: thing('tunnel', { tag: 'duct', to: 'duct' }),
  },
  rooms: [vat, wetRoom, gallery, range, kennels, liftWell, commonRoom, rocketRange, examHall],
  triggers: [
    { when: [done('targets')], actions: [activate('prize'), say('DirtNet', 'Three out of three. Have a doughnut.')] },
    ...whileHeld('plate', 'larder', wait(1.5, 'Larder shuts in')),
    {
      when: [inside('exam')],
      actions: [say('DirtNet', 'Final exam. Show your working.')],
    },
    { when: [done('exam')], actions: [say('DirtNet', 'Adequate. The exit is open.')] },
  ],
};
