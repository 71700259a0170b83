import { type Drawing, type Room, rows } from '../../level/drawing.ts';
import {
  activate,
  done,
  facingLeft,
  inside,
  posted,
  quake,
  SCENERY,
  say,
  sign,
  thing,
  wait,
  wave,
} from '../brushes.ts';

// Half of what is in the line of fire is a nuclear crate, so the level is about when not to shoot. Then the core is
// wrecked on purpose, and the careful walk down turns into a race up the cooling tower.

/** A crate opens the gate, and shows how far its blast reaches. */
const gatehouse: Room = {
  x: 0,
  y: 0,
  legend: {
    j: 'minigun',
    C: thing('nuclearCrate', { tag: 'gateCrate' }),
    S: 'shotgun',
    w: sign('A nuclear crate kills everything within five paces. Shoot it from ten.'),
    K: 'smoke',
    x: wave(1, 'laserRebel'),
    y: wave(1, 'rifleRebel'),
    z: wave(2, 'laserRebel'),
  },
  objects: [
    { kind: 'encounter', x: 17, y: 0, width: 29, height: 20 },
    { kind: 'patch', x: 54, y: 15, width: 6, height: 5, tag: 'gate', tile: 'empty' },
  ],
  rows: rows`
    ......................................................XXXXXX
    ......................................................XXXXXX
    ......................................................XXXXXX
    ......................................................XXXXXX
    ......................................................XXXXXX
    ......................................................XXXXXX
    ......................................................XXXXXX
    ......................................................XXXXXX
    ....................................W.................XXXXXX
    ................................=======...............XXXXXX
    .................................:...:................XXXXXX
    ..........................x......:...:................XXXXXX
    ........................=======..:...:................XXXXXX
    .........................:...:...:...:................XXXXXX
    .....................K...:...:...:..z:................XXXXXX
    .........................:...:..======................XXXXXX
    .........................:...:...:...:................XXXXXX
    rr@rrjrrSrrbrk...........:...:...:...:................XXXXXX
    ##############[].........:...:XX.:...:................XXXXXX
    ################[]..T...w:...:XX...y.:h........l...C..XXXXXX
    ##############################################ssssssss######
    ############################################################`,
};

/** Guards stand by their crates, and crates stand by the path. Choose each shot. */
const wasteStore: Room = {
  x: 60,
  y: 3,
  back: 'wall',
  legend: {
    C: { front: 'falseWall', ...thing('microNuke') },
    j: { front: 'falseWall', ...thing('mudPie') },
    A: 'laser',
    l: posted('laserRebel'),
    F: posted('rifleRebel'),
    a: posted('rocketRebel'),
    S: wave(1, 'shieldRebel'),
    w: wave(1, 'gnat'),
    x: wave(2, 'sniper'),
    y: wave(2, 'stalker'),
  },
  objects: [
    { kind: 'encounter', x: 27, y: 1, width: 43, height: 16 },
    { kind: 'secret', x: 73, y: 3, width: 2, height: 2 },
  ],
  rows: rows`
    ##############################################################################################
    ......v...p.'..........v......'.......v.............v.....'..........??????????..........'...#
    ..........p..........................................................??????????..............#
    ...oooooo.p......oooooo....................oooooo....................??????????..oooooo......#
    ...oooooo.p......oooooo....................oooooo....................????C??j??..oooooo......#
    ...oooooo.p......oooooo....................oooooow...................##########..oooooo......#
    ...oooooo.p......oooooo....................oooooo................................oooooo......#
    ..........p...................l...F..N.........U........e.....a...x..........................#
    ..........p..............XXXXXXXXXXXXXXXX...=======...XXXXXXXXXXXXXXX........................#
    ..........p..............:......'.......:.............:......'......:........................#
    ppppppppppp..............:..............:.............:.............:........................#
    ................=======..:..............:.............:.............:======..................#
    .........................:..............:......$......:.............:........................#
    .............c...........:..mmmmmm......:.....====....:.............:.....mmmmmm.............#
    ............XXX..........:..mmmmmm.....=====........====............:.XXX.mmmmmm.............#
    ............XXX..........:..mmmmmm......:GGGGGGGGGGGG.:.............:.XXX.mmmmmm.............#
    ..b...A.....XXX......l..N:.Fmmmmmm.y..h.:GGGGGGGGGGGG.:.S.d.....l...:.XXX.mmmmmm.a..N..l.....#
    #########################################!!!!!!!!!!!!####################################====#
    #########################################################################################....#
    #########################################################################################....#
    #########################################################################################====#
    #########################################################################################....#`,
};

