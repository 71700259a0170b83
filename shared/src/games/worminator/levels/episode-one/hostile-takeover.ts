import { type Drawing, type Room, rows } from '../../level/drawing.ts';
import { MOORING_DECK } from '../arenas/mooring-deck.ts';
import { activate, done, facingLeft, inside, plate, SCENERY, say, sign, thing, wave } from '../brushes.ts';

// One tower, climbed a floor at a time. Its guns can be fought, but each has a switch, and the better way is to press it
// and run. Half way up, the route goes outside.

const forecourt: Room = {
  x: 0,
  y: 126,
  legend: { n: 'minigun', P: thing('teleporter', { to: 'cradleDeck' }) },
  rows: rows`
    ..............#..............................................................#
    ..............#..............................................................#
    ..............#..............................................................#
    ..............#..............................................................#
    ..............#..............................................................#
    .............................................................................#
    .............................................................................#
    .@...n..T...k................................................................#    T     P
    ################################################################################################
    ################################################################################################
    ################################################################################################
    ################################################################################################`,
};

/** The first switch stills the big turret for long enough to cross the floor. */
const lobby: Room = {
  x: 14,
  y: 121,
  back: 'wall',
  legend: {
    P: { tile: 'arrowUp', ...thing('platform') },
    B: facingLeft('bigTurret', { tag: 'lobbyGun' }),
    S: 'shotgun',
    G: sign('A switch stops its turrets for 12 seconds, and works once. Ducking works always.'),
    w: thing('switch', { to: 'lobbyGun' }),
    j: wave(1, 'sniper'),
  },
  objects: [{ kind: 'encounter', x: 14, y: 1, width: 44, height: 12, tag: 'marksman' }],
  rows: rows`
    ##########################################################....##
    #...........'.....:.......'.......:.......'.....:.....'...:..:.#
    #...ooooo.........:.ooooo...ooooo.:.ooooo.......:.........:..:.#
    #...ooooo.........:.ooooo...ooooo.:.ooooo.......:.........:..:.#
    #...ooooo.........:.ooooo...ooooo.:.ooooo.......:.........:..:.#
    #...ooooo.........:.ooooo...ooooo.:.ooooo.......:.........:..:.#
    #.................:...$....f......:.........ej..:.........:..:.#
    #.................:============...:.===========.:.........:..:.#
    #.................:...............:.............:.........:..:.#
    #.................:...............:.............:.........:..:.#
    D..............XXX:..mmmmmmmmm....:.............:.........:..:.#
    D..............XXX:..mmmmmmmmm....:.............:.........:5.:.#
    D..S..b.G..w...XXX:..mmmmmlmmm....:.l......t....:...B..b.h:P.:.#
    ################################################################`,
};

/** Partitions stop shots both ways, and some give way. */
const cubicles: Room = {
  x: 14,
  y: 107,
  back: 'panel',
  legend: {
    C: 'dirtChips',
    P: 'plasmaBoltsLarge',
    F: 'rifleRebel',
    n: 'runner',
    S: 'sodaPack',
    j: { back: 'window', tile: 'ledge' },
    w: wave(1, 'shieldRebel'),
    x: wave(1, 'medic'),
  },
  objects: [{ kind: 'encounter', x: 6, y: 1, width: 37, height: 12, tag: 'firstAid' }],
  rows: rows`
    ##...###########################################################
    #.III..v...........'....v.....'.....v....'......'..............#
    #.HHH...oooooooo.....oooooo....oooooo....oooooo.....oooooooo...#
    #.III...oooooooo.....oooooo....oooooo....oooooo.....oooooooo...#
    #.III...oooooooo.....oooooo....oooooo....oooooo.....oooooooo...#
    #.HHH...oooooooo.....W............L.................oooooooo...#
    #.III...oooooooo....========....========.......$....oooooooo...#
    #.III...oooooooo............................========jooooooo...#
    #.HHH..........................................................#
    #.III..........................................................#
    #.III.........X........%........X........%........X............#
    #.HHH.........X.mmm....%.mmm....X.mmm....%.mmm....X............#
    #.III...k.n.b.Xxmmc.w..%.mmL.C..X.mmF....%.mSmL...X..b.P...2...#
    ##########################################################=5.=##
    ##########################################################....##`,
};

