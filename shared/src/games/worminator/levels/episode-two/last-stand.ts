import { type Drawing, type Room, rows } from '../../level/drawing.ts';
import { CORE } from '../arenas/core.ts';
import { activate, done, encounter, facingLeft, quake, SCENERY, say, sign, thing, wait, wave } from '../brushes.ts';

// The one level that comes to the heroes: a fort to learn in peace, then to hold on each side in turn. A wave breaks
// before its last rebel falls, so nobody hunts for stragglers. The reward is the Phantom, and the end of the game.

/** The first wave comes over these, towards a wall to duck behind. */
const westDunes: Room = {
  x: 0,
  y: 0,
  legend: {
    y: thing('heavyRebel', { tag: 'west', waits: true }),
    q: thing('laserRebel', { tag: 'west', waits: true }),
    w: thing('rocketRebel', { tag: 'west', waits: true }),
    x: thing('rifleRebel', { tag: 'west', waits: true }),
    B: 'barrel',
    z: thing('runner', { tag: 'west', waits: true }),
    Z: thing('shieldRebel', { tag: 'west', waits: true }),
    V: thing('grenadier', { tag: 'west', waits: true }),
    N: thing('sapper', { tag: 'west', waits: true }),
    G: thing('medic', { tag: 'west', waits: true }),
    C: thing('earlyBird', { tag: 'west', waits: true }),
  },
  rows: rows`
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ..................................................................................
    ......................W...........................................................
    ....................========................................................C.....
    ..............................................................C...................
    ...................................b..............................................
    ..............................===========.........................................
    ...............................:.......:..........................................
    ...............................:.......:..........................................
    .................y...q.........:.......:..........................................
    ..............()########[].....:.......:.........q..w..qV.........................
    ............()############[]...:.......:......()##########[]..........XX..........
    ..q.g.w.t.()################[]g:q.x.BqG:.qZg()##############[].q.gzZ..XX.geN.b....
    ##################################################################################
    ##################################################################################
    ##################################################################################`,
};

/** Three storeys of guns, and a tank behind a time lock. */
const fort: Room = {
  x: 82,
  y: 0,
  legend: {
    q: 'laser',
    C: 'cellsLarge',
    w: facingLeft('rifleRebel', { tag: 'raid', waits: true }),
    x: { back: 'wall' },
    y: facingLeft('laserRebel', { tag: 'raid', waits: true }),
    z: facingLeft('rocketRebel', { tag: 'raid', waits: true }),
    B: thing('blastDoor', { tag: 'garage' }),
    A: thing('lever', { tag: 'alarm' }),
    F: sign('Arm yourself, look round, then pull the alarm. The garage is on a time lock.'),
    G: 'tank',
    Z: facingLeft('earlyBird', { tag: 'raid', waits: true }),
    V: facingLeft('sniper', { tag: 'raid', waits: true }),
    N: facingLeft('stalker', { tag: 'raid', waits: true }),
  },
  rows: rows`
    .........................................................XX
    .........................................................XX
    .........................................................XX
    .........................................................XX
    .........................................................XX
    .........................................................XX
    .........................................................XX
    ..................O........lV............................XX
    .................=====HHH=====...........................XX
    ..................:...III...:............................XX
    ..................:...III...:............................XX
    ..................:...HHH...:............................XX
    ........Z.........:...III...:...........Z................XX
    ..................:...III...:............................XX
    ..................:...HHH...:............................XX
    ..........XX......:...III...:......XX....................XX
    ..........XXrLNrrr:hrrIIIrqr:CrrwrrXX....................XX
    ..........XXXXXXXXXXXXHHHXXXXXXXXXXXX....................XX
    ..........XXXXXXXXXXXXIIIXXXXXXXXXXXX....................XX
    ..........:xxxxx'xxxx:III:xxxx'xxxxx:....................XX
    ..........:xxooooooox:HHH:xoooooooxx:....................XX
    ..........:xxooooooox:III:xoooooooxx:....................XX
    ..........:xxooooooox:III:xoooooooxx:....................XX
    ..........:xxooooooox:HHH:xoooooooxx:....................XX
    XX........:xxxxxxxxxx:III:xxxxxxxxxx:........XX..........XX
    XXrrrrrrLr:rfrrkrrcrr:III:rrerrrrryr:rzrrryrrXX..........XX
    XXXXHHHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXIIIXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XX:xIIIx:xxxx'xxxxxxxxxx'xxxxxxxxx'x:xxxxxxxXXXXXXXXXXXXXXX
    ..:xHHHx:xxxxxxxxxxxxxxxxxxxxxxxxxxx:xxxxxxxBxxxxxx'xxxxx.B
    ..:xIIIx:xxxxxmmmmmmmmmmmmmmmmmmmmmx:xxxxxxxBxxmmmmmmmmmm.B
    ..:xIIIx:xxxxxmmmmmmmmmmmmmmmmmmmmmx:xxxxxxxBxxmmmmmmmmmm.B
    ..:xHHHx:xxxxxmmmmmmmmmmmmmmmmmmmmmx:xxxxxxxBxxmmmmmmmmmm.B
    ..:xIIIx:AxxFxmbmmnmmm@mmmummS¶mammx:xxxxxxxBxemGmmmmmmbm.B
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXHHHXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXIIIXXXXXXXXXXXXXXXXXX
    ######################################III##################`,
};