/** Nuclear worms run loose between the turbines. The catwalk is safe from them, but not from the guns. */
const turbineHall: Room = {
  x: 69,
  y: 24,
  back: 'panel',
  legend: {
    C: facingLeft('nuclearWorm'),
    A: 'largeFan',
    w: 'nuclearWorm',
    K: 'rocketRebel',
    S: 'sodaPack',
    j: wave(1, 'gnat'),
    x: wave(1, 'sniper'),
    y: wave(2, 'grenadier'),
    z: wave(2, 'stalker'),
    B: wave(2, 'sniper'),
  },
  objects: [{ kind: 'encounter', x: 2, y: 1, width: 69, height: 17 }],
  rows: rows`
    ################################################################################    #
    #..........'...................'.....................'.................'............#
    #iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii..====#
    #......................P.....................................4......................#
    #............................................j......................................#
    #ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp======#
    #......f..Bh............................x.c.........................................#
    #....=========..........................======......................................#
    #...............................................................................====#
    #..............mmmmmmmm......K...y.....mmmmmmmm.....f..........mmmmmmmm.............#
    #..............mmmmmmmm...===========..mmmmmmmm..===========...mmmmmmmm.......¶..k..#
    #..............mmmmmmmm...:.........:..mmmmmmmm..:.........:...mmmmmmmm......=======#
    #..............mLAmmmmm...:.........:..mLAmmmmm..:.........:...mmAmmmmm.............#
    #..............XXXXXXXX...:.........:..XXXXXXXX..:.........:...XXXXXXXX.............#
    #..............XXXXXXXX...:.........:..XXXXXXXX..:.........:...XXXXXXXX...=====.....#
    D............==XXXXXXXX==.:.........:==XXXXXXXX==:.........:.==XXXXXXXX==...........#
    D..............XXXXXXXX...:.........:..XXXXXXXX..:.........:...XXXXXXXX.............#
    D......n..z....XXXXXXXX...:..C...S..:..XXXXXXXX..:O..w.....:...XXXXXXXX..........b..#
    #####################################################################################`,
};

/** A word from the owner, who locks the door behind you. */
const controlRoom: Room = {
  x: 21,
  y: 27,
  back: 'wall',
  legend: {
    S: facingLeft('smallTurret'),
    A: { front: 'arrowDown' },
    C: 'rocketLauncher',
    j: wave(1, 'shieldRebel'),
    w: wave(2, 'medic'),
    x: wave(2, 'decimater'),
    y: wave(2, 'sniper'),
    z: wave(3, 'sapper'),
    B: wave(3, 'grenadier'),
    J: wave(3, 'stalker'),
  },
  objects: [{ kind: 'encounter', x: 1, y: 1, width: 47, height: 15, tag: 'intercom' }],
  rows: rows`
    ################################################
    #..................'.........'...............'..
    #...............................................
    #....oooooooooo..................oooooooooo.....
    #....oooooooooo..................oooooooooo.....
    #....ooooooRooLy.................oooooooooo.....
    #........========...............................
    #...............................................
    #...................B..b.h......................
    #..................=========....................
    #...............................................
    #...mmmmmmmmm....mmmmmmmmm.......mmmmmmmmm......
    #.A.mmmmmmmmm....mmmmmmmmm...XXX.mmmmmmmmm.....¦
    #...mmmmmmmmm....mmmmmmmmm...XXX.mmmmmmmmm.....¦
    #..wmmzmmmfmm..LxmmmmmmSmmj..XXXJmmmmqmmCmbk.z.¦
    #====###########################################
    #¦¦¦¦###########################################
    #....###########################################
    #====###########################################
    #....##########################################.`,
};

