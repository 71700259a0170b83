import { type Drawing, type Room, rows } from '../../level/drawing.ts';
import {
  activate,
  facingLeft,
  inside,
  plate,
  quake,
  SCENERY,
  say,
  sign,
  thing,
  wait,
  wave,
  whileHeld,
} from '../brushes.ts';

// Belts: first they carry you, then they feed the presses, then they all run the wrong way. The way goes east through
// the works, west over the roof and east again through the cellars. The red key is spent here or kept for the sewers.

const cradle: Room = {
  x: 14,
  y: 28,
  back: 'panel',
  legend: { f: 'minigun' },
  rows: rows`
    ################################
    #.......'...........'.......'..#
    #ppppppppppppp.................#
    #............p.oooo...oooo.....#
    #............p.oooo...oooo.....#
    #............p.oooo...oooo.....#
    #..c......$....................#
    #.=====..====..................#
    #....................$.........#
    #mmm.........mmm...............#
    #mmm........====...............D
    #mmm.........mmm....XXX........D
    #mmm@..T.....mmm.f..XXX.u..b...D
    ################################`,
};

/** The floor carries you on. The belt overhead, with the prizes, runs the other way. */
const beltHall: Room = {
  x: 45,
  y: 23,
  back: 'wall',
  legend: {
    f: 'shotgun',
    j: sign('Belts add to your run, and to your jump. Against one, jump: the air does not move.'),
    w: wave(1, 'runner'),
    x: wave(1, 'laserRebel'),
    y: wave(2, 'runner'),
    z: wave(2, 'laserRebel'),
  },
  objects: [{ kind: 'encounter', x: 24, y: 1, width: 41, height: 17 }],
  rows: rows`
    ##################################################################
    #...........'...................'...................'............#
    #iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii#
    #....oooooo....oooooo....oooooo....oooooo....oooooo....oooooo....#
    #....oooooo....ooooooP...oooooo....oooooo..4.oooooo....oooooo....#
    #....oooooo....oooooo....oooooo....oooooo....oooooo....oooooo....#
    #....oooooo....oooooo....oooooo....oooooo....oooooo....oooooo....#
    #..W.............................................................#
    #.=====........G.....c...........L...$z..$...$...................#
    #........>>>>>>>>>>>>>>>>>>....>>>>>>>>>>>>>>>>>>>>>.......e.....#
    #........XX..v...'....v...:....:...v...'......v...XX...=======...#
    #........:................:....:...................:.............#
    #........:................:....:..................x:.............#
    #........:................:....:.................=====...........#
    #........:...mmmmmm.......:....:..mmmmmm...........:.............#
     ........:...mmmmmm.......:....:..mmmmmm.....f.....:.............D
     ........:...mmmmmm.......:....:..mmmmmm....XXXX...:.............D
     .j......:...ummmmu.......by...:l.mmmm0m.l..XXXX...:.n...nw...h..D
    ######>>>>>>>>>>>>>>>>....>>>>>>>>>>>>>>>>>>####>>>>>>>>>>>>######
    ######################.a..########################################`,
};

/** A press on firm ground, then on a belt that feeds it. The gantry is a second way, and a place to give cover from. */
const pressShop: Room = {
  x: 111,
  y: 24,
  back: 'panel',
  rows: rows`
    ############################################################
    .........'...................'...................'..........
    ................oooo....oooo....oooo....oooo................
    ................oooo....oooo....oooo....oooo................
    .............n...........l.........0..l.......N..k..........
    HHH===XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.......
    III...XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.......
    III............'............'.................'.............
    HHH..pppppppppppppppppppppppppppppppppppppppppppppppp=====..
    III...............p.................p.......................
    III...............p.................p.......................
    HHH..........mmm..p.....mmm.........p......mmm.........=====
    III..........mmm..p.....mmm.........p......mmm..............
    III..........mmm..p.....mmm.........p......mmm..............
    =====........mmm..p.....mmm.........p......mmm.......====...
    .............mmm..p.....mmm.........p......mmm..............
    ..b......C..|mum|.p..C..mmmh....C...p..C...mmm|..l....d..e..
    ########ssss####<<<<<<<<<<<##>>>>>>>>>>>>>>>>###############`,
};