/** The burners are timed. A hero on the plate by the door keeps them off for a friend. */
const canteen: Room = {
  x: 14,
  y: 93,
  back: 'wall',
  legend: {
    Y: { front: 'arrowDown' },
    Z: plate('gasTap'),
    F: facingLeft('flameJet', { tag: 'burners' }),
    U: { front: 'falseWall', ...thing('mudPie') },
    A: 'flamethrower',
    S: sign('Gas tap. The burners stay off while somebody stands on the lit plate, and a little after.'),
  },
  objects: [{ kind: 'secret', x: 47, y: 5, width: 2, height: 2 }],
  rows: rows`
    ###########################################################...##
    #.....'.......XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.....'..III.#
    #.............XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX........HHH.#
    #..ooooo......XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.ooooo..III.#
    #..ooooo......XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX???????.ooooo..III.#
    #..ooooo......XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX???????.ooooo..HHH.#
    #..ooooo......XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX?U?????.ooooo..III.#
    #..............v.....v...'.......v....'.....XXXXXXX====....III.#
    #................mmmm.........mmmm.........mmmm............HHH.#
    #................mmmm.........mmmm.........mmmm............III.#
    #......Y.........mmmm.........mmmm.........mmmm.......====.III.#
    #.....ZZZ.............XX...........XX...........XX.........HHH.#
    #.....ZZZS......F.....XX..u..F.....XX..A..F.....XX..a..l.b.III.#
    ##HHH#sss#######################################################
    ##III###########################################################`,
};

/** Three ferries, one above another, each under a turret with its own switch. */
const atrium: Room = {
  x: 14,
  y: 65,
  back: 'panel',
  legend: {
    P: { tile: 'arrowLeft', ...thing('platform') },
    A: { tile: 'arrowRight', ...thing('platform') },
    B: facingLeft('bigTurret', { tag: 'highGun' }),
    U: thing('mortarTurret', { tag: 'atriumGuns' }),
    C: 'rocketLauncher',
    S: thing('switch', { to: 'atriumGuns' }),
    w: thing('switch', { to: 'highGun' }),
    j: { back: 'window', tile: 'arrowLeft' },
    n: { back: 'window', tile: 'arrowRight', ...thing('probe') },
    x: wave(1, 'stalker'),
    G: wave(1, 'gnat'),
    y: wave(2, 'medic'),
    z: wave(2, 'rifleRebel'),
    F: wave(2, 'laserRebel'),
  },
  objects: [{ kind: 'encounter', x: 9, y: 22, width: 44, height: 5 }],
  rows: rows`
    ##...###########################################################
    #.III.....'......:....v....v....'.....v:...v..........'........#
    #.HHH............:.....................:.......................#
    #.III............:.....................:.......................#
    #.III............:.....................:.......................#
    #.III...c....Lb..:.....................:........e..............#
    #XXXXXXXXXXXXXXXXXXXX.65...............:..5P..=======..........#
    #................:.oooooo..oooooo......:oooooo.................#
    #................:.oooooo..oooooo......:oooooo.................#
    #................:.oooooo..oooooo......:oooooo......======.....#
    #................:.oooooo..oooooo......:oooooo.................#
    #........w....b..:.................f...:...................B...#
    #......XXXXXXXXXX:A5.........54..XXXXXX:65.........5P..XXXXXXXX#
    #.........v......:.................v...:..................v....#
    #................:.oooooo..oooooo......:oooooo..oooooo.........#
    #======..........:.oooooo..oooooo......:oooooo..oooooo.........#
    #................:.onoooo..oooooo......:oooooo..jooooo.........#
    #...h............:.oooooo..oooooo......:oooooo..oooooo.........#
    #..=======.......:.oooooo..oooooo......:oooooo..oooooo.........#
    #................:.oooooo..oooooo......:oooooo..oooooo.........#
    #...........L....:.....................:..............S........#
    #.........XXXXXXX:A5...........54.65...:.......5P...XXXXXXXXXXX#
    #............'...:.....................:.................'.....#
    #................:.....................:G......................#
    #................:.....................:...............=====...#
    #......XX........:.....................:.......................#
    #..U...XX.O..gy.T:..zg..g..x..d...T....g.d..F.gb.q..C.¶.k......#
    ###########################################################HHH##
    ###########################################################III##`,
};

