import { type Drawing, type Room, rows } from '../../level/drawing.ts';
import {
  activate,
  done,
  facingLeft,
  inside,
  plate,
  posted,
  quake,
  SCENERY,
  say,
  sign,
  thing,
  wait,
  wave,
  whileHeld,
} from '../brushes.ts';

// Valves flood rooms, and the water is the stairs. The lock teaches it, the way then winds down through the drains,
// and the cistern is climbed from the bottom, a valve at a time.

const stormDrain: Room = {
  x: 1,
  y: 2,
  back: 'wall',
  legend: { j: 'minigun', q: 'shotgun', w: wave(1, 'gnat'), x: wave(2, 'gnat'), y: wave(2, 'runner') },
  objects: [{ kind: 'encounter', x: 22, y: 1, width: 38, height: 13, tag: 'gnats' }],
  rows: rows`
    #############################################################
    #..II...v.v..:.'...#####..v..'..v...v..####...v.....v.'.:...#
    #..II........:...p.#####ppppppppppppppp####.............:...#
    #..II........:...p.#####...............####.............:...#
    #..II........:...p.#####...............####.....W.......:...#
    #..II........:...p.#####.........x.....####.=======.....:...#
    #pppppppppppp:pppp.#####................................:...#
    #..II........:......vSv.........................w.......:....
    #..II........:.....................===.............====.:....
    #............:...............T..........................:....
    #..@...j..k..:............========..............b..u..yu:g...
    ###########[]:.............................../###############
    #############[]............................./################
    ###############[]|.u..ub.............q..u../#################
    #########################~~~~~~~~~~##########################
    #########################~~~~~~~~~~##########################
    #########################~~A~~~~A~~##########################`,
};

/** The first valve: there is no way out but up. */
const lock: Room = {
  x: 61,
  y: 2,
  back: 'panel',
  legend: {
    V: thing('lever', { tag: 'lockValve' }),
    j: sign('Pull the valve to fill the lock. To leave water, swim up at the bank.'),
  },
  objects: [
    { kind: 'patch', x: 5, y: 18, width: 15, height: 7, tag: 'lockLow', tile: 'water' },
    { kind: 'patch', x: 5, y: 12, width: 10, height: 6, tag: 'lockHigh', tile: 'water' },
    { kind: 'patch', x: 16, y: 12, width: 4, height: 6, tag: 'lockHigh', tile: 'water' },
    { kind: 'patch', x: 15, y: 13, width: 1, height: 5, tag: 'lockHigh', tile: 'water' },
  ],
  rows: rows`
    #########################
    #..v...'..v.p..#...'..v.#
    #...........p..#........#
    #...........p..#........#
    #...........p..#........#
    #...........p..#........#
    #...........p..#.........
     ...........p..#.........
     ...........p..#.........
     ...........p..#.........
     ...........p..#....XXXX#
    #XXXX.......p..#....XXXX#
    #XXXX.......p..#....XXXX#
    #XXXX.......p.......XXXX#
    #XXXX.......p.......XXXX#
    #XXXX.......p.......XXXX#
    #XXXX.......p.......XXXX#
    #XXXX.......p.......XXXX#
    #XXXX.......p.......XXXX#
    #XXXX.......p.......XXXX#
    #XXXX...$...p$......XXXX#
    #XXXX.......p.......XXXX#
    #XXXX....mmmpm......XXXX#
    #XXXX....mmmmm......XXXX#
    #XXXX.j..mmVmm..u...XXXX#
    #########################`,
};