/** Flat and open, for the tank. The main force comes here, and its reserve after it. */
const eastPlain: Room = {
  x: 141,
  y: 0,
  legend: {
    P: facingLeft('punk', { tag: 'reserve', waits: true }),
    q: facingLeft('laserRebel', { tag: 'east', waits: true }),
    w: facingLeft('thug', { tag: 'reserve', waits: true }),
    x: facingLeft('rifleRebel', { tag: 'east', waits: true }),
    y: facingLeft('rocketRebel', { tag: 'east', waits: true }),
    z: facingLeft('runner', { tag: 'reserve', waits: true }),
    A: facingLeft('heavyRebel', { tag: 'east', waits: true }),
    B: facingLeft('decimater', { tag: 'reserve', waits: true }),
    Z: facingLeft('shieldRebel', { tag: 'east', waits: true }),
    V: facingLeft('grenadier', { tag: 'east', waits: true }),
    N: facingLeft('sniper', { tag: 'east', waits: true }),
    G: facingLeft('earlyBird', { tag: 'east', waits: true }),
    C: facingLeft('stalker', { tag: 'reserve', waits: true }),
    Q: facingLeft('gnat', { tag: 'reserve', waits: true }),
    U: facingLeft('medic', { tag: 'reserve', waits: true }),
  },
  rows: rows`
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    .......................................................................
    ..........................M............................................
    ......................==========.......................................
    .......................................................................
    ..............e.........................cN.............................
    ......HH.===========...............===========.........................
    ......II..:.......:.G...............:.......:..........................
    ......II..:.......:...........Q.....:.......:..........................
    ......HH..:.......:.................:.......:..........................
    ......II..:.......:.................:.......:..........................
    ......II..:.......:.................:.......:..........................
    ......HH..:.......:............Pq.w.xP......:..........................
    ......II..:.......:..........()########[]...:..........................
    ..e.g.II..:.q..qZg:x..y.qC.()############[]V:ezqgPx.wq.Py.wq.PgA.BU.t..
    #######################################################################
    #######################################################################
    #######################################################################`,
};