/** Fireworms circle the racks. */
const serverRoom: Room = {
  x: 14,
  y: 51,
  back: 'wall',
  legend: {
    F: { tile: 'arrowLeft', ...thing('fireworm') },
    w: { tile: 'arrowRight', ...thing('fireworm') },
    n: facingLeft('runner'),
    C: 'cellsSmall',
    U: 'mudIceCream',
    A: 'laser',
    S: sign('The lifts are off. The window cleaners have left their cradle outside.'),
    G: wave(1, 'gnat'),
    j: wave(1, 'sapper'),
    x: wave(2, 'sniper'),
    y: wave(2, 'laserRebel'),
    z: wave(2, 'rifleRebel'),
    B: wave(3, 'medic'),
    J: wave(3, 'shieldRebel'),
    K: wave(3, 'stalker'),
  },
  objects: [{ kind: 'encounter', x: 6, y: 1, width: 57, height: 12 }],
  rows: rows`
    ################################################################
    #....¦..'..............'..............'...............'........#
    #pppp¦ppppppppppppppppppppppppppppppppppppppppppppppppppppppppp#
    #....¦...................6.........2...........................#
    #....¦....wwww......2...................wwwww.....2............#
    #....¦......................mmmmm..............................#
    #....¦.......mmmmm..........mmmmm...G......mmmmm...............#
    #....¦.......mmmmm..........mmmmm..........mmmmm...............#
    #....¦.......mmmmm.......8..mmUmFFFF.......mmmmm...............#
    #....¦....8..mmmmm..4.......XXXXX.......8..mmmmm..4............#
    #....¦.......XXXXX..........XXXXX..........XXXXX..............¦D
    #....¦.......XXXXX.......==.XXXXX..........XXXXX..............¦D
    #.¶..¦k..J.b.XXXXX...n.Cz.b.XXXXXh.A.n.jK..XXXXX..b.y.J..BbxS.¦D
    ##HHH###########################################################
    ##III###########################################################`,
};

/** Step off the cradle half way for this. */
const vault: Room = {
  x: 14,
  y: 37,
  back: 'panel',
  legend: {
    B: 'dirtBall',
    C: 'decimater',
    P: { front: 'falseWall', ...thing('plasmaSmall') },
    n: 'microNuke',
    N: 'miniSoda',
  },
  objects: [{ kind: 'secret', x: 20, y: 11, width: 2, height: 2 }],
  rows: rows`
    ################################################################
    ##########################.....'..............'...........'....#
    ##########################.....................................#
    ###......'......##########..........................oooooooo...#
    ###.oooooooooo..##########..........................oooooooo...#
    ###.oooooooooo..##########..........................oooooooo...#
    ###.oooooooooo..##########..................N...N...oooooooo...#
    ###.oooooooooo..##########.mmmmmmmm.......=========............#
    ###.oooooooooo..##########.mmmmmmmm............................#
    ###.............##########.mmmmmmmm............................#
    ###.............??????????.mmmmmmmm..XXX........................
    ###.............??????????.mmmmmmmm..XXX........................
    ###.B...u..u.t..?????P????.mmRmmnmq..XXX....C.........d...h.....
    ################################################################`,
};

/** The ride up the outside, past the balconies. */
const cradle: Room = {
  x: 78,
  y: 24,
  legend: {
    P: { tile: 'arrowDown', ...thing('probe') },
    A: { tile: 'arrowUp', ...thing('platform', { tag: 'cradle', waits: true }) },
    V: thing('lever', { to: 'cradle' }),
    w: { tile: 'wait5' },
    z: thing('zone', { tag: 'cradleDeck' }),
  },
  rows: rows`
    ..................
    iiiiiiiiiiiiiiiii.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.......:.
    ...p2.2.p.......:.
    XXXXw.w.p....l..u.
    ...p....p..XXXXXX.
    ...p....p.......:.
    ...p....p.......:.
    .P.p....p.......:.
    ...p....p.P.....:.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.......:.
    .8.p....p....a..$.
    ...p....p..XXXXXX.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.......:.
    XXXXw.w.p.......:.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p....l..:.
    ...p....p..XXXXXX.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.8.....:.
    ...p....p.......:.
    ...p....p.......:.
    ...p....p.......:X
    .V.p5.5.p...k.z.:X
    XXXXA.A.=========X
    .................X
    .................X
    XXXXXXXXXXXXXXXXXX`,
};