/** Crates ride behind the guards here: the laser goes through both. */
const coolantPipes: Room = {
  x: 3,
  y: 46,
  back: 'panel',
  legend: {
    B: thing('blastDoor', { tag: 'interlock' }),
    j: sign(
      'The core stays shut until the fuel store is signed off. Its lever is down the ladder, behind all the crates.',
    ),
    C: 'mudIceCream',
    w: wave(1, 'mole'),
    x: wave(1, 'medic'),
    S: wave(2, 'shieldRebel'),
    y: wave(2, 'grenadier'),
    z: wave(2, 'gnat'),
    F: posted('rifleRebel'),
  },
  objects: [{ kind: 'encounter', x: 14, y: 1, width: 49, height: 16 }],
  rows: rows`
    ###################    ##########################################
    #......'.........................'...................'..........#
    #..................====.........................................#
    #........................ppppppppppppppppppppppppppppppppppppppp#
    #ppppppppppppppp................................................#
    #................=======.pppppppppppppppzppppppppppppppppppp....#
    #..........................................................p....#
    #.C...................¶....l...l....h......................p....#
    #======......XXXXXXXXXXXXXXXXXXXXXXXXX.....................p....#
    #................p..v....'....v....v.......x...a.ye........p....#
    #................p.......................===========.......p....#
    #......=======...p.........................................p....#
    #................p.........................................p....#
    #................p.........................................p....B
    #........======..p..........................====...........p....B
    #................p...............XX........................p....B
    #..T....b........p.....u...u.w...XX....d.............S.F.j.p.N..B
    ###########################################!!!!!!#HHH############
    ##################################################III############`,
};

/** The exam: the way goes past the crates, so each is set off early or not at all. */
const fuelStore: Room = {
  x: 3,
  y: 65,
  back: 'wall',
  legend: {
    K: 'rocketRebel',
    V: thing('lever', { to: 'interlock' }),
    L: posted('laserRebel'),
    f: posted('rifleRebel'),
    S: wave(1, 'stalker'),
    j: wave(1, 'gnat'),
    w: wave(2, 'shieldRebel'),
    x: wave(2, 'sniper'),
  },
  objects: [{ kind: 'encounter', x: 0, y: 1, width: 62, height: 14, tag: 'interlock', waits: true }],
  rows: rows`
    ##################################################III##########
    #....'........'.........'....XXX.....'........'...HHH....'....#
    #............................XXX..................III.........#
    #ppppppppppppppppppppppppppppXXXppppppppppppppppppHHH.........#
    #.............j..............XXX..................III.........#
    #............................XXX..................III.........#
    #..V..c............U..L......XXX..................HHH.........#
    #XXXXXXX.....===..=======....XXX...$.K.$..........III.........#
    #............................XXX..=======.........III..mmmmmm.#
    #......................mmmmm.XXX............====..HHH..mmmmmm.#
    #.......====...........mmmmm......................III..mmmmmm.#
    #................XXXX..mmmmm......................III..mmmmmm.#
    #........GGGG....XXXX..mmmmm.....GGGG...XXXX......HHH..mmmmmm.#
    #........GGGG..==XXXX==mmmmm.....GGGG...XXXX......III..mmmmmm.#
    #.h..f...GNGGd...XXXXS..L..f.....GNGGL..XXXX..w...III..b..k.x.#
    ###############################################################
    ###############################################################`,
};