/** The second wave digs in below as it lands on the roof: one hero can take each. */
const sap: Room = {
  x: 28,
  y: 37,
  back: 'wall',
  legend: {
    F: { front: 'falseWall', ...thing('starduster') },
    q: { front: 'falseWall', ...thing('mudBeer') },
    y: thing('heavyRebel', { tag: 'raid', waits: true }),
    w: thing('runner', { tag: 'raid', waits: true }),
    x: thing('rocketRebel', { tag: 'raid', waits: true }),
    z: thing('dog', { tag: 'raid', waits: true }),
    A: 'flamethrower',
    B: thing('blastDoor', { tag: 'scrapChute' }),
    Z: thing('mole', { tag: 'raid', waits: true }),
    V: thing('sapper', { tag: 'raid', waits: true }),
  },
  objects: [{ kind: 'secret', x: 5, y: 8, width: 2, height: 2 }],
  rows: rows`
    ############################################################################################HHH##########
    ############################################################################################III##########
    ###################################################.....'...:...........'.:.........'.....:.III....'...##
    ###################################################.........:.............:...............:.HHH........##
    ###################################################.........:.............:...............:.III........##
    ############iiiiiiii:iiiiiiiiiiiiii:iiiiiiiiiiiiii:.........:.............:mmmmmmmmmm.....:.III........##
    ############........:....'.........:....'.........:.........:.............:mmmmmmmmmm.....:.HHH........##
    ##??????????........:..............:..............:.........:.............:mmmmmmmmmm.....:.III........##
    ##??????????........:.......##.....:........##....:.........:.......XX....:mmmmmmmmmm.....:.III........##
    ##???F??q???..R...y.:..L....##...f.:.L...w..##..h.:.L....x..:L..zZ..XX..V.:mmmmmmmbmmAZ.e.:.HHH........##
    #################################################################################################BBBBBB##
    #################################################################################################......##
    #################################################################################################HH....##
    #################################################################################################II....##`,
};

/** DirtNet's own machines turn on the heroes. */
const returns: Room = encounter(
  {
    x: 118,
    y: 51,
    back: 'panel',
    legend: {
      A: { tile: 'arrowRight', ...thing('probe') },
      q: sign('Returns department. Please arrive in one piece; we will do the rest.'),
      C: 'crusher',
      w: facingLeft('dog'),
      x: facingLeft('smallTurret'),
      Z: wave(1, 'stalker'),
      V: wave(2, 'gnat'),
      N: wave(2, 'stalker'),
    },
    rows: rows`
    ##.....II.......'.....v.......'.........v.........'......v........'......##
    ##pppppHHpppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp##
    ##.....II...................A...............................4............##
    ##.....II................................................................##
    ##.....HH...............................V.........mmmmmmVmmmmmmmm........##
    ##.....II.....mmmmmmmmmm..........................mmmmmmmmmmmmmmm........##
    ##.....II.....mmmmmmmmmm..........................mmmmmmmmmmmmmmm........##
    ##.....HH.....mmmmmmmmmm......................XXX.mmmmmmmmmmmmmmm........##
    ##.....II.....mmmmmmmmmmXXX...................XXX.mmmmmmmmmmmmmmm........##
    ##.q¶..II...a.mbmmmmdZmmXXX........C.....d....XXX.mmNmwmmmmmxmmmhZ.......##
    ############################<<<<<<<<<<<<<<<<<######################....HH##
    ###################################################################....II##
    ###################################################################....II##
    ###################################################################....HH##
    ###################################################################....II##`,
  },
  { x: 12, y: 1, width: 58, height: 9 },
);

/** A quiet way down to what earlier prototypes left behind. */
const scrapHeap: Room = {
  x: 148,
  y: 66,
  back: 'wall',
  legend: {
    F: { front: 'falseWall', ...thing('dirtBall') },
    q: { front: 'falseWall', ...thing('microNuke') },
    P: 'plasmaBoltsLarge',
    w: 'mudPie',
  },
  objects: [{ kind: 'secret', x: 56, y: 6, width: 2, height: 2 }],
  rows: rows`
    #####################################....II#####################
    ##XXXXXXXXXXXXXXXXXXX.p.....'............HH...'...p..###########
    ##XXXXXXXXXXXXXXXXXXX.p..................II.......p..###########
    ##XXXXXXXXXXXXXXXXXXX.p..................II.......p..###########
    ##XXXXXXXXXXXXXXXXXXX.p.............=========.....p..###########
    ##XXXXXXXXXXXXXXXXXXX.p...........................p..?????????##
    ##XXXXXXXXXXXXXXXXXXX.p...........................p..?????????##
    ##XXXXXXXXXXXXXXXXXXX.p...........................p..???F??q??##
    ##XXXXXXXXXXXXXXXXXXX.p...=========...........=======###########
    ##XXXXXXXXXXXXXXXXXXX.p...........................p..###########
    ##XXXXXXXXXXXXXXXXXXX.p...........................p..###########
    ##XXXXXXXXXXXXXXXXXXX.p...................d.......p..###########
    ##XXXXXXXXXXXXXXXXXXX.p.............===========...p..###########
    ##XXXXXXXXXXXXXXXXXXX.p...........................p..###########
    ##XXXXXXXXXXXXXXXXXXX.p...........................p..###########
    ##XXXXXXXXXXXXXXXXXXX.p....P......................p..###########
    ##XXXXXXXXXXXXXXXXXXX.p.===========...............p..###########
    ##......'........'................................p..###########
    ##................................................p..###########
    ....mmmmmmmmmmmmmmm...............................p..###########
    ....mmmmmmmmmmmmmmm.................=======.......p..###########
    ....mmmmmmmmmmmmmmm...............................p..###########
    ....mmmmmmmmmmmmmmm...............................p..###########
    ....mjmmlmmcmmkmmSm.u..b..n...a.................w.p..###########
    ################################################################
    ################################################################
    ################################################################
    ################################################################
    ################################################################
    ################################################################`,
};

