import { type Drawing, type Room, rows } from '../../level/drawing.ts';
import {
  activate,
  deactivate,
  done,
  encounter,
  facingLeft,
  inside,
  SCENERY,
  say,
  sign,
  thing,
  wait,
  wave,
} from '../brushes.ts';

// The force fields and the lights share their power, so each step forward is paid for in darkness. Lamps, muzzle flashes
// and an X-ray tube show the way in turn. The lights come back at the worst moment.

/** The way in, with the lights still on. */
const forecourt: Room = {
  x: 0,
  y: 17,
  legend: {
    j: 'minigun',
    C: 'smallCar',
  },
  rows: rows`
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    ....................W........
    ...................=====.....
    .............................
    .............................
    ........................=====
    .............................
    .............................
    ..................===========
    ...................:......'..
    ...................:.........
    ...................:.........
    .g@..j..b.gC....gt.:.g.......
    #############################
    #############################`,
};

/** A fair fight in the light, which ends when the heroes put it out themselves. */
const reception: Room = encounter(
  {
    x: 29,
    y: 57,
    back: 'wall',
    legend: {
      F: thing('forceField', { tag: 'receptionField' }),
      G: 'greyDoor',
      P: 'sodaPack',
      j: 'shotgun',
      k: sign('This hospital is closed. Nobody important is on the top floor.'),
      q: sign('This generator runs the force field. It also runs the lights. Choose.'),
      w: thing('generator', { tag: 'mains' }),
      x: sign(
        'Morgue. Two standby generators, upper and lower gallery. Follow the lamps; a friend makes a second torch.',
      ),
      z: { front: 'falseWall', ...thing('explosiveShellsLarge') },
      B: { front: 'falseWall', ...thing('mudBeer') },
      C: { front: 'falseWall', ...thing('health10') },
      Z: wave(1, 'shieldRebel'),
      V: wave(1, 'stalker'),
      N: wave(2, 'medic'),
      Q: wave(2, 'shieldRebel'),
      U: wave(2, 'sniper'),
      K: wave(3, 'stalker'),
      J: wave(3, 'sapper'),
      Y: wave(3, 'medic'),
      A: wave(3, 'thug'),
      L: facingLeft('medic'),
    },
    objects: [{ kind: 'secret', x: 118, y: 11, width: 2, height: 2 }],
    rows: rows`
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XX......'......:.....'...:........'.......¦:......'.......:........'........:.....'......p..X....'.........'....###########################
    XX.............:.........:..oooooooooooo..¦:..............:.................:............p..X...................###########################
    XX...oooooooo..:.........:..oooooooooooo..¦:..............:.e...u.U.........:ooooooooooo.p..X...................###########################
    XX...oooooooo..:.........:..oooooooooooo..¦:..............:===========......:ooooooooooo.p..X...................###########################
    XX...oooooooo..:.........:................¦:..............:.................:ooooooooooo.p..X...................###########################
    XX...oooooooo..:.........:.......l........¦:..K..S........:...............K.:ooooooooooo.p..X...................###########################
    XX...oooooooo..:.........:================¦:.=========....:...........======:............p..X...................###########################
    XX.............:.mmmmmmm.:................¦:..............:.................:............p..F...................###########################
    G..............:.mmmmmmm.:................¦:..............:.................:............p..F...................###########################
    G..............:.mmmPmmm.:................¦:...........XXX:.................:............p..F...................????????????###############
    G..............:.XXXXXXX.:................¦:...........XXX:.................:............p..F...................????????????###############
    G....t....j..k.:.XXXXXXX.:...f.......l..L.¦d.Y.V.lQ.A..XXX:..h......c...fQ..:.bZ.q.J.N.w.p..F..e...x¶...........??????z?B?C?###############
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX......HHH###########################
    #######################################################################################################......III###########################
    #######################################################################################################......III###########################`,
  },
  { x: 42, y: 1, width: 50, height: 12 },
);