const roofWest: Room = {
  x: 0,
  y: 0,
  legend: { f: 'dog', A: 'smallTurret', j: wave(1, 'stalker'), w: wave(2, 'stalker'), x: wave(2, 'laserRebel') },
  objects: [{ kind: 'encounter', x: 46, y: 0, width: 42, height: 20, tag: 'stalkers' }],
  rows: rows`
    ..........................................................................................
    ..........................................................................................
    ..........................................................................................
    ..........................................................................................
    ..........................................................................................
    ..........................................................................................
    ........................................................ii:iiiiiiiiiiiiiiiiiiiiiiiii:iii..
    ..............S........S..................................:.....v.............v.....:.....
    ..............pp.......pp.................................:.........................:.....
    ..............pp.......pp........S.N....A.................:.........................:.....
    ..............pp.......pp.............................P...:.................4.......:.....
    ............iippiiiiiiippiii..............................:.........................:.....
    ..............pp.......pp.................................:.........................:.....
    ..............pp.......pp.....................====........:.........................:.....
    ..............pp.......pp.................................:.........................:.....
    ..............pp.......pp.................................:.......x..L..b...........:.....
    ..............pp.......pp.......................====......:....../########\.........:.....
    ..............pp.......pp.....()..........................:...../##########\........:.....
    ..............pp.......pp...()################............:..../############\.......:.....
    ............rrrrkrrrtrrrrr()##################......Tw..j.L.../##############\..0.T.:xf...
    ##..........##############################################################################
    ##..........##############################################################################`,
};

/** The belts between the chimneys run against you, and a fall costs only the way back up. */
const roofEast: Room = {
  x: 90,
  y: 0,
  objects: [{ kind: 'zone', x: 66, y: 8, width: 3, height: 12, tag: 'skyline' }],
  rows: rows`
    .................................................................................
    .................................................................................
    .................................................................................
    .................................................................................
    ..........S......................................................................
    ..........pp............................................OS.......................
    ..........pp............................................XXX......................
    ..........pp............................................XXX......................
    ..........pp............................................XXX===.............S.....
    ..........pp......P.....................4...............XXX................pp....
    ..........pp............................................XXX................pp....
    ..........pp............................................XXX====............pp....
    ......:iiippiii:i............$..$.......................:.:................pp....
    ......:...pp...:........................................:.:................pp....
    ......:...pp...:........................................:.:.====...........pp....
    ......:...pp...:...........>>>>>>>>.....................:.:................pp....
    ......:.L.pp...:.>>>>>>>......:.......<<<<<<<...rr0rrrrL:.:................pp....
    ......########......:.........:..........:......############[].............pp....
    ......########......:.........:..........:......##############[]...........pp....
    ..h...########===...:.........:..........:...===################[]..¶.t.rrrrbrrrr
    ##############......:.........:..........:......#################################
    ##############......:.G...a...:.G....U...:......#################################
    #################################################################################`,
};

const pumpHouse: Room = {
  x: 32,
  y: 10,
  back: 'wall',
  legend: { K: 'redKey' },
  rows: rows`
    XXXXXXXXXXXXXX
    X.....'......X
    X............X
    Xmm..oooo....X
    Dmm..oooo....D
    Dmm..........D
    DmmK..d..e...D
    XXXXXXXXXXXXXX`,
};

const sorterRoof: Room = {
  x: 171,
  y: 0,
  rows: rows`
    ......................................
    ......................................
    ......................................
    ......................................
    ......................................
    ......................................
    ......................................
    rrrrrrrrrTrrrrrrrrrrrrrrrtrrrrrrrrrrr.`,
};

