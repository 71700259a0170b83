import type { Example } from '../../engine/example.ts';
import { type Drawing, drawLevel, rows } from './level/drawing.ts';
import type { Level } from './level/format.ts';
import { activate, done, encounter, facingLeft, inside, quake, say, sign, thing, wave } from './levels/brushes.ts';

const springChicken: Drawing = {
  name: 'Spring Chicken',
  briefing: 'No guns and no enemies: only launch pads, belts and the clock.',
  theme: 'carnival',
  music: 'circus',
  fill: 'empty',
  legend: {
    s: sign('Pads and belts are tiles. Paint them as you would paint ground.'),
    f: 'fireworks',
    t: 'smallLandmark',
  },
  rooms: [
    {
      x: 0,
      y: 0,
      rows: rows`
        ..........................................................................
        ..........................................................................
        ..........................................................................
        ..............................................................f...........
        ..........................................................................
        ......................................................$.$.............E...
        ....................................................XXXXX<<<<<<<<XXXXXXXXX
        ....................................................######################
        .................$..................................######################
        ................$.$..............................$..######################
        ....................................................######################
        ......................$..$..$...........$........$..######################
        ...............................................++...######################
        ...................XX>>>>>>>>>>>XX....XXXXXXXXXXXXXX######################
        ...................###############....####################################
        ................$..###############....####################################
        ...................###############....####################################
        ................$..###############....####################################
        ...................###############....####################################
        .@...s...t.....++..###############.++.####################################
        ##########################################################################
        ##########################################################################
        ##########################################################################`,
    },
  ],
};

const drawbridge: Drawing = {
  name: 'Drawbridge',
  briefing: 'A switch lays the bridge, and a lever opens the way out. Something is listening for the lever.',
  theme: 'reactor',
  music: 'grind',
  legend: {
    s: sign('The switch names a tag, and the patch over the lava has that tag. That is all the wiring.'),
    m: 'minigun',
    b: 'bulletsLarge',
    a: thing('switch', { to: 'bridge' }),
    B: { tile: 'lava', ...thing('patch', { tag: 'bridge' }) },
    l: thing('lever', { tag: 'lever', to: 'way out' }),
    D: thing('blastDoor', { tag: 'way out' }),
    g: facingLeft('gumdrop'),
    r: facingLeft('laserRebel', { tag: 'guards', waits: true }),
  },
  rooms: [
    {
      x: 0,
      y: 0,
      back: 'panel',
      rows: rows`
        XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
        X......'...............'................'................'.....XXXXXXXXX
        X..............................................................XXXXXXXXX
        X..............................................................XXXXXXXXX
        X..............a.$.............................................XXXXXXXXX
        X............======.........................l..................XXXXXXXXX
        X.........................................======...............XXXXXXXXX
        X..............................................................XXXXXXXXX
        X........====........................====......................D...'...X
        X..............................................................D.......X
        X.@..m..b...s.........$...$...$....|...g...g..h.........r..r...D....E..X
        XXXXXXXXXXXXXXXXXXXXBBBBBBBBBBBBBBXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
        XXXXXXXXXXXXXXXXXXXX**************XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
        ########################################################################`,
    },
  ],
  triggers: [
    {
      when: [done('lever')],
      actions: [quake(1), activate('guards'), say('Rebel', 'Who pulled that? Everyone to the door!')],
    },
  ],
};

const closingTime: Drawing = {
  name: 'Closing Time',
  briefing: 'One locked room and three waves. The barrel is on your side.',
  theme: 'office',
  music: 'siege',
  legend: {
    s: sign('An encounter is a box. Gates beside it lock, and each enemy in it names its wave.'),
    m: 'minigun',
    n: 'shotgun',
    b: 'bulletsLarge',
    q: 'shellsLarge',
    o: 'barrel',
    w: { back: 'window' },
    a: wave(1, 'gumdrop'),
    c: wave(2, 'thug'),
    d: wave(2, 'dog'),
    e: wave(3, 'laserRebel'),
  },
  rooms: [
    encounter(
      {
        x: 0,
        y: 0,
        back: 'wall',
        rows: rows`
          XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
          XXXXXXXXXXXXXXXXXXXX.......'..........'..........'.....XXXXXXXXX
          XXXXXXXXXXXXXXXXXXXX...ww.....ww.....ww.....ww.....ww..XXXXXXXXX
          XXXXXXXXXXXXXXXXXXXX...ww.....ww.....ww.....ww.....ww..XXXXXXXXX
          XXXXXXXXXXXXXXXXXXXX................h..b...............XXXXXXXXX
          X......'......'....¦..............========.............¦...'...X
          X..................¦...................................¦.......X
          X..................¦......=====..............=====.....¦.......X
          X..................¦...................................¦.......X
          X..................¦...................................¦.......X
          X.@.n.q.m.b..s..¶..¦...............a..a....c..o.d..e.e.¦....E..X
          XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
          ################################################################`,
      },
      { x: 20, y: 1, width: 35, height: 10, tag: 'office' },
    ),
  ],
  triggers: [{ when: [inside('office')], actions: [say('Rebel', 'We are closed!')] }],
};

export const EXAMPLES: readonly Example<Level>[] = [
  { id: '0000000b01', make: () => drawLevel(springChicken), ace: 9000 },
  { id: '0000000b02', make: () => drawLevel(drawbridge), ace: 12_000 },
  { id: '0000000b03', make: () => drawLevel(closingTime), ace: 17_000 },
];