/** Two galleries with a generator half way along each, so two heroes meet at the lift. Lamps mark every step, and a flamethrower lights the rest. */
const morgue: Room = {
  x: 29,
  y: 73,
  back: 'panel',
  effect: 'dark',
  legend: {
    G: thing('generator', { tag: 'backup' }),
    w: 'eggTapeworm',
    j: 'spearTapeworm',
    k: 'gumdrop',
    q: 'runner',
    B: 'bulletsSmall',
    x: 'drips',
    F: thing('forceField', { tag: 'liftField' }),
    z: 'dog',
    C: 'gasolineLarge',
    J: 'flamethrower',
    Z: facingLeft('gnat'),
    V: 'mole',
    N: 'stalker',
  },
  rows: rows`
    XXXXXXXX..........'............'................'.......................'..................'.............'...HHH###########################
    XXXXXXXXpppppppppppmmmmmmmmmppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp......III###########################
    XXXXXXXX...........mmmmmmmmm.................................................................................III###########################
    XXXXXXXX...........mmmmmmmmm............Z...............................................................=====HHH###########################
    XXXXXXXX...........mmmmmmmmm.XX................XXX.....................XXX...................................III###########################
    XXXXXXXX.........u.mmmmNmmmm.XX....w....j......XXX.h...a..G......L.....XXX....k....q.........B...............III###########################
    XXXXXXXX.HHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX=====......HHH###########################
    XXXXXXXX.IIXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX...........III###########################
    XXXXXXXX.II.....'........v.......'.....v...'...........v.........'....v............'.....v......'............III###########################
    XXXXXXXX.HH..........................x.......mmmmmmmmmmmmmmmmm...........x..............................=====HHH###########################
    ##.'.F...II........mmmmmmmmmmmmm.............mmmmmmmmmmmmmmmmm.............mmmmmmmmmmmmmmmmmmmmm.............III###########################
    ##...F...II........mmmmmmmmmmmmm.............mmmmmmmmmmmmmmmmm........Z....mmmmmmmmmmmmmmmmmmmmm.............III###########################
    ##...F...HH........mmmmmmmmmmmmm.............mmmmmmmmmmmmmmmmm..O..........mmmmmmmmmmmmmmmmmmmmm....=====....HHH###########################
    ##...F...II........mmmmmmmmmmmmm.........XXXX..................XXXX..............XXXX........................III###########################
    ##n..Fb..II....S...mmmmqmmmmmzmm...h.....XXXX....j..k...wV.G...XXXX.C..j...j.....XXXX..k...k.....J...........III###########################
    ###########################################################################################################################################
    ###########################################################################################################################################
    ###########################################################################################################################################
    ###########################################################################################################################################`,
};

/** Muzzle flashes give the patients away, and each curtain is cover to fire from. */
const wards: Room = {
  x: 29,
  y: 44,
  back: 'wall',
  legend: {
    C: 'mudIceCream',
    j: { tile: 'shieldRightOnly', back: 'pillar' },
    k: 'laser',
    q: 'cellsLarge',
    w: sign("Quiet, please. Curtains stop the patients' shots, but not their visitors'."),
    U: { tile: 'arrowUp', ...thing('platform') },
    Z: facingLeft('medic'),
    V: facingLeft('shieldRebel'),
    N: facingLeft('sniper'),
    G: facingLeft('sapper'),
  },
  rows: rows`
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.i5.iIIXX
    XX.........'.........X............'............X............'..............X........'..............X...........'...................i..iIIXX
    XX...................X.........................X...........................X.......................X...............................i..iHHXX
    XX....ooooo..........X....ooooo................X....ooooo......ooooo.......X..............N.R......X.....ooooo....ooooo............i..iIIXX
    XX....ooooo..........X....ooooo................X....ooooo......ooooo.......X............========...X.....ooooo....ooooo.........'..i..iIIXX
    XX....ooooo..........X....ooooo................X....ooooo......ooooo.......X.......................X.....ooooo....ooooo............i..iHHXX
    XX...................'.................C.......'...........................'......$................'...............................i..iIIXX
    XX..................................========...................................=======.............................................i..iIIXX
    XX.............................mm........................mm.......mm...................mm....................mm....................i..iHHXX
    XX...................j.........mm..............j.........mm.......mm.......j...........mm..........j.........mm....................i..iIIXX
    XX...................j.........mm..............j.........Gm.......mmV......j...........mm$.........j.........mm....................i5.iIIXX
    XX.n.¶.e..k..q..w....j....f....XXXX...l...l.hZ.j....c....XXXX.f...XXXX.l...j.S....y....XXXX...lZ.e.j....f....XXXX...d.V.b..........iU.iHHXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`,
};