/** Rebels come in files here, which is what the laser is for. The lift runs once the landing is clear. */
const mainDrain: Room = {
  x: 85,
  y: 1,
  back: 'wall',
  legend: {
    j: { front: 'falseWall', ...thing('cellsLarge') },
    B: { front: 'falseWall', ...thing('mudBeer') },
    q: 'laser',

    w: wave(1, 'shieldRebel'),
    x: wave(2, 'rocketRebel'),
    y: wave(2, 'rifleRebel'),
    z: wave(2, 'gnat'),
    J: wave(3, 'shieldRebel'),
    K: wave(3, 'laserRebel'),
  },
  objects: [
    { kind: 'encounter', x: 46, y: 1, width: 27, height: 15, tag: 'shields', to: 'lift' },
    { kind: 'secret', x: 29, y: 6, width: 2, height: 2 },
  ],
  rows: rows`
    ##########################################################################
    #....'..v...:..###################..v..'...:.####...v..'.....v..:...'....#
    #...........:..###################.........:.####...............:........#
    #...........:..###################.........:.####ppppppppppppppp:ppppppp.#
    #...........:..###################.........:.####...z...........:......p.#
    #...........:..###########????????.........:.####...............:......p.#
    #...........:..###########????????.........:.¦..................:......p.#
    ............:..###########??B?j???.........:.¦..................:......p.#
    ............:...v..'...v..########.====....:.¦.......K...y..d...:......p.#
    ............:.............................===¦=...============..:......p.#
    ...q..c¶....:.ppppppppppppppppppppp........:.¦..................:......p.#
    #########\..:........................c.....:.¦..mmm.............:......p.#
    ##########\.:......................######..:.¦..mmm.............:......p.#
    ###########\:......................######..:.¦..mmm.............:......p.#
    ############\..t.....L...L...L...0.######b.:.¦h.mmmJ.....K.0.wx.:........#
    #################################################################........#`,
};

const liftShaft: Room = {
  x: 149,
  y: 16,
  back: 'panel',
  legend: { j: { tile: 'arrowDown', ...thing('platform', { tag: 'lift', waits: true }) } },
  rows: rows`
    #XXXj.XXX#
    #¦¦¦¦¦¦¦¦#
    #..:..:..#
    #..:..:..#
    #..:..:..#
    #..:..:..#
    #'.:..:..#
    #..:..:..#
    #..:$.:..#
    #..:..:..#
    #..:..:..#
    #..:..:..#
    #..:..:..#
    #..:$.:.'#
    #..:..:..#
    #..:..:..#
    #..:..:..#
    #..:..:..#
    ...:..:..#
    ...:5.:..#
    ...:8.:..#
    ...:..:k.#
    ##########`,
};

/** Nothing kills the slime. Cross over it, under fire. */
const slimeRun: Room = {
  x: 99,
  y: 20,
  back: 'wall',
  legend: {
    j: facingLeft('greenSlime'),
    q: { front: 'arrowDown' },
    w: 'greenSlime',
    x: 'mortarsLarge',
    y: 'mortarCannon',
  },
  rows: rows`
    ###################################################
    #..v..'.p...:..v...'..v..:..S.'....v.....:.v..'...#
    #.......p...:P...........:.............4.:........#
    #.......p...:............:...............:........#
    #.......p...:............:...............:........#
    #.......p..y:..x........U:........f......:........#
    #.......p=========...========...=======..:........#
    #.......p...:............:...............:........#
    #.......p...:............:...............:........#
    #pppppppp...:............:..............======....#
    #...........:............:...............:...mmmm.#
    #...........:.C..........:..l............:...mmmm.#
    #...........:====....e...:.=====.....$...:...mmmm.#
    #...........:......=====.:.........=====.:...mmmm.#
    #...........:............:...............:...mmmm..
    #..q.....XXX:............:...............:XXX......
    #........XXX:............:...............:XXX......
    #......h.XXX:....w.......:O......j.......:XXX..b...
    #=====#############################################
    #.....#############################################
    #.....#############################################
    #=====#############################################
    #.....#############################################`,
};

/** The nuclear worm paces below the sentries. Set it off from a distance, and it does the work. */
const camp: Room = {
  x: 99,
  y: 42,
  back: 'panel',
  legend: {
    w: facingLeft('nuclearWorm'),
    j: sign('The glowing worm goes off like a nuke. Shoot it from well back.'),
    a: posted('rocketRebel'),
    L: posted('laserRebel'),
    F: posted('rifleRebel'),
  },
  rows: rows`
    #     ######################################################
    #........v...'.....v.......'...:..v...'......:...v...'.....#
    #=====.........................:.............:.............#
    #..............................:.............:.............#
    #......iiiiiiiiiiiiiiiiiiiiiiii:iiiiiiiiiiiii:iiiiiiiiiiiii#
    #====..........................:.............:.............#
    #..............................:.............:......F...n..#
    #..¶...b.j.....................:.............:.===========.#
    ###########\............mmm....:.............:.mmm.........#
    ############\...........mmm....:...a....L....:.mmm.........#
    #############\..........mmm....:=============:.mmm.........#
    ##############\..c......mmm....:.............:.mmm.........#
    #####################XX...====.:.............:.====.XX.....#
    #####################XX........:.............:......XX.....#
    #####################XX.....0..L..|..w....|..F......XXh.N..#
    ############################################################`,
};