/** Each belt runs against the way up. */
const sorter: Room = {
  x: 171,
  y: 8,
  back: 'wall',
  legend: {
    f: { front: 'falseWall', ...thing('mudPie') },
    A: 'mudIceCream',
    K: 'rocketLauncher',
    j: wave(1, 'runner'),
    w: wave(1, 'laserRebel'),
    x: wave(2, 'laserRebel'),
    y: wave(2, 'runner'),
  },
  objects: [
    { kind: 'encounter', x: 1, y: 1, width: 35, height: 11 },
    { kind: 'secret', x: 32, y: 3, width: 2, height: 2 },
  ],
  rows: rows`
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX##
    X...................................X##
    X.p...........................??????X##
    X.p.......ooooo..ooooo........??????X##
    X.p.......ooooo..ooooo........???f??X##
    X.p.......ooooo..ooooo...A....XXXXXXX##
    X.p.......ooooo..ooooo.=======......X##
    X.p.......ooooo..ooooo..............X##
    X.ppppppp.ooooo..ooooo......w....b..X##
    D.........................==========X##
    D...................................X##
    D.......xj.L.......U....y...........X##
    XXXXXXX>>>>>>>>>>>>>>>>>>>>>>>......X##
    X......:......'.........'....:.=====X##
    X......:...oooo....oooo......:......X##
    X......:...oooo....oooo......:......X##
    X......:...oooo....oooo......:.=====X##
    X......:.....................:......X##
    X......:....b....u....u...l..:......X##
    X......<<<<<<<<<<<<<<<<<<<<<<<......X##
    X=====.:...'.........'.......:......X##
    X......:......oooo....oooo...:......X##
    X......:......oooo....oooo...:......X##
    X=====.:......oooo....oooo...:......X##
    X......:.....................:......X##
    X......:.h...U.......L.......:......X##
    X......>>>>>>>>>>>>>>>>>>>>>>>......X##
    X......:..'...............'..:.=====X##
    X......:.....................:......X##
    .......:.....mmmmmmmm........:......X##
    .......:.....mmmmmmmm........:..XXXXX##
    .......:.....mmmmmmmm........:..XXXXX##
    .¶..K..q.....mmmmdmmm.0..l...:..XXXXX##
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX##
    #######################################`,
};

const chute: Room = {
  x: 1,
  y: 20,
  back: 'panel',
  legend: { B: { front: 'falseWall', ...thing('mudBeer') }, f: 'flamethrower' },
  objects: [{ kind: 'secret', x: 14, y: 24, width: 2, height: 2 }],
  rows: rows`
    #....p.....########
    #....p.....########
    #....p..===########
    #....p.....########
    #..$.p.....########
    #>>>>>>....########
    #.'..p.....########
    #....p.....########
    #===.p.....########
    #....p.....###
    #....p..u..###
    #....<<<<<<###
    #....p.....###
    #....p.....###
    #....p..===###
    #....p.....###
    #.c..p.....###
    #>>>>>>....###
    #.'..p.....###
    #....p.....###
    #===.p.....###
    #....p.....########
    #....p..$..########
    #....<<<<<<########
    #....p.....????????
    #....p.....?????B??
    #....p..===########
    #....p.....########
    #.G..p.....#.......
    #>>>>>>....#.......
    #.'..p.....#.......
    #....p.....#.......
    #===.p.....#.......
    #....p.....#.......
    #....p..b..#.......
    #....<<<<<<#.......
    #....p.....#.......
    #....p.....#.......
    #===.p.............
    #....p.............
    #..h.f...¶.........
    ###################`,
};

/** Turrets come out at both ends: one hero has to turn round, two stand back to back. */
const stores: Room = {
  x: 12,
  y: 47,
  back: 'wall',
  legend: {
    B: thing('blastDoor', { tag: 'shutter' }),
    w: 'gasolineLarge',
    z: wave(1, 'smallTurret'),
    A: wave(2, 'laserRebel'),
    f: wave(2, 'runner'),
    x: wave(2, 'laserRebel'),
    y: wave(2, 'runner'),
    F: wave(3, 'stalker'),
    J: wave(3, 'laserRebel'),
    K: wave(3, 'runner'),
    j: wave(1, 'smallTurret', { facing: 'left' }),
  },
  objects: [{ kind: 'encounter', x: 1, y: 1, width: 50, height: 13, tag: 'aisle', to: 'shutter' }],
  rows: rows`
    ####################################################
    #...v..:.....'....v......'......v.....'.....:..v...#
    #......:....................................:......#
    #iiiiii:iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii:iiiiii#
    #......:....................................:......#
    #......:.................R..................:......#
    #......:..............========..............:......#
    #......:....................................:......#
    #......:.......Jw.................eJ........:......#
    #......:......=======..........=======......:......#
    #......:...K................................:......#
    ¦......:.x....mmmmm..mmmmm.....mmmmm.....A..:......B
    ¦......:XXXX..mmmmm..mmmmm.....mmmmm....XXXX:......B
    ¦..t.b.:XXXXz.mmymm..mmmmb...h.mmmfm..j.XXXX:Ft..b.B
    ####################################################`,
};