/** Cabinets over a floor of needles, lit only in flashes. */
const radiology: Room = {
  x: 29,
  y: 31,
  back: 'panel',
  legend: {
    k: 'rocketRebel',
    j: sign('Radiology. The tube flashes every few seconds. Look, remember, jump.'),
    Z: facingLeft('gnat'),
    V: 'sniper',
    N: 'medic',
  },
  objects: [{ kind: 'zone', x: 31, y: 1, width: 95, height: 11, tag: 'radiology' }],
  rows: rows`
    XX.....=====XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XX...........pppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp....i..i..XX
    XX.............'.......................oooooooooo..........................'.............oooooooooo........................'.......i'.i..XX
    XX=====..........................A.....oooooooooo..............4.........................oooooooooo................................i..i..XX
    XX.......'.............................oooooooooo...........Z........................A...oooooooooo..............4.................i..i..XX
    XX.....................................oooooooooo........................................oooooooooo................................i..i..XX
    XX.....=====..........................................u..............mmmmmmmmmmmmm.......oooooooooo................................i..i..XX
    XX................mmmmmmmmmmmm.......................XXXX............mmmmmmmmmmmmm.................................................i..i..XX
    XX................mmmmmmmmmmmm.......................XXXX............mmmmmmmmmmmmm.................................................i..i..XX
    XX=====...........mmmmmmmmmmmm..............XXXXX....XXXX....XXXX....mmmmmmmmmmmmm....XXX......$......XXXX.........................i..i..XX
    XX................mmmmmmmmmmmm......XXXX....XXXXX....XXXX....XXXX....mmmmmmmmmmmmm....XXX....XXXXX....XXXX....XXXX.................i..i..XX
    XX..............e.mVmamNmmmkmm......XXXX....XXXXX....XXXX....XXXX....mmammmLmmmmhm....XXX....XXXXX....XXXX....XXXX.....h..j..¶.....i..i..XX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^XXXXXXXXXXXXXXX^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^XXXXXXXXXXXXX.i2.iHHXX`,
};

/** The stairs to the roof and, walled off from them, the one bed that is in use. */
const intensiveCare: Room = encounter(
  {
    x: 29,
    y: 17,
    back: 'wall',
    legend: {
      F: { front: 'falseWall', ...thing('microNuke') },
      j: { front: 'falseWall', ...thing('mudPie') },
      B: thing('blastDoor', { tag: 'fireExit' }),
      k: wave(1, 'laserRebel'),
      q: wave(1, 'laserRebel'),
      w: thing('blastDoor', { tag: 'wardDoor', waits: true }),
      x: thing('scientist', { text: 'I am only here to water him. He said you would come.' }),
      P: 'mudPie',
      z: wave(1, 'heavyRebel'),
      C: wave(1, 'rifleRebel'),
      Z: thing('zone', { tag: 'bedside' }),
      G: wave(1, 'rocketRebel'),
      J: 'shellsLarge',
      K: 'health10',
      V: wave(2, 'medic'),
      N: wave(2, 'shieldRebel'),
      Q: wave(2, 'sniper'),
      U: wave(3, 'stalker'),
      Y: wave(3, 'sapper'),
      A: wave(3, 'gnat'),
      L: wave(3, 'medic'),
    },
    objects: [
      { kind: 'secret', x: 17, y: 6, width: 2, height: 2 },
      { kind: 'darken', x: 2, y: 4, width: 10, height: 2 },
      { kind: 'darken', x: 121, y: 3, width: 16, height: 2 },
      { kind: 'zone', x: 83, y: 1, width: 5, height: 12, tag: 'visit' },
    ],
    rows: rows`
    XX..........XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.....XXXXXXX
    XX..........#############......'.......X..........:..................:...................:..................:..X.....'..........HHH......XX
    XX.....=====#############..............X..........:..ooooooooooooooo.:...................:.ooooooooooooooo..:..X................III......XX
    XX..........#############..............X..........:..ooooooooooooooo.:........A..........:.ooooooooooooooo..:..X................III......XX
    XX..........#############..............X..........:..ooooooooooooooo.:...................:.ooooooooooooooo..:..X................HHH......XX
    XX=====.....?????????####..............X..........:..ooooooooooooooo.:....Q....e....L....:.ooooooooooooooo..:..X................III......XX
    XX..'.......?????????####..............X..........:..ooooooooooooooo.:.=================.:.ooooooooooooooo..:..X................III......XX
    XX..........?????F?j?####..............X..........:..................:........'..........:..................:..X................HHH......XX
    XX.....=====#############..............B..........:....U.k...........:..mmmmmmmmmmmm.....:.......U.q........:..w................III......XX
    XX..........#############..............B..........:....=============.:..mmmmmmmmmmmm.....:.=============....:..w................III......XX
    XX.b........#############..............B..........:..................:..mmmmmmmmmmmm.....:..................:..w................HHH......XX
    XX=====.....#############..............B..........:..................:..mmmmmxmmmmmm.....:..................:..w................III......XX
    XX..........#############...E......P...B..VY.z.N..:C......k..........e..mmmXXXXXXmmm.Z...b...........q.N.Y.GV..w....b..J...K..¶.III......XX
    XX..........XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`,
  },
  { x: 40, y: 1, width: 71, height: 12, tag: 'orderlies', waits: true },
);