/** Three generators hold the field up: left, top and right. A team can take one each. */
const core: Room = {
  x: 67,
  y: 45,
  back: 'wall',
  legend: {
    C: facingLeft('decimater'),
    j: thing('forceField', { tag: 'field' }),
    A: thing('generator', { tag: 'pumps' }),
    S: wave(1, 'stalker'),
    w: wave(1, 'sniper'),
    x: wave(2, 'medic'),
    y: wave(2, 'shieldRebel'),
    z: wave(2, 'grenadier'),
    B: wave(2, 'gnat'),
    J: wave(3, 'sapper'),
    K: wave(3, 'sniper'),
    Q: wave(3, 'earlyBird'),
  },
  objects: [{ kind: 'encounter', x: 1, y: 1, width: 85, height: 32, tag: 'coreGuard', waits: true }],
  rows: rows`
    #######################################################################################
    #........'...............'.............p...p...p...........'.................'........#
    #......................................p...p...p......................................#
    #iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiipiiipiiipiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii#
    #................P.....................p...p...p...................4..................#
    #......................................p...pQ..p......................................#
    #....mmmmmmmm..........................p...p...p...............mmmmmmmm...............#
    #....mmmmmmmm..............M..wGGGGGGGGpGGGpGGGpGGGGGGGG.......mmmmmmmm...............#
    #....mmmmmmmm............========GGGGGGpGGGpGGGpGGGGGGGG.......mmmmmmmm...............#
    #....mmmmmmmm..................GGGGGGGGpGGGpGGGpGGGGGGGG.......mmmmmmmm...............#
    #..............................GGGGGGGGcGGGpAGGpGGGGGGGG....B.........................#
    #..............................GGGGGGXXXXXXXXXXXXXGGGGGG..............................#
    #..............................GG====XXXXXXXXXXXXXGGGGGG...............mmmmmmmm.......#
    #..............................GGGGGGXXXXXXXXXXXXXGGGGGG...............mmmmmmmm.......#
     .............................aGGGGGGXXXXXXXXXXXXX=======..............mmmmmmmm.......#
     .........................=========GGXXXXXXXXXXXXXGGGGGG...............mmmmmmmm.......#
     ..............................GGGGGGXXXXXXXXXXXXXGGGGGG....e..fy....L.mmmxmAmm.......#
     .k..b..q¶...........l.z.......GGGGGGXXXXXXXXXXXXXGGGGGG...XXXXXXXXXXXXXXXXXXXXX......#
    #XXXXXXXXXXX.....---------.....GGGGGGXXXXXXXXXXXXXGGGGGG.....:.....'..........:.......#
    #XXXXXXXXXXX...................GGGGGGXXXXXXXXXXXXXGGGGGG.....:................:.......#
    #XXXXXXXXXXX...................GGGGGGXXXXXXXXXXXXXGGG======..:................:.......#
    #XXXXXXXXXXX====...............GGGGGGXXXXXXXXXXXXXGGGGGG.....:................:.......#
    #XXXXXXXXXXX...................GGGGGGXXXXXXXXXXXXXGGGGGG..K..h................:.......#
    #XXXXXXXXXXX...................GGGGGGXXXXXXXXXXXXXGGGGGG.========.............:.......#
    #XXXXXXXXXXX====...............GGGGGGXXXXXXXXXXXXXGGGGGG.....:................:.......#
    #XXXXXXXXXXX...................GGGGGGXXXXXXXXXXXXXGGGGGG.....:.....l..........:.......#
    #XXXXXXXXXXX...................GGGGGGXXXXXXXXXXXXXGGGGGG.....:..=======.......:.......#
    #XXXXXXXXXXX====...............GGGGGGXXXXXXXXXXXXXGGGGGG.....:................:.......#
    #XXXXXXXXXXX....mmmmmmmmm......GGGGGGGGpGGG'GGGpGGGGGGGG.....:................:.......#
    #XXXXXXXXXXX....mmmmmmmmm......GGGGGGGGpGGGGGGGpGGGGGGGG.....:........======..:.......j
    #XXXXXXXXXXX====mmmmmmmmm......GGGGGGGGpGGGGGGGpGGGGGGGG.....:..............====......j
    #XXXXXXXXXXX....mmmmmmmmm......GGGGGG=====GGG=====GGGGGG.....:................:.......j
    #XXXXXXXXXXX...JmmmAmmmmmS.L...fGGGGGGGGGGGGGGGGGGGGGGGG.d...:...C....S..J.b..:k......j
    ###################################!!!!!!!!!!!!!!!!!###################################
    #######################################################################################
    #######################################################################################
    #######################################################################################`,
};