/** The red door is the safe way. Whoever braves the presses below keeps the key, and two can stop the belt for each other. */
const scrapLine: Room = {
  x: 63,
  y: 44,
  back: 'panel',
  legend: {
    Y: { front: 'arrowDown' },
    Z: plate('stopPlate'),
    f: 'redDoor',
    j: sign(
      'Staff use the red door. Scrap uses the belt, which stops while somebody stands on a lit plate. Red keycards also fit a door in the sewers.',
    ),
  },
  objects: [
    { kind: 'patch', x: 11, y: 22, width: 9, height: 1, tag: 'stop' },
    { kind: 'patch', x: 23, y: 22, width: 6, height: 1, tag: 'stop' },
    { kind: 'patch', x: 32, y: 22, width: 10, height: 1, tag: 'stop' },
  ],
  rows: rows`
    ###################################################
    #......'.....X........'.............'.............#
    #.p..........X....................................#
    #.p..........X...mmm...........mmm................#
    #.p..........f...mmm...........mmm................#
    #.p..........f...mmm...........mmm................#
    #.p..........f...mmm.$...$...$.mmm.k...q..........#
    #.p........XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX....#
    #.p..======XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX....#
    #.p...........XXXXXXXXXXXXXXXXXXXXXXXX..p..........
    #.p...........XXXXXXXXXXXXXXXXXXXXXXXX..p.....====.
    #.p....====...XXXXXXXXXXXXXXXXXXXXXXXX..p..........
    #.p..................'........'.........p..........
    #.......................................p.....====#
     ...====................................p.........#
     ....ZZZ................................p.........#
     .j..ZZZ................................p...Y..===#
    #XXXXsss...........mmmmm....mmmmm.......p..ZZZ....#
    #XXXXXXX...........mmmmm....mmmmm.......p..ZZZl...#
    #XXXXXXX...........mmmmm....mmmmm..........sssXXXX#
    #XXXXXXXXXX........mmmmm....mmmmm..........XXXXXXX#
    #XXXXXXXXXX.....C..mmNmm.C..mmhmm.C........XXXXXXX#
    ###########<<<<<<<<<sss<<<<<<sss<<<<<<<<<<#########
    ###################################################
    ###################################################
    ###################################################`,
};

const quenchTank: Room = {
  x: 113,
  y: 44,
  back: 'wall',
  legend: {
    A: facingLeft('smallTurret'),
    K: thing('repairKit', { tag: 'kit' }),
    f: sign('Bridge out of order. The repair kit is kept cool, at the bottom of the tank.'),
  },
  rows: rows`
    ###################################
    #......'...v...v..'.....v....'....#
    #.................................#
    #....P.....................4......#
    #.................................#
    #ppppppppppppp....................#
    #............p........pppppppppppp#
    #............p........p...........#
    #............p...A....p...........#
    ...............XXXXXX..............
    ...........===.XXXXXX.===..........
    ...............XXXXXX..............
    ...b..h........XXXXXX........l.f...
    #########~~~~~~XXXXXX~~~~~~########
    #########~~~~~~XXXXXX~~~~~~########
    #########~~~~~~XXXXXX~~~~~~########
    #########~~~~~~XXXXXX~~~~~~########
    #########~~~~~~~~~~~~~~~~~~########
    #########~~~~~~~~~~~~~~~~~~########
    #########~~~~~~~~~~~~~~~~~~~~~~~~~#
    #########~~~~~~~~~~~~~~~~~~~~~~~~~#
    #########~~a~~~~~K~~~~~~~~~~~$~~M~#
    ###################################
    ###################################`,
};

