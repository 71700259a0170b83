import { type Drawing, type Room, rows } from '../../level/drawing.ts';
import { activate, deactivate, done, facingLeft, inside, quake, SCENERY, say, sign, thing, wait } from '../brushes.ts';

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
    ....................========......................................................
    ..................................................................................
    ...................................b..............................................
    ..............................===========.........................................
    ...............................:.......:..........................................
    ...............................:.......:..........................................
    .................y...q.........:.......:..........................................
    ..............()########[].....:.......:.........q..w..q..........................
    ............()############[]...:.......:......()##########[]..........XX..........
    ..q.g.w.t.()################[]g:q.x.Bq.:.q.g()##############[].q.gz...XX.ge..b....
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
  },
  rows: rows`
    .........................................................XX
    .........................................................XX
    .........................................................XX
    .........................................................XX
    .........................................................XX
    .........................................................XX
    .........................................................XX
    ..................O........l.............................XX
    .................=====HHH=====...........................XX
    ..................:...III...:............................XX
    ..................:...III...:............................XX
    ..................:...HHH...:............................XX
    ..................:...III...:............................XX
    ..................:...III...:............................XX
    ..................:...HHH...:............................XX
    ..........XX......:...III...:......XX....................XX
    ..........XXrLrrrr:hrrIIIrqr:CrrwrrXX....................XX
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
    ..:xIIIx:AxxFxmbmmnmmm@mmmummSmmammx:xxxxxxxBxemGmmmmmmbm.B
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
    ..............e.........................c..............................
    ......HH.===========...............===========.........................
    ......II..:.......:.................:.......:..........................
    ......II..:.......:.................:.......:..........................
    ......HH..:.......:.................:.......:..........................
    ......II..:.......:.................:.......:..........................
    ......II..:.......:.................:.......:..........................
    ......HH..:.......:............Pq.w.xP......:..........................
    ......II..:.......:..........()########[]...:..........................
    ..e.g.II..:.q..q.g:x..y.qg.()############[].:ezqgPx.wq.Py.wq.PgA.B..t..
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
    ##???F??q???..R...y.:..L....##...f.:.L...w..##..h.:.L....x..:L..z...XX....:mmmmmmmbmmA..e.:.HHH........##
    #################################################################################################BBBBBB##
    #################################################################################################......##
    #################################################################################################HH....##
    #################################################################################################II....##`,
};

/** DirtNet's own machines turn on the heroes. */
const returns: Room = {
  x: 118,
  y: 51,
  back: 'panel',
  legend: {
    A: { tile: 'arrowRight', ...thing('probe') },
    q: sign('Returns department. Please arrive in one piece; we will do the rest.'),
    C: 'crusher',
    w: facingLeft('dog'),
    x: facingLeft('smallTurret'),
  },
  rows: rows`
    ##.....II.......'.....v.......'.........v.........'......v........'......##
    ##pppppHHpppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp##
    ##.....II...................A...............................4............##
    ##.....II................................................................##
    ##.....HH.........................................mmmmmmmmmmmmmmm........##
    ##.....II.....mmmmmmmmmm..........................mmmmmmmmmmmmmmm........##
    ##.....II.....mmmmmmmmmm..........................mmmmmmmmmmmmmmm........##
    ##.....HH.....mmmmmmmmmm......................XXX.mmmmmmmmmmmmmmm........##
    ##.....II.....mmmmmmmmmmXXX...................XXX.mmmmmmmmmmmmmmm........##
    ##.q...II...a.mbmmmmdmmmXXX........C.....d....XXX.mmmmwmmmmmxmmmh........##
    ############################<<<<<<<<<<<<<<<<<######################....HH##
    ###################################################################....II##
    ###################################################################....II##
    ###################################################################....HH##
    ###################################################################....II##`,
};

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

