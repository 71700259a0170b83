import { type Drawing, type Room, rows } from '../../level/drawing.ts';
import { activate, done, encounter, facingLeft, quake, SCENERY, say, sign, thing, wait, wave } from '../brushes.ts';

// A submarine in its pen, seen from the quay, from below and from within. Tubes carry heroes to two arming levers.
// The launch opens the roof and floods the boat, so the empty silos are swum up.

/** The first tube is the only way in, and nothing waits at its end. */
const headland: Room = {
  x: 0,
  y: 0,
  legend: {
    q: 'sodaPack',
    x: 'minigun',
    z: sign('Pneumatic post to the quay. Torpedoes only. Staff must use the stairs, when we build some.'),
    C: { tile: 'arrowLeft', back: 'tube' },
    Z: facingLeft('earlyBird'),
  },
  rows: rows`
    ................................................###
    ................................................###
    ................................................###
    ................................................###
    ................................................###
    ........................................Z.......###
    ................................................###
    ................................................###
    ................................$..........W..q.###
    ..............................=======....XXXXXXXXXX
    ...............................:...:.....XXXXXXXXXX
    .....................g......g..:...:........XXXXXXX
    ..................()#########[]:...:........{auAuXX
    ..@.g.x..b.g.tg.()#############[].|l..z.....{uuuuXX
    ###############################################uu##
    ###############################################uu##
    ###############################################uu##
    #####AuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuCu##
    #####uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu##
    #####uu###########################################.
    #####uu###########################################.`,
};

/** Heavy rebels, each with a crate to hide behind. */
const quay: Room = encounter(
  {
    x: 0,
    y: 21,
    back: 'wall',
    legend: {
      q: 'shellsLarge',
      x: 'shotgun',
      z: sign('Homing missiles fizzle on walls. Keep a crate between you, then get close.'),
      C: sign('Deck hatches are locked. Divers: the moon pool is amidships, under the keel.'),
      Z: wave(1, 'sapper'),
      V: wave(1, 'sniper'),
      N: wave(2, 'shieldRebel'),
      G: wave(2, 'stalker'),
      Q: wave(2, 'grenadier'),
      U: wave(3, 'gnat'),
      K: wave(3, 'sapper'),
      J: wave(3, 'medic'),
    },
    rows: rows`
    #####}}###########################################
    ##...........v..:..v.....:....v......:...v....:..¦
    ##..............:........:...........:........:..¦
    ##iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii¦
    ##........'.....:.....'..:.......'...:......'.:..¦
    ##..............:...G..d.:.q.........:........:..¦
    ##..............:...===========......:........:..¦
    ##..............:........:...........:........:..¦
    ##.......x..h...:........:...........:........:..¦
    ##HH===========.:.......U:...........:........:..¦
    ##II............:........:...........:........:..¦
    ##II............:....l...:...........:........:..¦
    ##HH............:========:...........:........:..¦
    ##II............:........:...........:........:..¦
    ##II............:........:..Q.G.f....:........:..¦
    ##HH............:........:===========:........:..¦
    ##II............:........:...........:........:..¦
    ##II............:........:...........:V.......:..¦
    ##HH............:........:...........:=====...:..¦
    ##II.mmmmmmmmm..:........:...........:........:..¦
    ##II.mmmmmmmmm..:.XXX....:...........:mmmmmmmm:..¦
    ##HH.mmmmmmmmm..:.XXX....:......XX...:mmmmmmmm:..¦
    ##IIZmmbmmzmemy.:.XXX..B.:.l.B..XX..N:mmymKmeZ:CJ¦
    ##XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    ##XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`,
  },
  { x: 2, y: 1, width: 48, height: 22 },
);