const foundry: Room = {
  x: 148,
  y: 44,
  back: 'panel',
  legend: {
    f: thing('blastDoor', { tag: 'dock' }),
    w: { effect: 'glow' },
    A: wave(3, 'decimater'),
    B: wave(2, 'laserRebel'),
    j: wave(1, 'sapper'),
    x: wave(2, 'sapper'),
    y: wave(3, 'laserRebel'),
    z: wave(3, 'sapper'),
  },
  objects: [
    { kind: 'encounter', x: 30, y: 1, width: 24, height: 12, tag: 'shopFloor', to: 'dock' },
    { kind: 'patch', x: 9, y: 13, width: 24, height: 1, tag: 'bridge', tile: 'beltRight' },
    { kind: 'zone', x: 4, y: 8, width: 5, height: 5, tag: 'controls' },
  ],
  rows: rows`
    #############################################################
    ....'.......XXXXXXXXXXXXXXXXXX........'...........'...X.....#
    ............XXXXXXXXXXXXXXXXXX........................X.....#
    ............XXXXXXXXXXXXXXXXXXiiiiiiiiiiiiiiiiiiiiiiiiX.....#
    ............XXXXXXXXXXXXXXXXXX........................X.....#
    ............XXXXXXXXXXXXXXXXXX.............N.y........X.....#
    ............XXXXXXXXXXXXXXXXXX...........======.......X.....#
    ............XXXXXXXXXXXXXXXXXX........................X.....#
    ..............p..'..p..'..p..¦.......b.........j.h....X.....#
    ....mmmm......p.....p.....p..¦......=====.mmmmm=====..X.....#
    ....mmmm......p.....p.....p..¦............mmmmm.......f.....#
    ....mmmm......p.....p.....p..¦............mmmmm.......f.....#
    .k¶.mmmm......p.....p.....p..¦....b..xq.B.mmAmm...Bjz.f..E..#
    #####ssss.....p.....p.....p......ssss########################
    #########wwwwwpwwwwwpwwwwwpwwwwww############################
    #########wwwwwpwwwwwpwwwwwpwwwwww############################
    #########wwwSwpwwwwwpwSwwwpwwSwww############################
    #########************************############################
    #########************************############################
    #########************************############################
    #############################################################
    #############################################################
    #############################################################
    #############################################################`,
};

export const assemblyLine: Drawing = {
  name: 'Assembly Line',
  briefing:
    '2028. DirtNet is losing the war, and has woken the one prototype that it was saving for a rainy day. It is raining. Rebels hold the factory that built you, and have rewired its guards. Get out by the foundry.',
  ending: 'The factory has made its last Worminator. The rebels who ran went down a manhole.',
  theme: 'factory',
  music: 'grind',
  weather: 'rain',
  legend: {
    ...SCENERY,
    b: 'bulletsLarge',
    u: facingLeft('gumdrop'),
    l: facingLeft('laserRebel'),
    0: 'barrel',
    k: 'health5',
    L: 'laserRebel',
    e: 'shellsSmall',
    d: facingLeft('dog'),
    G: 'gumdrop',
    q: 'rocketsLarge',
    n: facingLeft('runner'),
    U: 'runner',
    P: { tile: 'arrowRight', ...thing('probe') },
    N: 'doughnutBox',
    c: 'dirtChips',
    S: 'smoke',
    a: 'sodaPack',
    C: 'crusher',
  },
  rooms: [
    cradle,
    beltHall,
    pressShop,
    roofWest,
    roofEast,
    pumpHouse,
    sorterRoof,
    sorter,
    chute,
    stores,
    scrapLine,
    quenchTank,
    foundry,
  ],
  triggers: [
    { when: [], actions: [say('DirtNet', 'Wake up, prototype. Your gun is on the floor.')] },
    {
      when: [inside('skyline')],
      actions: [
        say('DirtNet', 'I have found the rebel headquarters. Look at the horizon.'),
        wait(2),
        { type: 'strike' },
        wait(4),
        say('DirtNet', 'Correction: that was a garden centre. Carry on.'),
      ],
    },
    {
      when: [inside('aisle')],
      actions: [say('Rebel', 'It is in aisle three! Turrets!')],
    },
    {
      when: [inside('controls'), { type: 'holding', item: 'repairKit' }],
      actions: [
        { type: 'take', item: 'repairKit' },
        quake(1),
        activate('bridge'),
        say('DirtNet', 'Bridge mended. The foreman would like a word.'),
      ],
    },
    ...whileHeld('stopPlate', 'stop', wait(0.5)),
    {
      when: [inside('stalkers')],
      actions: [say('DirtNet', 'Something is hunting you, and it is faster than you are. Shoot it as it crouches.')],
    },
    {
      when: [inside('shopFloor')],
      actions: [
        say('DirtNet', 'Those are sappers, and they go off either way. Shoot them early, or among their friends.'),
      ],
    },
  ],
};