export const lastStand: Drawing = {
  name: 'Last Stand',
  briefing:
    "Wrom Conner has brought everyone. Between them and DirtNet's core stand one fort, one tank on a time lock, and you. Hold the west, the cellar, the roof and the east. DirtNet promises that afterwards you will never have to fight again.",
  ending:
    'The Phantom comes apart, and all over the world the WormBorgs put down their guns and wonder what the time is. You climb out into the first dry morning in years. Wrom Conner is waiting, with what is left of his army and a bunch of grapes. Nobody fires. The last prototype takes a plot behind the fort, and turns out to be very good for the soil.',
  theme: 'factory',
  backdrop: 'reactor',
  music: 'march',
  weather: 'rain',
  legend: {
    ...SCENERY,
    b: 'bulletsLarge',
    e: 'health5',
    c: 'rocketsLarge',
    a: 'health10',
    S: 'shellsLarge',
    l: 'railgun',
    L: thing('laserRebel', { tag: 'raid', waits: true }),
    f: thing('rifleRebel', { tag: 'raid', waits: true }),
    k: 'rocketLauncher',
    n: 'minigun',
    u: 'shotgun',
    d: facingLeft('runner'),
    j: 'railsSmall',
  },
  rooms: [westDunes, fort, eastPlain, sap, returns, scrapHeap, ...CORE.rooms],
  triggers: [
    {
      when: [done('alarm')],
      actions: [
        { type: 'music', music: 'siege' },
        { type: 'strike' },
        say('Wrom Conner', 'First company, from the west! Charge!'),
        activate('west'),
        wait(60, 'Garage opens in'),
        activate('garage'),
        { type: 'flag', flag: 'tankFree' },
        say('DirtNet', 'The garage is open, on the east side.'),
      ],
    },
    {
      when: [{ type: 'done', tag: 'west', count: 16 }],
      actions: [
        say('DirtNet', 'The west is broken. Digging below; parachutes above.'),
        quake(2),
        wait(4),
        activate('raid'),
      ],
    },
    {
      when: [
        { type: 'done', tag: 'raid', count: 19 },
        { type: 'flag', flag: 'tankFree' },
      ],
      actions: [say('Wrom Conner', 'Everyone else, from the east!'), { type: 'strike' }, activate('east')],
    },
    {
      when: [{ type: 'done', tag: 'east', count: 10 }],
      actions: [say('Wrom Conner', 'And the ones we hired!'), wait(2), activate('reserve')],
    },
    {
      when: [
        { type: 'done', tag: 'east', count: 14 },
        { type: 'done', tag: 'reserve', count: 12 },
      ],
      actions: [
        { type: 'score', points: 5000 },
        { type: 'music', music: 'frost' },
        say('Wrom Conner', 'Enough! You win. Now go and see what you have won.'),
        activate('scrapChute'),
        wait(3),
        say('DirtNet', 'The war is over. Report to the hatch in the cellar for your reward.'),
      ],
    },
    ...CORE.triggers,
  ],
};