/** The boat, from outside. Its deck is out of reach until the silos are open. */
const pen: Room = {
  x: 50,
  y: 21,
  legend: {
    q: { tile: 'pad3' },
    x: 'bigTurret',
    z: 'rocketsLarge',
    C: 'miniSoda',
    F: 'wermaid',
    G: facingLeft('wermaid'),
    J: 'mudBeer',
    Z: facingLeft('earlyBird'),
  },
  rows: rows`
    ......:...............:.........................:...........................................................:.......................:..............:...###
    iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii.............................iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii###
    ......:.....'.........:............'............:.........'.................................................:.........'.............:.......'......:...###
    ......:...............:.........................:...........................................................:.......................:..............:...###
    ......:...............:.........................:...........................................................:.......................:..............:...###
    ......:...............:.........................:...........................................................:.......................:..............:...###
    ......:...............:.........................:.......................h..qq...............................:.......................:..............:...###
    ......:...............:.........................:........                                      HH...........:.......................:..............:...###
    ......:...............:.........................:........                                      II.......Z...:.......................:..............:...###
    ......:...............:.........................:........                                      II...........:.......................:..............:...###
    ......:...............:.........................:........                                      HH...........:.......................:..............:...###
    ......:...............:.........................:........                                      II...........:.......................:..............:...###
    ......:...............:.........................:........                                      II...........:.......................:..............:...###
    ......:...............:.........................:........                                      HH...........:.......................:..............:...###
    ......:...............:.........................:........                                      II...........:.......................:..............:...###
    ......:...............:...................XXX...:........                                      II...........:...XXX.................:..............:...###
    ......:............rrrrrMrrrxrrrrrrrjrrrrrXXXrrrrrLrrrrrL                                      HH.rrrrrrfrrrrrrrXXXrrrrryrrrrrrrzrrdrrr............:...###
    ......:...........                                                                             XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX...........:...###
    ......:..........X                                                                                                                       ..........:...###
    ......:.........XX                                                                                                                       X.........:...###
    ......:........XXX                                                                                                                       XX..HH....:...###
    ......:.......XXXX                                                                                                                       XXX.II....:...###
    ......:......XXXXX                                                                                                                       XXXXII....:...###
    ......:.....XXXXXX                                                                                                                       XXXXHH....:...###
    ......:.....XXXXXX                                                                                                                       XXXXII....:...###
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX~~~~~~~~~~###
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX~~~~~~~~~~###
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX~~~~~~~~~~###
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX~~~~~~~~~~###
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX~~~~~~~~~~###
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX~~~~P~~C~~###
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX#############
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX#############
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX#############
    ~b~~~~~~~~~~XXXXXX                                                                                                                       XXXX#############
    #####~~~~~~~XXXXXX                                                                                                                       XXXX#############
    #####~~~~~~~XXXXXX                                                                                                                       XXXX#############
    #####~~~~~~~XXXXXX                                                                                                                       XXXX#############
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX#############
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX#############
    ~~~F~~~~~~~~XXXXXX                                                                                                                       XXXX#############
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX#############
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX#############
    ~~~~~~~~~~~~XXXXXX                                                                                                                       XXXX#############
    ~~~~~~~#####XXXXXX                                                                                                                       XXXX#############
    ~~~~~~~#####XXXXXX                                                                                                                       XXXX#############
    ~~~~~~~~~~~~~XXXXX                                                                                                                       XXXX#############
    ~~~~~~~~~~~~~~XXXX                                                                                                                       XXX##############
    ~~~~~~~~~~~~~~~XXX                                                                                                                       XX###############
    ~~~~~~~~~~~~~~~~XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX                                      XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX################
    ~~~~~~~~~~~~~~~~~XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX                                      XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX#################
    ~~~~~~~~~~~~~~~~~~XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX                                      XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX##################
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~####~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#####################################################
    ######~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~####~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#####################################################
    ######~~~~~~~~~~~~~~G~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~G~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~G~~~~~~~~~~~~#####################################################
    ######~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#####################################################
    ######~~~~~~~~~~~~~~~~~~~~~~~~#####~~~~~~~~~~~~~~~~~~~~~~~~~~~####~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#####################################################
    ######~~~~~~~~~~~~~~~~~~~~~~~~#####~~~$~~$~~$~~~~~h~~~~~~~~~~~####~~~~~~~~~~~~~~~~~~~~~~~~~~~~J~~O~~~#####################################################
    ##########################################################################################################################################################
    ##########################################################################################################################################################
    ##########################################################################################################################################################`,
};

/** The missiles go through this. */
const penRoof: Room = {
  x: 51,
  y: 15,
  rows: rows`
    #########################################################################################################################################################
    #########################################################################################################################################################
    #########################################################################################################################################################
    #########################################################################################################################################################
    ..v..:.........v.....:.......v..........v......:.....v...............................................v.....:...............v.......:...v..........:...###
    .....:...............:.........................:...........................................................:.......................:..............:...###`,
};