/** The way out, with the coolant rising behind. It burns a bar at a time, so a slip is not the end. */
const coolingTower: Room = {
  x: 153,
  y: 3,
  back: 'panel',
  legend: { A: 'health10', j: facingLeft('gnat'), w: facingLeft('earlyBird') },
  objects: [
    { kind: 'zone', x: 7, y: 67, width: 4, height: 8, tag: 'towerFoot' },
    { kind: 'patch', x: 1, y: 68, width: 34, height: 1, tag: 'rise1', tile: 'acid' },
    { kind: 'patch', x: 1, y: 69, width: 23, height: 3, tag: 'rise1', tile: 'acid' },
    { kind: 'patch', x: 24, y: 70, width: 11, height: 5, tag: 'rise1', tile: 'acid' },
    { kind: 'patch', x: 1, y: 72, width: 14, height: 3, tag: 'rise1', tile: 'acid' },
    { kind: 'patch', x: 22, y: 72, width: 2, height: 3, tag: 'rise1', tile: 'acid' },
    { kind: 'patch', x: 15, y: 73, width: 7, height: 2, tag: 'rise1', tile: 'acid' },
    { kind: 'patch', x: 1, y: 61, width: 34, height: 2, tag: 'rise2', tile: 'acid' },
    { kind: 'patch', x: 1, y: 63, width: 4, height: 5, tag: 'rise2', tile: 'acid' },
    { kind: 'patch', x: 14, y: 63, width: 21, height: 3, tag: 'rise2', tile: 'acid' },
    { kind: 'patch', x: 5, y: 64, width: 9, height: 4, tag: 'rise2', tile: 'acid' },
    { kind: 'patch', x: 14, y: 66, width: 2, height: 2, tag: 'rise2', tile: 'acid' },
    { kind: 'patch', x: 23, y: 66, width: 12, height: 2, tag: 'rise2', tile: 'acid' },
    { kind: 'patch', x: 16, y: 67, width: 7, height: 1, tag: 'rise2', tile: 'acid' },
    { kind: 'patch', x: 1, y: 54, width: 29, height: 3, tag: 'rise3', tile: 'acid' },
    { kind: 'patch', x: 30, y: 55, width: 5, height: 6, tag: 'rise3', tile: 'acid' },
    { kind: 'patch', x: 1, y: 57, width: 6, height: 3, tag: 'rise3', tile: 'acid' },
    { kind: 'patch', x: 28, y: 57, width: 2, height: 4, tag: 'rise3', tile: 'acid' },
    { kind: 'patch', x: 7, y: 58, width: 21, height: 3, tag: 'rise3', tile: 'acid' },
    { kind: 'patch', x: 5, y: 60, width: 2, height: 1, tag: 'rise3', tile: 'acid' },
    { kind: 'patch', x: 1, y: 47, width: 34, height: 1, tag: 'rise4', tile: 'acid' },
    { kind: 'patch', x: 1, y: 48, width: 13, height: 6, tag: 'rise4', tile: 'acid' },
    { kind: 'patch', x: 20, y: 48, width: 15, height: 3, tag: 'rise4', tile: 'acid' },
    { kind: 'patch', x: 14, y: 49, width: 6, height: 5, tag: 'rise4', tile: 'acid' },
    { kind: 'patch', x: 20, y: 51, width: 3, height: 3, tag: 'rise4', tile: 'acid' },
    { kind: 'patch', x: 29, y: 51, width: 6, height: 3, tag: 'rise4', tile: 'acid' },
    { kind: 'patch', x: 23, y: 52, width: 6, height: 2, tag: 'rise4', tile: 'acid' },
    { kind: 'patch', x: 1, y: 40, width: 34, height: 2, tag: 'rise5', tile: 'acid' },
    { kind: 'patch', x: 1, y: 42, width: 11, height: 3, tag: 'rise5', tile: 'acid' },
    { kind: 'patch', x: 18, y: 42, width: 17, height: 5, tag: 'rise5', tile: 'acid' },
    { kind: 'patch', x: 12, y: 43, width: 6, height: 4, tag: 'rise5', tile: 'acid' },
    { kind: 'patch', x: 11, y: 45, width: 1, height: 2, tag: 'rise5', tile: 'acid' },
    { kind: 'patch', x: 1, y: 46, width: 10, height: 1, tag: 'rise5', tile: 'acid' },
    { kind: 'patch', x: 1, y: 33, width: 34, height: 6, tag: 'rise6', tile: 'acid' },
    { kind: 'patch', x: 1, y: 39, width: 19, height: 1, tag: 'rise6', tile: 'acid' },
    { kind: 'patch', x: 1, y: 26, width: 34, height: 2, tag: 'rise7', tile: 'acid' },
    { kind: 'patch', x: 1, y: 28, width: 10, height: 5, tag: 'rise7', tile: 'acid' },
    { kind: 'patch', x: 17, y: 28, width: 18, height: 3, tag: 'rise7', tile: 'acid' },
    { kind: 'patch', x: 11, y: 29, width: 6, height: 4, tag: 'rise7', tile: 'acid' },
    { kind: 'patch', x: 17, y: 31, width: 2, height: 2, tag: 'rise7', tile: 'acid' },
    { kind: 'patch', x: 31, y: 31, width: 4, height: 2, tag: 'rise7', tile: 'acid' },
    { kind: 'patch', x: 19, y: 32, width: 12, height: 1, tag: 'rise7', tile: 'acid' },
    { kind: 'patch', x: 1, y: 19, width: 16, height: 3, tag: 'rise8', tile: 'acid' },
    { kind: 'patch', x: 22, y: 19, width: 13, height: 7, tag: 'rise8', tile: 'acid' },
    { kind: 'patch', x: 17, y: 20, width: 5, height: 6, tag: 'rise8', tile: 'acid' },
    { kind: 'patch', x: 1, y: 22, width: 9, height: 3, tag: 'rise8', tile: 'acid' },
    { kind: 'patch', x: 15, y: 22, width: 2, height: 4, tag: 'rise8', tile: 'acid' },
    { kind: 'patch', x: 10, y: 23, width: 5, height: 3, tag: 'rise8', tile: 'acid' },
    { kind: 'patch', x: 9, y: 25, width: 1, height: 1, tag: 'rise8', tile: 'acid' },
  ],
  rows: rows`
    ####################################
    #....p........................p....#
    #....p........................p....#
    #....p....ooooo......ooooo....p....#
    #....p....ooooo......ooooo....p....#
    #....p....ooooo......ooooo....p....#
    #.E..p........................p....#
    #XXXXXXXXX....................p....#
    #....p........................p....#
    #....p........................p....#
    #....p..=======...............p....#
    #.'..p........................p..'.#
    #iiiipiiiiiiiiiiiiiiiiiiiiiiiipiiii#
    #....p...........======.......p....#
    #....p........................p....#
    #....p........................a....#
    #....p..................===========#
    #....p........................p....#
    #....p.............U..........p....#
    #....p...........=====........p....#
    #....p........................p....#
    #....p........................p....#
    #....p....=====...............p....#
    #.'..p........................p..'.#
    #ikiipiiiiiiiiiiiiiiiiiiiiiiiipiiii#
    #========.....................p....#
    #....p........................p....#
    #....p........................p....#
    #....p.....======.............p....#
    #....p........................p....#
    #....p................L.......p....#
    #....p.............============....#
    #....p........................p....#
    #....p.....oooo......oooo.....p....#
    #....p.....oooo..w...oooo.....p....#
    #.'..p.....oooo......oooo.....p..'.#
    #iiiipiiiiiiiiiiiiiiiiiiiiiiiipiiii#
    #....p........................p....#
    #....p................h...l...p..+.#
    #....p..............===============#
    #....p........................p....#
    #....p........................p....#
    #....p......======............p....#
    #....p........................p....#
    #..f.p........................p....#
    #==========...................p....#
    #....p........................p....#
    #.'..p..........$.............p..'.#
    #iiiipiiiiiiii======iiiiiiiiiipiiii#
    #....p........................p....#
    #....p........................p....#
    #....p.................======.p....#
    #....p........................p....#
    #....p............j...........p....#
    #....p........................=====#
    #....p........................p....#
    #....p....h......u....l.......p....#
    #....p.=====================..p....#
    #....p........................p....#
    #....p...oooo......oooo.......p....#
    #====p...oooo......oooo.......p....#
    #.'..p...oooo......oooo.......p..'.#
    #iiiipiniiiiiiiiiiiiiiiiiiiiiipiiii#
    #....=========................p....#
    #....p........................p....#
    #....p........................p....#
    #....p..........=======.......p....#
    #....p........................p....#
    #....p........................l....#
    #....p..................===========#
    #....p........................p....#
     ....p........................p....#
     ....p.........=======........p....#
     ....p........................p....#
     ¶.A.b........................p....#
    ####################################`,
};

