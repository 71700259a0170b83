import type { Level } from '#shared/games/worminator/level/format.ts';
import type { Block, Thing } from '../../../editor/model/draft.ts';

type Pictures = Partial<Record<keyof Level['layers'], string>>;

/** Each picture is its layer's rows, with spaces between them. */
function block(title: string, pictures: Pictures, things: Thing[] = []): { title: string; block: Block } {
  const layers = Object.entries(pictures).map(([id, picture]) => [id, picture.split(' ')] as const);
  const rows = layers[0]?.[1] ?? [];
  return {
    title,
    block: { width: rows[0]?.length ?? 0, height: rows.length, layers: Object.fromEntries(layers), things },
  };
}

export const BLOCKS = [
  block('Ladder', { physics: '== .. == .. == ..', background: 'HH HH HH HH HH HH' }),
  block('Hill', { physics: '...()##[]... .()######[]. /##########\\' }),
  block('Island', { physics: '...... ...... ###### .####. ..##..' }, [{ kind: 'doughnuts', x: 2, y: 1 }]),
  block('Bridge', { physics: '...... ======', foreground: 'rrrrrr ......' }),
  block('Pool', { physics: '#~~~~~~# #~~~~~~# ##~~~~## ########' }),
  block('Spike pit', { physics: '#....# #....# #^^^^# ######' }),
  block(
    'Hut with doors',
    {
      physics: '########## #........# .......... .......... .......... ##########',
      background: '.......... .########. .##oo####. .##oo####. .########. ..........',
      foreground: 'bbbbbbbbbb b.....l..b .......... .......... .......... bbbbbbbbbb',
    },
    [
      { kind: 'greyDoor', x: 0, y: 2 },
      { kind: 'greyDoor', x: 9, y: 2 },
    ],
  ),
  block('Lift', { physics: '2. .. .. .. .. .. .. 8.' }, [{ kind: 'platform', x: 0, y: 7 }]),
  block('Ferry', { physics: '6.......4.' }, [{ kind: 'platform', x: 0, y: 0 }]),
  block('Secret cave', { physics: '###### .....# .....# ######', foreground: '...... #####. #####. ......' }, [
    { kind: 'secret', x: 1, y: 1 },
    { kind: 'mudPie', x: 4, y: 2 },
  ]),
];

/** A field with a hill, one enemy, one gun and a way out. */
export function starter(): Level {
  const sky = Array<string>(13).fill('');
  const land = [
    '................................=====',
    '',
    '...................()##[]',
    '.................()######[]',
    ...Array<string>(5).fill('#'.repeat(44)),
  ];
  return {
    game: 'worminator',
    version: 1,
    name: 'My level',
    width: 44,
    height: sky.length + land.length,
    theme: 'meadow',
    backdrop: 'meadow',
    music: 'march',
    weather: 'clear',
    start: { x: 3, y: 15 },
    layers: { background: [], foreground: [], physics: [...sky, ...land], effects: [] },
    objects: [
      { kind: 'shotgun', x: 9, y: 16 },
      { kind: 'doughnuts', x: 34, y: 12 },
      { kind: 'gumdrop', x: 31, y: 16, facing: 'left' },
      { kind: 'exit', x: 40, y: 14 },
    ],
    triggers: [],
  };
}