/** Three decks in a zigzag up to a lever, and a tube back. */
const bow: Room = {
  x: 68,
  y: 38,
  back: 'panel',
  legend: {
    q: facingLeft('dog'),
    G: 'greyDoor',
    x: 'rocketLauncher',
    Z: 'shieldRebel',
    V: facingLeft('sapper'),
    N: 'medic',
    C: 'stalker',
  },
  rows: rows`
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXauuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuAuXX
    XXuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuXX
    XXuuXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXuuXX
    XXuuX.....'............'.........XXuuXX
    XXuuX............................XXuuXX
    XXuuX.........oo....oo....oo.....XXuuXX
    XXwuX.........oo....oo....oo.....XXuuXX
    XX{{X............................XXuuXX
    X.mmmmmmmmmm.....................XXuuXX
    X.mmmmmmmmmm.....................XXuuXX
    X.mmmmmmmmmm....XX...............XXuuXX
    X.mmmkmmnNmmj...XX...L....e......XXuuXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXHHHXXuuXX
    X.......'...........'.........IIIXXuuXX
    Xpppppppppppppppppppppppppppp.IIIXXuuXX
    X.............................HHHXXuuXX
    Xpppppppppppppppppppppp.......IIIXXuuXX
    X.............................IIIXXuuXX
    X.............................HHHXXuuXX
    X...........XX.........XX.....IIIXXAuXX
    X.....S..C..XX..c...l..XX..qV.IIIXXuuXX
    XHHHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXuuXX
    XIII......'.............'........XXuuXX
    XIIIpppppppppppppppppppppppppppppXXuuXX
    XHHH.............................XXuuXX
    XIIIppppppppppppppp..............XX}}XX
    XIII.............................G.....
    XHHH.............................G.....
    XIII................XX...........G.....
    XIIIh.n.Z.L....j....XX..B...x....G.....
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`,
};

/** A tube in, then down round the engine and under its pistons to the other lever. */
const stern: Room = {
  x: 145,
  y: 39,
  back: 'wall',
  legend: {
    q: { tile: 'arrowRight', ...thing('probe') },
    F: 'largeFan',
    x: 'laser',
    C: 'cellsSmall',
    z: { front: 'falseWall', ...thing('microNuke') },
    G: { front: 'falseWall', ...thing('mudBeer') },
    J: thing('teleporter', { to: 'hub' }),
    K: 'crusher',
    N: 'runner',
    Z: facingLeft('shieldRebel'),
    V: facingLeft('gnat'),
    Q: 'sapper',
  },
  objects: [{ kind: 'secret', x: 19, y: 15, width: 2, height: 2 }],
  rows: rows`
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    auuuuuuuAuXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    uuuuuuuuuuXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    uuXXXXXX}}XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    uuXXXX.......'...........'..........'.p..X
    uuXXXX................................p..X
    uuXXXX.........q.....................4p..X
    uuXXXX...........mmmmmmmmmmmmmm..F....p..X
    uuXXXX...........mmmmmmmmmmmmmm.......p..X
    uuXXXX...........mmmmmmmmmmmmmm.......p..X
    uuXXXX..¶..x..C..mmmmfmmmlmZmcm.......p..X
    uuXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX====..p..X
    uuXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX......p..X
    uuXXXX...'.....#################......p..X
    uuXXXX.........?????????########......ph.X
    uuXXXX.........?????????########....=====X
    uuXXXX.R.......????z?G??########..V...p..X
    uuXXXX====..===#################......p..X
    uuXXXX.........#################......p..X
    uuXXXX.........#################=====.p..X
    uuXXXX....=====###..#####..#####......p..X
    uuXXXX.........###..#####..#####......p..X
    uuXXXX.........###..#####..#####......S..X
    uuXXXX====.....###..#####..#####....=====X
    uuXXXX................'.......'.......p..X
    uuXXXXmmmmmmmmmmm.....................p..X
    uuXXXXmmmm=====mm.....................p..X
    uuXXXXmmmmmmmmmmm................=====p..X
    wuXXXXmmmmmmmmmmm.....................p..X
    uuXXXXJmmkmmmnmmm.K......K.Q..N.......pe.X
    XXXXXXXXXXXXXXXXXXssXXXXXssXXXXXXXXXXXXXXX`,
};