/** The whole board at one table, and a BFG by the door. */
const boardroom: Room = {
  x: 14,
  y: 23,
  back: 'wall',
  legend: {
    B: 'bfg',
    A: thing('blastDoor', { tag: 'stairs' }),
    P: 'plasmaLarge',
    S: wave(1, 'laserRebel'),
    F: wave(1, 'rifleRebel'),
    K: wave(2, 'rocketRebel'),
    G: wave(2, 'dog'),
    C: wave(3, 'decimater'),
    j: wave(2, 'medic'),
    n: wave(3, 'medic'),
    w: wave(3, 'sniper'),
    x: wave(3, 'shieldRebel'),
  },
  objects: [{ kind: 'encounter', x: 7, y: 1, width: 45, height: 12, tag: 'meeting', to: 'stairs' }],
  rows: rows`
    ##III###########################################################
    #.III.#..........'........'........'........'.......¦...'......#
    #.HHH.#...ooooooo..ooooooo..ooooooo..ooooooo........¦..........#
    #.III.#...ooooooo..ooooooo..ooooooo..ooooooo........¦..........#
    #.III.#...ooooooo..ooooooo..ooooooo..ooooooo........¦..........#
    #.HHH.#...ooooooo..ooooooo..ooooooo..ooooooo........¦..........#
    #.III.#...ooooooo..ooooooo..ooooooo..ooooooo........¦..........#
    #.III.#...ooooooo..ooooooo..ooooooo..ooooooo........¦..........#
    #.HHH.#.............................................¦..........#
    #.III.#............wS..F..S..F..S...................¦..........#
    #.III.A...........=======================...........¦..........D
    #.HHH.A............:...................:.........XX.¦..........D
    #.III.A.qj.b.C...n.:..K...b...K...h.G..:..t..x.b.XX.¦b.k.P.B.¶.D
    ################################################################`,
};

const roof: Room = {
  x: 14,
  y: 0,
  legend: {
    P: { tile: 'arrowRight', ...thing('probe') },
    B: facingLeft('bigTurret', { tag: 'roofGuns' }),
    A: facingLeft('mortarTurret', { tag: 'roofGuns' }),
    S: thing('switch', { to: 'roofGuns' }),
  },
  rows: rows`
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ........................................................ii:iiiiiiiiiiiii:ii.......
    ..........................................................:.............:.........
    ......................P.........................4.........:.............:.........
    ..........................................................:.............:.........
    ..........................................................:.............:.........
    ................................M.......................XXXXXXXXXXXXXXX...........
    ...............................======.....................:...:...................
    .................................:.......======...........:...:...................
    .................................:..........:......======.:...:...................
    .................................:..........:.............:...:...................
    .................................:..........:.............:...:...................
    XX...............................:..........:...........=======...................
    XX...............................:..........:.............:...:...................
    XX...............................:..........:.............:...:...................
    XX...............................:.....XX...:.......======:...:...................
    XX.................XX............:.....XX...:.............:...:...................
    XX...rkrrrSrrTrrr..XX...f........:A....XX.l.:.B...........:...:...................
    ##HHH###########################################################`,
};

export const hostileTakeover: Drawing = {
  name: 'Hostile Takeover',
  briefing:
    'Cyberslime Systems has eight floors, and a turret budget. Its chief scientist has an airship moored on the roof. Work your way up the company.',
  ending: 'The board is dissolved. Overhead, the scientist is casting off.',
  theme: 'office',
  music: 'cool',
  fill: 'empty',
  legend: {
    ...SCENERY,
    k: 'health5',
    l: facingLeft('laserRebel'),
    b: 'bulletsLarge',
    f: facingLeft('rifleRebel'),
    q: 'rocketsLarge',
    a: facingLeft('rocketRebel'),
    d: 'dog',
    L: 'laserRebel',
    c: 'rocketRebel',
    e: 'shellsSmall',
    u: 'doughnutBox',
  },
  rooms: [
    forecourt,
    lobby,
    cubicles,
    canteen,
    atrium,
    serverRoom,
    vault,
    cradle,
    boardroom,
    roof,
    ...MOORING_DECK.rooms,
  ],
  triggers: [
    { when: [inside('gasTap')], actions: [activate('burners')], repeats: true },
    { when: [inside('meeting')], actions: [say('Chairworm', 'Any other business?')] },
    { when: [done('meeting')], actions: [say('DirtNet', 'Motion carried.')] },
    {
      when: [inside('marksman')],
      actions: [say('DirtNet', 'That red line is a sniper. When it stops following you, be somewhere else.')],
    },
    {
      when: [inside('firstAid')],
      actions: [say('DirtNet', 'The medic heals faster than you hurt. Take the medic first.')],
    },
    ...MOORING_DECK.triggers,
  ],
};