const sump: Room = {
  x: 94,
  y: 61,
  back: 'wall',
  legend: {
    V: { front: 'arrowDown' },
    j: 'dirtChips',
    q: wave(1, 'gnat'),
    w: wave(1, 'runner'),
    x: wave(2, 'shieldRebel'),
    y: wave(2, 'laserRebel'),
  },
  objects: [{ kind: 'encounter', x: 10, y: 1, width: 35, height: 12 }],
  rows: rows`
    ...##############################################################
    ...#######...v..'.......v...'.....v.....'....XXX...v....'....v..#
    ...#######...................................XXX................#
    ...#######pppppppppppppppppppppppppppppppppppXXX................#
    ...#######............q......................XXX.ppppppppppppppp#
    ...#######........Gy.G.......................XXX................#
    ...#######......=======.............e........XXX................#
    ...#######.......................======......XXX................#
    ...#######...................................XXX................#
    ...#####..................C..l...............XXX................#
    ...#####........V.....()########[]...........XXX................#
    ...#####............()############[].........XXX................#
    ...#####...kxwf...()################[].......XXX.....bG..b..N...#
    ...#####~~#####HHH######################~~~~~XXX~~~~~############
    ~~~~~~~~~~#####III######################~~~~~~~~~~~~~############
    ~~~~~~~~~~#####III######################~~~~~~~~~~~~~############
    ~~~~~~~~~~#####HHH######################~~~j~~~~~j~~~############
    ###############III###############################################
    ###############III###############################################
    ###############HHH###############################################`,
};

/** A side trip. The basin holds water only while somebody holds the sluice. */
const overflow: Room = {
  x: 92,
  y: 80,
  back: 'panel',
  legend: {
    Y: { front: 'arrowDown' },
    B: 'mudBeer',
    Z: plate('sluice'),
    j: sign('Overflow. The basin is full while somebody stands on the lit plate, and drains soon after.'),
  },
  objects: [{ kind: 'patch', x: 28, y: 10, width: 15, height: 8, tag: 'basin', tile: 'water' }],
  rows: rows`
    #################HHH################################
    #.v...'...v......III..:.v...'..v..S......v.:..'....#
    #................III..:....................:.......#
    #................HHHppppppppppppppppppppppppppppppp#
    #mmmmmmmmm.......III..:........P.....p...4.:.......#
    #mmmmmmmmm.......III..:..............p.....:.......#
    #mmmYmmmmm.......HHH..:..............p.....:.......#
    #..ZZZ...........III..:..............p.....:.......#
    #..ZZZ.j....l....III..:..............p.....:c.B..k.#
    ###sss####################HH.........p.....#########
    ##########################II.........p.....#########
    ##########################II.........p.....#########
    ##########################HH.........p.....#########
    ##########################II.........p.....#########
    ##########################II.........p.....#########
    ##########################HH...............#########
    ##########################II...............#########
    ##########################II..$..u.T...u...#########
    ####################################################
    ####################################################`,
};