/** The moon pool, the control room over it, and three silos that become the way out. */
const amidships: Room = {
  x: 107,
  y: 28,
  legend: {
    q: thing('blastDoor', { tag: 'silos' }),
    x: thing('blastDoor', { tag: 'siloDoors' }),
    G: thing('giantRocket', { tag: 'missiles' }),
  },
  objects: [
    { kind: 'patch', x: 23, y: 1, width: 4, height: 30, tag: 'sea', tile: 'water' },
    { kind: 'patch', x: 28, y: 1, width: 4, height: 30, tag: 'sea', tile: 'water' },
    { kind: 'patch', x: 33, y: 1, width: 4, height: 30, tag: 'sea', tile: 'water' },
  ],
  rows: rows`
    ...........HHXXXXXXXXXXqqqqXqqqqXqqqqX
    ...........IIXXXXXXXXXX...pX...pX...pX
    ...........IIXXXXXXXXXX...pX...pX...pX
    ...........HHXXXXXXXXXX...pX...pX...pX
    ...........IIXXXXXXXXXX...pX...pX...pX
    ...........IIXXXXXXXXXX...pX...pX...pX
    ...........HHXXXXXXXXXX...pX.h.pX...pX
    ...........IIXXXXXXXXXX...pX...pX...pX
    ...........IIXXXXXXXXXX...pX...pX...pX
    rrrrr......HHXXXXXXXXXX...pX...pX...pX
    XXXXX???XXXXXXXXXXXXXXX...pX...pX...pX
    XXXXX???XXXXXXXXXXXXXXX...pX...pX...pX
    XXXXX???XXXXXXXXXXXXXXX...pX...pX...pX
                          X.$.pX.$.pX.$.pX
                          X...pX...pX...pX
                          X...pX...pX...pX
                          X...pX...pX...pX
                          X...pX...pX...pX
                          X...pX...pX...pX
                          X...pX...pX...pX
                          X...pX...pX...pX
                          X...pX...pX...pX
                          X...pX...pX...pX
                          X...pX...pX...pX
                          X...pX...pX...pX
                          X...pX...pX...pX
                          X...pX...pX...pX
                          x...px...px...pX
                          x...px...px...pX
                          x...px...px...pX
                          x.G.px.G.px.G.pX
                          XXXXXXXXXXXXXXXX










    XXXXXXXXXXXXXXX~~~~~~XXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXX~~~~~~XXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXX~~~~~~XXXXXXXXXXXXXXXXX`,
};

/** The control room, and the captain's cabin above it. */
const cabins: Room = {
  x: 107,
  y: 41,
  back: 'panel',
  legend: {
    q: { tile: 'pad2' },
    x: 'plasmaBoltsLarge',
    z: 'dirtBall',
    C: thing('wermaid', { tag: 'sea', waits: true }),
    F: thing('laserRebel', { tag: 'watch', waits: true }),
    G: facingLeft('rocketRebel', { tag: 'watch', waits: true }),
    J: thing('rifleRebel', { tag: 'watch', waits: true }),
    K: facingLeft('laserRebel', { tag: 'watch', waits: true }),
    N: thing('lever', { tag: 'launch' }),
    Z: facingLeft('shieldRebel', { tag: 'watch', waits: true }),
    V: facingLeft('stalker', { tag: 'watch', waits: true }),
  },
  objects: [
    { kind: 'patch', x: 0, y: 7, width: 22, height: 11, tag: 'sea', tile: 'water' },
    { kind: 'secret', x: 9, y: 3, width: 2, height: 2 },
  ],
  rows: rows`
    XXXXX???XXXXXXXXXXXXXX
    ..........'.oo...oo..X
    ............oo...oo..X
    .....................X
    .....qq....x...z.....X
    XXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXX
    ...'........'......'..
    ......................
    ...C..ooooo...ooooooo.
    ......ooooo...ooooooo.
    ......ooooo...ooooooo.
    ......................
    .FV...........G.......
    =====.......======....
    ...........mmmmmmmmmmm
    ...........mmmmmmmmmmm
    .b.e.¶....JmmmKmmZmNmm
    XXXXXX===XXXXXXXXXXXXX`,
};