/** The coolant's stages, from the bottom up. */
const RISES = Array.from({ length: 8 }, (_, stage) => `rise${stage + 1}`);

export const meltdown: Drawing = {
  name: 'Meltdown',
  briefing:
    'Wrom Conner runs the rebellion from a nuclear plant that failed its last nine inspections. Wreck the three generators round the core, and leave briskly. Until then, look at what is behind your target.',
  ending:
    'The plant goes up with Wrom Conner in it, as far as anyone can tell. His followers scatter. Only the scientist is left.',
  theme: 'reactor',
  music: 'siege',
  legend: {
    ...SCENERY,
    b: 'bulletsLarge',
    l: facingLeft('laserRebel'),
    k: 'health5',
    L: 'laserRebel',
    a: facingLeft('rocketRebel'),
    f: 'rifleRebel',
    d: facingLeft('dog'),
    F: facingLeft('rifleRebel'),
    c: 'cellsSmall',
    e: 'shellsSmall',
    u: facingLeft('gumdrop'),
    q: 'rocketsLarge',
    n: 'runner',
    P: { tile: 'arrowRight', ...thing('probe') },
    U: 'doughnutBox',
    G: { effect: 'glow' },
    N: 'nuclearCrate',
  },
  rooms: [gatehouse, wasteStore, turbineHall, controlRoom, coolantPipes, fuelStore, core, coolingTower],
  triggers: [
    { when: [done('gateCrate')], actions: [activate('gate')] },
    {
      when: [inside('intercom')],
      actions: [
        say('Wrom Conner', 'Stop there, machine. This plant is held together with tape.'),
        wait(3),
        say('DirtNet', 'Noted. Aim for the tape.'),
      ],
    },
    {
      when: [done('pumps')],
      actions: [
        quake(5),
        activate('field'),
        say('Wrom Conner', 'You fool! Those were the pumps!'),
        { type: 'music', music: 'boss' },
      ],
    },
    {
      when: [done('pumps'), inside('towerFoot')],
      actions: [
        say('DirtNet', 'Climb.'),
        wait(8, 'Coolant bursts in'),
        quake(3),
        ...RISES.flatMap((tag) => [activate(tag), wait(7)]),
        { type: 'strike' },
      ],
    },
    { when: [{ type: 'done', tag: 'pumps', count: 1 }], actions: [activate('coreGuard')] },
  ],
};