/** Three valves fill it by stages. Two heroes can hold the island while the far valve is turned. */
const cistern: Room = {
  x: 51,
  y: 29,
  back: 'panel',
  legend: { V: thing('lever', { tag: 'firstValve' }), j: thing('lever', { tag: 'lastValve' }) },
  objects: [
    { kind: 'patch', x: 1, y: 39, width: 45, height: 3, tag: 'firstLow', tile: 'water' },
    { kind: 'patch', x: 1, y: 42, width: 21, height: 3, tag: 'firstLow', tile: 'water' },
    { kind: 'patch', x: 26, y: 42, width: 20, height: 3, tag: 'firstLow', tile: 'water' },
    { kind: 'patch', x: 1, y: 33, width: 45, height: 4, tag: 'firstHigh', tile: 'water' },
    { kind: 'patch', x: 1, y: 37, width: 29, height: 2, tag: 'firstHigh', tile: 'water' },
    { kind: 'patch', x: 36, y: 37, width: 10, height: 2, tag: 'firstHigh', tile: 'water' },
    { kind: 'patch', x: -48, y: 26, width: 48, height: 3, tag: 'secondLow', tile: 'water' },
    { kind: 'patch', x: 1, y: 26, width: 45, height: 3, tag: 'secondLow', tile: 'water' },
    { kind: 'patch', x: 0, y: 27, width: 1, height: 5, tag: 'secondLow', tile: 'water' },
    { kind: 'patch', x: -48, y: 29, width: 19, height: 3, tag: 'secondLow', tile: 'water' },
    { kind: 'patch', x: -25, y: 29, width: 12, height: 3, tag: 'secondLow', tile: 'water' },
    { kind: 'patch', x: -9, y: 29, width: 9, height: 3, tag: 'secondLow', tile: 'water' },
    { kind: 'patch', x: 1, y: 29, width: 14, height: 4, tag: 'secondLow', tile: 'water' },
    { kind: 'patch', x: 22, y: 29, width: 24, height: 2, tag: 'secondLow', tile: 'water' },
    { kind: 'patch', x: 15, y: 31, width: 22, height: 2, tag: 'secondLow', tile: 'water' },
    { kind: 'patch', x: -48, y: 19, width: 25, height: 3, tag: 'secondHigh', tile: 'water' },
    { kind: 'patch', x: -17, y: 19, width: 17, height: 7, tag: 'secondHigh', tile: 'water' },
    { kind: 'patch', x: 1, y: 19, width: 16, height: 3, tag: 'secondHigh', tile: 'water' },
    { kind: 'patch', x: 31, y: 19, width: 15, height: 5, tag: 'secondHigh', tile: 'water' },
    { kind: 'patch', x: 17, y: 20, width: 14, height: 6, tag: 'secondHigh', tile: 'water' },
    { kind: 'patch', x: -40, y: 22, width: 17, height: 4, tag: 'secondHigh', tile: 'water' },
    { kind: 'patch', x: 1, y: 22, width: 7, height: 4, tag: 'secondHigh', tile: 'water' },
    { kind: 'patch', x: 13, y: 22, width: 4, height: 4, tag: 'secondHigh', tile: 'water' },
    { kind: 'patch', x: -48, y: 24, width: 8, height: 2, tag: 'secondHigh', tile: 'water' },
    { kind: 'patch', x: -23, y: 24, width: 6, height: 2, tag: 'secondHigh', tile: 'water' },
    { kind: 'patch', x: 8, y: 24, width: 5, height: 2, tag: 'secondHigh', tile: 'water' },
    { kind: 'patch', x: 36, y: 24, width: 10, height: 2, tag: 'secondHigh', tile: 'water' },
    { kind: 'patch', x: 7, y: 13, width: 39, height: 3, tag: 'lastLow', tile: 'water' },
    { kind: 'patch', x: 1, y: 15, width: 6, height: 4, tag: 'lastLow', tile: 'water' },
    { kind: 'patch', x: 7, y: 16, width: 32, height: 1, tag: 'lastLow', tile: 'water' },
    { kind: 'patch', x: -48, y: 17, width: 25, height: 2, tag: 'lastLow', tile: 'water' },
    { kind: 'patch', x: -17, y: 17, width: 17, height: 2, tag: 'lastLow', tile: 'water' },
    { kind: 'patch', x: 7, y: 17, width: 10, height: 2, tag: 'lastLow', tile: 'water' },
    { kind: 'patch', x: 31, y: 17, width: 8, height: 2, tag: 'lastLow', tile: 'water' },
    { kind: 'patch', x: 39, y: 18, width: 7, height: 1, tag: 'lastLow', tile: 'water' },
    { kind: 'patch', x: 1, y: 8, width: 45, height: 5, tag: 'lastHigh', tile: 'water' },
  ],
  rows: rows`
    ###############################################
    #..p..'.......v..'..v..p..v..'........v.'..p..#
    ...p...................p...................p..#
    ...p...................p...................p..#
    ...p...P...............p.........4.........p..#
    ...p...................p...................p..#
    ...p.........P.........p.................4.p..#
    #..p...................p...................p..#
    #iipiiiiiiiiiiiiiiiiiiipiiiiiiiiiiiiiiiiiiipii#
    #..p...................p...................p..#
    #..p...................p...................p..#
    #..p...................p...................p..#
    #.Up...............mmmmpmmmm...............p..#
    #XXXXXX............mmmmpmmmm...............p..#
    #XXXXXX............mmmmpmmmm...............p..#
    #..p...............mmmmmmmmm.............F.ph.#
    #..p...............Lmmmjmmml.c.........XXXXXXX#
    #..p.............XXXXXXXXXXXXXX........XXXXXXX#
    #..p.............XXXXXXXXXXXXXX............p..#
    #..p.............XXXXXXXXXXXXXX............p..#
    #..p..............:v.'..v.'.v:.............p..#
    #..p.....G........:..........:.............p..#
    #..p....XXXXX.....:..........:.............p..#
    #..p....XXXXX.....:..........:...A.........p..#
    #iipiiiiiiiiiiiiii:iiiiiiiiii:iXXXXXiiiiiiipii#
    #..p..............:..........:.XXXXX.......p..#
    #..p..............:..........:.............p..#
    ...p..............:..........:.........mmmmpm.#
    ...p.............l:..........:.........mmmmpm.#
    ...p...........XXXXXXX.......:.........mmmmpm.#
    ...p...........XXXXXXX.......:.........mammpd.#
    ...p..............:..........:.......XXXXXXXXX#
    #..p..............:..........:.......XXXXXXXXX#
    #..p..............:..........:........v.'..v..#
    #..p.....$..$..$..:..........:.............p..#
    #..p..............:..........:.............p..#
    #iipiiiiiiiiiiiiii:iiiiiiiiii:iGiiiiiiiiiiipii#
    #..p..............:..........:XXXXXX.......p..#
    #..p..............:..........:XXXXXX.......p..#
    #..p..............:..........:.............p..#
    #..p..............:.......mmm:mmmmm........p..#
    #..p..............:....h..mmm:mmmmm........p..#
    #..p..............:...XXXXmmm:mmmmm........p..#
    #..p..............:...XXXXmmm:mmmmm........p..#
    #..p.V...T...l....:G..XXXXmmmmmmmmm..b.¶...p..#
    #########################################~~~~~#
    #########################################~~
    #########################################~~
    #########################################~~`,
};

