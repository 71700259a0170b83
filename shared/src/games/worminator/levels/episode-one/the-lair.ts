import { type Drawing, type Room, rows } from '../../level/drawing.ts';
import {
  activate,
  deactivate,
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

// The guns are stolen a fifth of the way in. What follows is the episode in small: no gun, then one, then all of them,
// with the same giant robot first to dodge and later to fight. The War Machine closes it.

const ascent: Room = {
  x: 0,
  y: 0,
  legend: {
    n: 'minigun',
    c: wave(1, 'earlyBird'),
    j: wave(2, 'stalker'),
    w: wave(1, 'rifleRebel'),
    x: wave(2, 'laserRebel'),
  },
  objects: [{ kind: 'encounter', x: 18, y: 0, width: 32, height: 23 }],
  rows: rows`
    ............................................######
    ............................................######
    ............................................######
    ............................................######
    ............................................######
    ............................................######
    ............................................######
    ......................P.........c.......4...######
    ............................................######
    .............W...............................v..v.
    ............=======...............................
    .............:...:................................
    .............:...:................................
    .............:...:..======.............b..d..gjt..
    .............:...:..................()############
    .............:...:.........t...w..()##############
    .............:...:......./########################
    .............:...:....../#########################
    .............:...:...../##########################
    .............:...:..../###########################
    .............:...:.../############################
    .............:.S.:x./#############################
    ............()####################################
    ..........()######################################
    ..@..n.k()########################################
    ##################################################
    ##################################################`,
};

/** A little too easy, and the prize at the end is bait. */
const gallery: Room = {
  x: 50,
  y: 3,
  back: 'wall',
  legend: {
    c: facingLeft('rocketRebel'),
    B: thing('dirtBall', { tag: 'bait' }),
    G: { effect: 'glow' },
    j: wave(1, 'shieldRebel'),
    n: wave(1, 'sniper'),
  },
  objects: [{ kind: 'encounter', x: 16, y: 1, width: 43, height: 14 }],
  rows: rows`
    ######################################################################
    ....v...'...v..:......'.....:.v.....'.......:.......'....v.:....'....#
    ...............:............:...............:..............:.........#
    ...............:............:...............:..............:.........#
    ..ppppppppppppp:pppppppppppp:ppppppppppppppp:pppppppppppppp:.........#
    ...............:............:...............:..............:.........#
    ...............:............:...............:..............:.........#
    ...............:............:...............:..............:.........#
    ...............:............:.......l...u...:..............:.GGGGGGGG#
    ...............:............:...===========.:...nl.........:.GGGGGGGG#
    ...............:..=========.:...............:.=======......:.GGGGGGGG#
    ######[].......:...mmmmmm...:...............:.mmmmmm.......:.GGGGGGGG#
    ########[].....:...mmmmmm...:...............:.mmmmmm.......:.GGGGGGGG#
    ##########[]...:...mmmmmm...:XX.............:.mmmmmm.......:.GGtGGBGG#
    ############[].:T..mmmlmml..:XX...c...h.....d.mmmmfm..jT...:..XXXXXXX#
    ######################################################################`,
};

/** Unarmed. Nothing here has to be fought, and the bars of the next cell are painted on. A friend can hold the locker open. */
const cells: Room = {
  x: 1,
  y: 58,
  back: 'wall',
  legend: {
    Y: { front: 'arrowDown' },
    Z: plate('warder'),
    j: thing('blastDoor', { tag: 'locker' }),
    K: sign('Confiscated goods. The locker opens while a warder stands on the lit plate.'),
    n: facingLeft('runner'),
    B: 'blueSlime',
    G: sign('Scratched on the wall: "The far corner is only paint."'),
    z: thing('zone', { tag: 'cell' }),
  },
  rows: rows`
    ###################################################
    #XXXXXXXXXXXXX..vY....v..'....v...v....'..XXXXXXXX#
    #XXXXXXXXXXXXX..ZZZ.......................XXXXXXXX#
    #XXXXXXXXXXXXX..ZZZK......................X..'....#
    #XXXXXXXXXXXXX..sss===....................j.....Y.#
    #.:.:.:':.:.##............................j....ZZZ#
    #.:.:.:.:.:.##...........O................jS..eZZZ#
    #.:.:.:.:.:.##.........=====..........====XXXXXsss#
    #.:.:.:.:.:.##....................................#
    #.:.:.:.:.:.##.....................................
    #.:.:.:.:.:.??.....XXX.............................
    #.:.:.:.:.:.??.....XXX.......XX.....XX.....XX......
    #.:z:G:.k.:.??¶....XXX....n..XX.B...XX..B..XX.h....
    ###################################################`,
};

/** Two giant robots, and only ledges to pass them by. A second hero can draw their fire. */
const robotPens: Room = {
  x: 51,
  y: 52,
  back: 'panel',
  legend: {
    c: { tile: 'arrowLeft', ...thing('platform') },
    w: { tile: 'arrowRight', ...thing('fireworm') },
    j: { tile: 'arrowRight', ...thing('platform') },
    n: 'miniSoda',
    U: 'mudPie',
    G: posted('giantRobot'),
  },
  rows: rows`
    ###################################################################################
    #......'.......:........:....'.............:.....'.................:...'..........#
    #..............:........:..................:.......................:..............#
    #iiiiiiiiiiiiii:iiiiiiii:iiiiiiiiiiiiiiiiii:iiiiiiiiiiiiiiiiiiiiiii:iiiiiiiiiiiiii#
    #............U.:........:..................:.......................:..............#
    #..........========.....:..................:.www...2...............:..............#
    #..............:........:..................:.......................:..............#
    #..............:.....========..............:.......................:..............#
    #..............:........:..................:.8.....4...............:..............#
    #..............:........:.......=====......:.......................:..............#
    #..............:........:..................:..............n........:..............#
    #..............:...$....:................j5:........54..=====.65...:....5c........#
    #..............:.======.:.======....h......:.......................:..............#
    #.......======.:........:..........XXXX....:.......................:.......XXX....#
    #........mmmmm.:........:..........XXXX....:.mmmmm...........mmmmm.:.......XXX....#
     ........mmmmm.:........:..........XXXX....:.mmmmm...........mmmmm.:.......XXX....#
     ....XXX.mmmmm.:........:.......===XXXX===.:.mmmmm...........mmmmm.:....===XXX==..D
     ....XXX.mmmmm.:........:..........XXXX....:.mmmmm...........mmmmm.:.......XXX....D
     ....XXX.mmmmm.:.....G..:..........XXXX....:.mmmmm.......G...mmmmm.:.......XXX....D
    ###################################################################################`,
};

/** The minigun is won back first, and its keepers come for it. */
const lostProperty: Room = {
  x: 134,
  y: 50,
  back: 'wall',
  legend: {
    j: thing('blastDoor', { tag: 'hatch' }),
    C: 'crusher',
    U: { front: 'falseWall', ...thing('mudBeer') },
    G: { front: 'falseWall', ...thing('bulletsLarge') },
    N: thing('minigun', { tag: 'minigunBack' }),
    B: wave(1, 'laserRebel'),
    c: wave(1, 'rifleRebel'),
    n: wave(1, 'laserRebel'),
    w: wave(1, 'runner'),
    x: wave(2, 'shieldRebel'),
    y: wave(2, 'stalker'),
    z: wave(2, 'gnat'),
    J: wave(3, 'sapper'),
    K: wave(3, 'medic'),
    Q: wave(3, 'rifleRebel'),
  },
  objects: [
    { kind: 'encounter', x: 18, y: 1, width: 33, height: 20, tag: 'keepers', waits: true, to: 'hatch' },
    { kind: 'secret', x: 46, y: 19, width: 2, height: 2 },
  ],
  rows: rows`
    #######################################jjjj########
    #######################################....########
    #######################################....########
    #######################################====########
    #######################################....########
    #######################################....########
    .....XXXXXXXXXXXX¦...'..........'......====########
    .....XXXXXXXXXXXX¦.........................########
    .....XXXXXXXXXXXX¦.........................########
    .....XXXXXXXXXXXX¦...................======########
    .....XXXXXXXXXXXX¦.........................########
    ..........'......¦........z............K...########
    .................¦.................========########
    .................¦.........................########
    .................¦............cbQ..........########
    .................¦..........=======........########
    .................¦.........................########
    .................¦.....mmmmmmmmmm.....h....########
    .................¦.....mmmmmmmmmm..========????????
    .................¦.....mmmmmmmmmm..........????????
    .¶.k...C.....C...¦.nyJwmmmNmmbmmbx..B..B.J.??G??U??
    #######ss####ss####################################
    ###################################################
    ###################################################
    ###################################################`,
};

/** The rest of the arsenal is on the benches, a gun for each fight. */
const laboratory: Room = {
  x: 95,
  y: 33,
  back: 'panel',
  legend: {
    c: 'cellsSmall',
    C: 'decimater',
    G: 'dog',
    U: 'gumdrop',
    V: 'heavyRebel',
    j: 'laser',
    K: 'rocketLauncher',
    n: wave(1, 'mole'),
    w: wave(1, 'grenadier'),
    x: wave(1, 'medic'),
    y: wave(2, 'sniper'),
    z: wave(2, 'stalker'),
    B: wave(2, 'shieldRebel'),
    J: wave(2, 'gnat'),
    N: wave(3, 'grenadier'),
    Q: wave(3, 'mole'),
    Y: wave(3, 'sapper'),
    Z: wave(3, 'earlyBird'),
  },
  objects: [
    { kind: 'encounter', x: 52, y: 1, width: 25, height: 16 },
    { kind: 'encounter', x: 1, y: 1, width: 47, height: 16 },
  ],
  rows: rows`
    ###################################################################################
    #........'.....p.:.....................'........¦........'.............'....:.....#
    #..............p.:.................4............¦...........................:.....#
    #..............p.:............J.................¦...........................:.....#
    #..............p.:...R...................P......¦..........................4:.....#
    #..............p.:.=========....................¦...........................:.....#
    #..............p.:..............................¦...........................:.....#
    #ppppppppppppppp.:...........y..F..N............¦.................h..u......:.....#
    #................:...........=========..........¦..............===========..:.....#
    #................:..Z...........................¦...........................:.....#
    #................:........................L..h..¦....w..a...................:.....#
    #................:.....................=========¦...==========..............:.....#
    #................:..............................¦...........................:.....#
    ¦................:..............................¦...........................:.....#
    ¦................:............mmmmmmmmm.........¦XXX.mmmmmmmmm..............:.....#
    ¦............XX..:............mmmmmmmmm.........¦XXX.mmmmmmmmm......XX......:.....#
    ¦.Yk.x...C.b.XX.q:K..B.T...QV.mmUmmUmmUb.zY.c.j.¦XXX.mFmmmmLmTn..Gb.XX..e.S.:¶....#
    ##############################################################################    #`,
};

/** Now armed, the same robot is a fair fight. */
const assemblyBay: Room = {
  x: 35,
  y: 8,
  back: 'wall',
  legend: {
    U: { tile: 'arrowDown', back: 'tube' },
    B: { tile: 'arrowRight', back: 'tube' },
    c: { tile: 'arrowUp', back: 'tube' },
    j: thing('blastDoor', { tag: 'tubeDoor' }),
    w: 'flamethrower',
    G: thing('giantRobot', { tag: 'sentry' }),
    n: 'runner',
    x: { back: 'tube' },
    y: wave(1, 'medic'),
    z: wave(2, 'sniper'),
    C: wave(2, 'stalker'),
    J: wave(2, 'grenadier'),
  },
  objects: [{ kind: 'encounter', x: 7, y: 22, width: 50, height: 20 }],
  rows: rows`
             ######                                                                     #######BxxxUx
                                                                                        #######xxxxxx
                                                                                        #######xx##xx
                                                                                        #######xx##}}
                                                                                        #######xx##..
                                                                                        #######xx##..
       ##################                                                               #######xx##..
     ######################                                                             #######xx##..
    #########################                                                           #######xx##..
    ###########################                                                         #######xx##..
    ###########################################################################################xx##..
    ###########################################################################################xx##..
    ###########################################################################################xx##..
    ###########################################################################################xx##..
    ###########################################################################################xx##..
    ###########################################################################################xx##..
    ###########################################################################################xx##..
    ###########################################################################################xx##..
    ###########################################################################################xx##..
    #Bxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxcx##..
    #xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx####
    #xx##############################################################################################
    #xx...X..'.....v....v..:.....'......:....v....v....'....v...#####################################
    #xx...X................:............:.......................#####################################
    #xx...X................:............:.......................#####################################
    #xxiiiXiiiiiiiiiiiiiiii:iiiiiiiiiiii:iiiiiiiiiiiiiiiiiiiiiii#####################################
    #xx...X................:............:.......................#
    #xx...X................:............:.......................#
    #xx...X................:...L...Mz...:.......................#
    #xx...X................:..==========:.......................#
    #xx...X................:..mmmmmmmm..:.......................#
    #xx...X............J...:..mmmmmmmm..:.......................#
    #xx...X..........=======..mmmmmmmm..:.......................#
    #xx...X................:..mmmmmmmm..:.......................#
    #xx...X................:..mmmhmmmm..:.......................#
    #xx...X.........e......:.=========..:...q.F.................#
    #xx...X......=========.:............:========...............#
    #cx...X................:............:.......................#
    #{{...X................:............:.......................
    #.....j..XX............:............:........XXX............
    #.....j..XX............:............:........XXX............
    #...A.j..XX.Ca.y.L.....:...G........:..n..n..XXX..w..b..q.¶.
    #################################################################################################`,
};

/** A flat floor for the War Machine, and ledges to get over it by. It faces one hero at a time, and leaves its back to the other. */
const throneRoom: Room = {
  x: 129,
  y: 6,
  back: 'panel',
  legend: {
    w: facingLeft('warMachine', { tag: 'boss' }),
    G: 'shellsLarge',
    B: 'bfg',
    c: thing('blastDoor', { tag: 'arenaDoor', waits: true }),
    j: 'plasmaLarge',
    K: 'sparks',
    z: thing('zone', { tag: 'ringside' }),
  },
  objects: [{ kind: 'zone', x: 18, y: 6, width: 3, height: 16, tag: 'arena' }],
  rows: rows`
    #########...#............'.:............'...........:.'.............#
    #########...#..............:........................:...............#
       ######...#...ooooooo....:...ooooooo.....ooooooo..:...ooooooo.....#
       ######...#...ooooooo....:...ooooooo.....ooooooo..:...ooooooo.....#
    #  ######...#...ooooooo....:...ooooooo.....ooooooo..:...ooooooo.....#
    #  ######...#...ooooooo....:...ooooooo.....ooooooo..:...ooooooo.....#
    #......'....#...ooooooo....:...ooooooo.....ooooooo..:...ooooooo.....#
    #...........#...ooooooo....:...ooooooo.....ooooooo..:...ooooooo.....#
    #...........#..............:........................:...............#
    #...........#..............:.........B.j............:...............#
    #...........#..............:.........======.........:...............#
    #...........#..............:........................:...............#
    #...........#..............:...k...............k....:...............#
    #...........#..............:.=======........=======.:...............#
    #...........#..............:........................:...............#
    #...........#........q.....:..........K.............:....G..........#
    #...........#......=======.:........................:.=======.......#
    #...........#..............:......mmmmmmmmmmmm......:...............#
    #...........c..............:......mmmmmmmmmmmm......:...............#
    #...........c=====.........:......mmmmmmmmmmmm......:.........======#
    #...........c..............:......mmmmmmmmmmmm......:...............#
    #...A.b.q...c..z.b.........:......mmmmmmmmmmmw......:........b..q...#
    #####################################################################`,
};

export const theLair: Drawing = {
  name: 'The Lair',
  briefing:
    'The scientist who armed the rebels has one hollow mountain left. The front door is open and hardly guarded. DirtNet sees nothing suspicious in this.',
  ending:
    "The War Machine falls, and the scientist's last shot is a shrink ray. He limps away; you, an inch long, are swept up and sold to a carnival as bait. The sword swallower has not had lunch.",
  theme: 'lair',
  music: 'frost',
  legend: {
    ...SCENERY,
    k: 'health5',
    b: 'bulletsLarge',
    q: 'rocketsLarge',
    d: facingLeft('dog'),
    l: facingLeft('laserRebel'),
    f: facingLeft('rifleRebel'),
    L: 'laserRebel',
    F: 'rifleRebel',
    a: 'rocketRebel',
    e: 'shellsSmall',
    P: { tile: 'arrowRight', ...thing('probe') },
    A: 'health10',
    u: 'doughnutBox',
    S: 'shotgun',
  },
  rooms: [ascent, gallery, cells, robotPens, lostProperty, laboratory, assemblyBay, throneRoom],
  triggers: [
    {
      when: [done('bait')],
      actions: [
        say('Scientist', 'A magnet, my dear machine. A very large one.'),
        quake(1.5),
        { type: 'disarm', keep: [] },
        { type: 'teleport', tag: 'cell' },
        wait(2),
        say('DirtNet', 'In hindsight, that was suspicious. Find your guns.'),
      ],
    },
    { when: [done('minigunBack')], actions: [say('Rebel', 'It is in Lost Property!'), activate('keepers')] },
    {
      when: [done('sentry')],
      actions: [activate('tubeDoor'), say('Scientist', 'If you want a thing done properly...')],
    },
    {
      when: [inside('arena')],
      actions: [
        { type: 'teleport', tag: 'ringside' },
        deactivate('arenaDoor'),
        { type: 'music', music: 'boss' },
        { type: 'flag', flag: 'fighting' },
        say('Scientist', 'Prototype, meet the production model.'),
      ],
    },
    // Nobody is left in the ring with nothing to fire.
    {
      when: [{ type: 'flag', flag: 'fighting' }],
      actions: [wait(15), { type: 'give', pickup: 'bulletsSmall' }],
      repeats: true,
    },
    {
      when: [done('boss')],
      actions: [quake(4), say('Scientist', 'This is not over! I have a smaller gun!'), wait(5), { type: 'finish' }],
    },
    ...whileHeld('warder', 'locker', wait(4, 'Locker shuts in')),
  ],
};