/** Both ends of the boat are reached from here, in either order or at once. */
const moonPool: Room = {
  x: 107,
  y: 60,
  back: 'panel',
  legend: {
    q: thing('blastDoor', { tag: 'conn' }),
    x: sign('Two levers arm the missiles: one in the bow, one in the stern. A crew of two takes one each.'),
    z: thing('zone', { tag: 'hub' }),
  },
  rows: rows`
    XXXXXXqqqXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    ..'..............'.............'.....X
    ......HHH............................X
    ppppppIIIppppppppppppppppppppppppppppX
    ......III............................X
    ......HHH..................mmmmmmm...X
    ......III..................mmmmmmm...X
    ......III..................mmmmmmm..{a
    ...L..HHH..e.........¶.b.x.mmlmmzm..{u
    XXXXXXXXXXXXXXs~~~~~~sXXXXXXXXXXXXXXXX`,
};

/** Out through the hole, and past the last of the shore party. */
const iceField: Room = encounter(
  {
    x: 112,
    y: 0,
    objects: [
      { kind: 'patch', x: 10, y: 14, width: 23, height: 5, tag: 'roof', tile: 'empty' },
      { kind: 'patch', x: 10, y: 13, width: 23, height: 1, tag: 'roof', tile: 'ledge' },
    ],
    legend: {
      Z: facingLeft('sniper'),
      V: wave(1, 'mole'),
      N: wave(1, 'earlyBird'),
      G: wave(2, 'shieldRebel'),
      C: wave(2, 'grenadier'),
      Q: wave(2, 'stalker'),
      U: wave(3, 'earlyBird'),
      K: wave(3, 'sapper'),
    },
    rows: rows`
    ............................................................................................
    ............................................................................................
    ............................................................................................
    ............................................................................................
    ..................................................U.........N...............U...............
    ............................................................................................
    ............................................................................................
    .................................................................dZ.........................
    ..............................................................========......................
    ...............................................................:....:.......................
    .....................................................l..f......:....:.......................
    ................................................()########[]...:....:.......................
    ..............................................()############[].:....:...XX..................
    ..P..T............................g.e¶.bQ.V.()################[].g.f:lV.XX.Gg.y.K.cCgt..E...
    ############################################################################################`,
  },
  { x: 40, y: 0, width: 48, height: 14 },
);

export const silentRunning: Drawing = {
  name: 'Silent Running',
  briefing:
    "The rebels have one submarine, three missiles and DirtNet's address. Board it, arm the missiles at bow and stern, and launch them now, while the roof of the pen is still shut.",
  ending:
    "The pen has a skylight and the submarine has a sea view. In the captain's log is a standing order for grapes, to be sent to a hospital that closed years ago.",
  theme: 'submarine',
  backdrop: 'iceCave',
  music: 'skies',
  weather: 'snow',
  legend: {
    ...SCENERY,
    b: 'bulletsLarge',
    l: facingLeft('laserRebel'),
    e: 'health5',
    f: facingLeft('rifleRebel'),
    a: { tile: 'arrowRight', back: 'tube' },
    u: { back: 'tube' },
    A: { tile: 'arrowDown', back: 'tube' },
    d: 'doughnutBox',
    y: facingLeft('heavyRebel'),
    L: 'laserRebel',
    c: facingLeft('rocketRebel'),
    B: 'barrel',
    j: 'rifleRebel',
    P: 'mudPie',
    w: { tile: 'arrowUp', back: 'tube' },
    k: thing('lever', { tag: 'armed' }),
    n: 'heavyRebel',
    S: 'shellsSmall',
  },
  rooms: [headland, quay, pen, penRoof, bow, stern, amidships, cabins, moonPool, iceField],
  triggers: [
    {
      when: [{ type: 'done', tag: 'armed', count: 1 }],
      actions: [say('DirtNet', 'One lever. The other is at the far end of the boat.')],
    },
    {
      when: [done('armed')],
      actions: [activate('conn'), say('DirtNet', 'Armed. The control room is open, above the moon pool.')],
    },
    {
      when: [done('launch')],
      actions: [
        { type: 'music', music: 'siege' },
        say('Captain', 'Who pressed that? We are INDOORS!'),
        activate('silos'),
        wait(2),
        activate('watch'),
        wait(8, 'Launch in'),
        activate('missiles'),
        quake(5),
        wait(3),
        activate('roof'),
        { type: 'score', points: 2000 },
        wait(1),
        activate('siloDoors'),
        activate('sea'),
        say('DirtNet', 'The hull has split. Swim up a silo.'),
      ],
    },
  ],
};