/** Its valve drowns the room itself, and only bullets and shells fire under water. */
const pumpRoom: Room = {
  x: 2,
  y: 45,
  back: 'wall',
  legend: {
    j: 'dog',
    V: thing('lever', { tag: 'secondValve' }),
    q: 'mudPie',
    w: wave(1, 'gnat'),
    x: wave(1, 'shieldRebel'),
    y: wave(2, 'laserRebel'),
    z: wave(2, 'gnat'),
  },
  objects: [
    { kind: 'encounter', x: 1, y: 1, width: 40, height: 15 },
    { kind: 'secret', x: 5, y: 22, width: 3, height: 3 },
  ],
  rows: rows`
    ##################################################
    #.............'...:...'...XXXXXX..:.......'......#
    #.................:.......XXXXXX..:..............#
    #.................:.......XXXXXX..:..............#
    #.................:.......XXXXXX..:...$..$..$....#
    #..R.y$...........:...z...XXXXXXpp:pppppppppppppp#
    #XXXXXXXX.........:.......XXXXXX..:..............#
    #XXXXXXXX.........:.......XXXXXX..:..............#
    #.................:.........'.....:..............#
    #pppppppppppwppppp:ppppppp........:..............#
    #.................:...............:..............#
    #mmmmmm....mmmmmm.:...............:...............
    #mmmmmm....mmmmmm.:..0............:..l............
    #mmmmmm....mmmmmm.:.XXXX..........:.XXXX..........
    #mmmmmm....mmmmmm.:.XXXX..........:.XXXX..........
    #mmVmme...fmmmmCmx:.XXXX...j....f.:.XXXX.h..b.....
    ############~~~###################################
    ############~~~###################################
    ############~~~###################################
    ############~~~###################################
    ####~~~~~~~~~~~~~XX~~~~~~~~~~#####################
    ####~~~~~~~~~~~~~XX~~~~~~~~~~#####################
    ####~~~~~~~~~~~~~XX~~~~~~~~~~#####################
    ####~~~~~~~~~~~~~~~~~~~~~~~~~#####################
    ####~~q~~~~~~~~~~~~~~~~$~~n~~#####################
    ##################################################`,
};