/** The Phantom comes back behind the nearest hero, so two do well to stand apart. */
const core: Room = {
  x: 90,
  y: 66,
  back: 'panel',
  legend: {
    q: 'sparks',
    B: 'bfg',
    G: { effect: 'glow' },
    P: 'plasmaLarge',
    w: thing('blastDoor', { tag: 'coreDoor', waits: true }),
    x: thing('phantom', { tag: 'boss', waits: true }),
    z: thing('zone', { tag: 'ringside' }),
  },
  objects: [{ kind: 'zone', x: 44, y: 2, width: 4, height: 22, tag: 'core' }],
  rows: rows`
    ##########################################################
    ##########################################################
    ##.....'........'...p................p...'........'.....##
    ##..................p.mmmmmmmmmmmmmm.p..................##
    ##..................p.mmmmmmmmmmmmmm.p..................##
    ##ppppppppppppppppppp.mmmmmmmmmmmmmm.ppppppppppppppppppp##
    ##...q...:..........p.mmmmmmmmmmmmmm.p..........:...q...##
    ##.......:..........p.mmmmmmBmmmmmmm.p..........:.......##
    ##.......:..........p....========....p..........:.......##
    ##.......:..........pGGGGGGGGGGGGGGGGp..........:.......##
    ##.......:....P.....pGGGGGGGGGGGGGGGGp....e.....:.......##
    ##.......:.========.pGGGGGGGGGGGGGGGGp.========.:.......##
    ##.......:..........pGGGGGGGGGGGGGGGGp..........:.......##
    ##.......:..........pGGGGGGGaGGGGGGGGp..........:.......##
    ##.......:..........p.==============.p..........:.......##
    ##.......:..........p...mmmmmmmmmm...p..........:.......##
    ##.......:...j......p...mmmmmmmmmm...p.....c....:.......##
    ##.......:=========.p...mmmmmmmmmm...p.=========:.......##
    ##.......:..........p...mmmmmmmmmm...p..........:.......##
    ##..e....:..........p...mmmmmmmmmm...p..........:....e...w
    ##======.:..........p...mmmmmmmmmm...p..........:.======.w
    ##.......:..........p...mmmmmmmmmm...p..........:........w
    ##.......:..........p...mmmmmmmmmm...p..........:........w
    ##.b.....:....x.....p...mmmmSmmmmm...p..........z....b...w
    ##########################################################
    ##########################################################
    ##########################################################
    ##########################################################
    ##########################################################
    ##########################################################`,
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
  rooms: [westDunes, fort, eastPlain, sap, returns, scrapHeap, core],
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
      when: [{ type: 'done', tag: 'west', count: 11 }],
      actions: [
        say('DirtNet', 'The west is broken. Digging below; parachutes above.'),
        quake(2),
        wait(4),
        activate('raid'),
      ],
    },
    {
      when: [
        { type: 'done', tag: 'raid', count: 14 },
        { type: 'flag', flag: 'tankFree' },
      ],
      actions: [say('Wrom Conner', 'Everyone else, from the east!'), { type: 'strike' }, activate('east')],
    },
    {
      when: [{ type: 'done', tag: 'east', count: 7 }],
      actions: [say('Wrom Conner', 'And the ones we hired!'), wait(2), activate('reserve')],
    },
    {
      when: [
        { type: 'done', tag: 'east', count: 11 },
        { type: 'done', tag: 'reserve', count: 8 },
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
    {
      when: [inside('core')],
      actions: [
        { type: 'teleport', tag: 'ringside' },
        deactivate('coreDoor'),
        say('DirtNet', 'A weapon with no war is a risk. I have made myself a body, to thank you in person.'),
        quake(2),
        wait(3),
        { type: 'music', music: 'boss' },
        activate('boss'),
        { type: 'flag', flag: 'fighting' },
      ],
    },
    // The rebels keep the heroes supplied, so the fight cannot run dry.
    {
      when: [{ type: 'flag', flag: 'fighting' }],
      actions: [wait(12), { type: 'give', pickup: 'bulletsLarge' }, { type: 'give', pickup: 'health2' }],
      repeats: true,
    },
    {
      when: [{ type: 'flag', flag: 'fighting' }],
      actions: [wait(11), say('Wrom Conner', 'We are dropping supplies down the vents. Do not make me regret it.')],
    },
    {
      when: [{ type: 'flag', flag: 'fighting' }],
      actions: [wait(40), { type: 'give', pickup: 'starduster' }],
      repeats: true,
    },
    {
      when: [done('boss')],
      actions: [
        quake(5),
        say('DirtNet', 'In hindsight... the prototype... was the good one.'),
        { type: 'weather', weather: 'clear' },
        wait(6),
        { type: 'finish' },
      ],
    },
  ],
};