/** Open air and a rest for the eyes. The dish holds the skylight shut. */
const roof: Room = {
  x: 0,
  y: 0,
  legend: {
    F: 'largeFan',
    k: 'smoke',
    j: facingLeft('smallTurret'),
    q: 'rocketLauncher',
    w: 'rocketsLarge',
    x: thing('radarDish', { tag: 'dish' }),
    z: thing('forceField', { tag: 'skylight' }),
    Z: facingLeft('earlyBird'),
    V: facingLeft('grenadier'),
    N: facingLeft('shieldRebel'),
    G: facingLeft('sniper'),
  },
  objects: [{ kind: 'lighten', x: 31, y: 14, width: 10, height: 3 }],
  rows: rows`
    ........................................................................................................................................................................
    ........................................................................................................................................................................
    ........................................................................................................................................................................
    ........................................................................................................................................................................
    ........................................................................................................................................................................
    ........................................................................................................................................................................
    .............................XX...................................Z.............................A...........Z...................4.......................................
    .............................XX....................................................M....................................................................................
    .............................XX.................................................=======.....................................................Z...........................
    .............................XX..................................................:...:..................................................................................
    .............................XX......................................========....:...:..................................................................................
    .............................XX.......................................:....:.....:...:..................................................................................
    .............................XX...............................F.......:....:.....:...:.......................................k..........................................
    .............................XX.............................XXXXXXX...:....:.....:...:.........V..j.........................XXX.........................................
    .............................XX.............................XXXXXXX...:....:.....:...:..XXsssssssssssssXX...................XXX.........................................
    .............................XX..........rrrqrrw.rrrrrrlrrrrXXXXXXXrrr:rrfr:rrrdr:rrh:rrXXXXXXXXXXXXXXXXXrrrrrcrrrrrrryrrrrrXXXGrrerrbNrrrrrfrrrrrxrrrrrrrr........t....
    .............................XX==========XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXzzzzzXXXXXXX`,
};

export const visitingHours: Drawing = {
  name: 'Visiting Hours',
  briefing:
    'A closed hospital is drawing enough power for three force fields and one electric blanket. Cut the power, floor by floor, and find out who is in the bed. You will not be needing the lights.',
  ending:
    'Wrom Conner leaves by the laundry chute, calling every rebel alive to march on DirtNet. He has left you a get-well card. Inside is your own scrapping order, dated for the day the war ends.',
  theme: 'hospital',
  music: 'frost',
  legend: {
    ...SCENERY,
    b: 'bulletsLarge',
    e: 'health5',
    l: facingLeft('laserRebel'),
    f: facingLeft('rifleRebel'),
    d: facingLeft('dog'),
    c: facingLeft('rocketRebel'),
    u: 'doughnutBox',
    S: 'shellsSmall',
    a: 'rifleRebel',
    L: 'laserRebel',
    n: thing('tunnel', { tag: 'lift', to: 'lift' }),
    y: facingLeft('heavyRebel'),
    A: { tile: 'arrowRight', ...thing('probe') },
  },
  rooms: [forecourt, reception, morgue, wards, radiology, intensiveCare, roof],
  triggers: [
    {
      when: [done('mains')],
      actions: [
        activate('receptionField'),
        { type: 'lights', on: false },
        say('DirtNet', 'The field is down. So is everything else.'),
      ],
    },
    {
      when: [done('backup')],
      actions: [activate('liftField'), say('DirtNet', 'The service lift is open, at the west end. Press Up in it.')],
    },
    {
      when: [inside('radiology'), { ...done('dish'), not: true }],
      actions: [{ type: 'lights', on: true }, wait(1.2), { type: 'lights', on: false }, wait(1.5)],
      repeats: true,
    },
    {
      when: [done('dish')],
      actions: [activate('skylight'), say('DirtNet', 'The skylight is open. One life sign below.')],
    },
    {
      when: [inside('visit')],
      actions: [
        { type: 'teleport', tag: 'bedside' },
        deactivate('wardDoor'),
        say('Wrom Conner', 'You blew up a power plant with me in it. I got better.'),
        wait(3),
        say('Wrom Conner', 'Ever ask what DirtNet does with a weapon after the war? Nurse! Lights!'),
        wait(3),
        { type: 'lights', on: true },
        { type: 'music', music: 'siege' },
        activate('orderlies'),
      ],
    },
    {
      when: [done('orderlies')],
      actions: [activate('fireExit'), activate('wardDoor'), say('Wrom Conner', 'I am discharging myself.')],
    },
  ],
};