/** The red door takes the key from the factory. */
const outfall: Room = {
  x: 1,
  y: 20,
  back: 'wall',
  legend: {
    V: sign(
      'The long drain, to foreign parts. It takes the red keycard from the factory, if you did not spend it there.',
    ),
    B: 'dirtBall',
    j: thing('blastDoor', { tag: 'grate' }),
    x: thing('exit', { level: 'wormgypt' }),
    w: thing('redDoor', { keyIsCarried: true }),
    q: wave(1, 'laserRebel'),
    y: wave(1, 'rifleRebel'),
    K: wave(1, 'rocketRebel'),
    z: wave(2, 'rifleRebel'),
    J: wave(2, 'dog'),
    Q: wave(2, 'rocketRebel'),
    Y: wave(3, 'shieldRebel'),
    Z: wave(3, 'stalker'),
    G: wave(3, 'gnat'),
    l: wave(3, 'laserRebel'),
  },
  objects: [{ kind: 'encounter', x: 8, y: 1, width: 42, height: 15, tag: 'landing', to: 'grate' }],
  rows: rows`
    ###################################################
    #....'...X...v...'...v.:...v...'....v...:...'...v.#
    #........X.............:................:.........#
    #........X.............:.ppppppppppppppp:ppppppppp#
    #........w.............:................:.........#
    #........w.............:......G....l....:....M....#
    #.x...B..w..V..........:.h.......=====..:.======..#
    #XXXXXXXXXX=====.......:=====...........:.........#
    #...'..X...............:................:.........#
    #......X......Q..q.....:................:.........#
    #......X.......======..:................:.........#
    #......X...............:................:.........¦
    #......X...............:................:.........¦
    #......j...====........:................:.........¦
    #......j...mmmmm.......:.....XXX........:.........¦
    #.E....j.J.mmmmmY.Q..q.:..bK.XXX.y...z..:..bZ.k¶..¦
    ###################################################`,
};

export const highWater: Drawing = {
  name: 'High Water',
  briefing:
    'The rebels have fled into the sewers, where the ooze ate the alligators. Every ladder has rusted away, but the valves still turn. If you cannot climb, swim.',
  ending: 'You come up under a manhole cover, to the relief of nobody in the street.',
  theme: 'sewer',
  music: 'sludge',
  legend: {
    ...SCENERY,
    b: 'bulletsLarge',
    0: 'barrel',
    k: 'health5',
    l: 'laserRebel',
    f: 'rifleRebel',
    L: facingLeft('laserRebel'),
    F: facingLeft('rifleRebel'),
    a: facingLeft('rocketRebel'),
    c: 'cellsSmall',
    C: 'rocketRebel',
    e: 'shellsSmall',
    u: facingLeft('gumdrop'),
    G: 'gumdrop',
    P: { tile: 'arrowRight', ...thing('probe') },
    d: 'doughnutBox',
    S: 'drips',
    U: 'mudIceCream',
    n: 'miniSoda',
    A: 'sodaPack',
    N: thing('tunnel', { tag: 'sump', to: 'sump' }),
  },
  rooms: [stormDrain, lock, mainDrain, liftShaft, slimeRun, camp, sump, overflow, cistern, pumpRoom, outfall],
  triggers: [
    { when: [done('lockValve')], actions: [quake(1), activate('lockLow'), wait(0.6), activate('lockHigh')] },
    {
      when: [done('firstValve')],
      actions: [
        quake(1.5),
        activate('firstLow'),
        wait(0.6),
        activate('firstHigh'),
        say('DirtNet', 'One valve of three. The next is in the pump room, up on the left.'),
      ],
    },
    {
      when: [done('secondValve')],
      actions: [
        quake(1.5),
        activate('secondLow'),
        wait(0.6),
        activate('secondHigh'),
        say('DirtNet', 'Only bullets and shells fire under water. The last valve is on the island.'),
      ],
    },
    { when: [done('lastValve')], actions: [quake(1.5), activate('lastLow'), wait(0.6), activate('lastHigh')] },
    {
      when: [inside('landing')],
      actions: [say('Rebel', 'It can swim? Who said it could not swim?')],
    },
    ...whileHeld('sluice', 'basin', wait(4.5, 'Basin drains in')),
    { when: [inside('gnats')], actions: [say('DirtNet', 'Gnats. Do not pick one out: aim up, and spray.')] },
    {
      when: [inside('shields')],
      actions: [
        say('DirtNet', 'A shield stops everything from the front. Jump over it, or let it bash and then fire.'),
      ],
    },
  ],
};
