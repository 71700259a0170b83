import { checkMaze, findFlaws } from '#shared/games/mango/check.ts';
import { DRAWS, ITEM_IDS, ITEMS, type ItemId, isMalus } from '#shared/games/mango/items.ts';
import { FACINGS, ITEM_DEFAULTS, MAZE_LIMITS as LIMITS, type Maze, Tile, WORLDS } from '#shared/games/mango/maze.ts';
import { drawMaze } from '#shared/games/mango/mazes/sketch.ts';
import { choicesOf } from '../../../editor/choices.ts';
import type { EditorKit, Field } from '../../../editor/kit.ts';
import type { Thing } from '../../../editor/model/draft.ts';
import { ITEM_BLURBS } from '../words.ts';
import { art } from './art.ts';
import { itemOf, type Kind, type MazeFacts, toDraft, toLevel, WALLS } from './draft.ts';
import { linksOf, place, startAt } from './placing.ts';

const TITLES: Record<Exclude<Kind, 'item'>, string> = {
  start: 'Start',
  hut: 'Hut',
  gate: 'Teleport gate',
  post: 'Winning post',
};

const STARTER = `
  #############
  #>....#....G#
  #.###.#.###.#
  #.#.......#.#
  #...##H##...#
  #.#.......#.#
  #.###.#.###.#
  #G....#....!#
  #############`;

const whole = (key: string, title: string, least: number, most: number, hint?: string): Field => ({
  key,
  title,
  kind: 'number',
  least,
  most,
  hint,
});

function itemFields(item: ItemId): Field[] {
  const isTimed = ITEMS[item].lasts || item === 'shmixGum' || item in DRAWS;
  const choices = ITEM_IDS.map((id) => ({ value: id, title: ITEMS[id].title }));
  return [
    { key: 'item', title: 'Item', kind: 'choice', choices, hint: `${ITEM_BLURBS[item]}.` },
    ...(isTimed ? [whole('seconds', 'Seconds', 0, LIMITS.itemSeconds)] : []),
    ...(item === 'shockwave' ? [whole('range', 'Range', 0, LIMITS.shockwaveRange, 'In thirds of a square.')] : []),
  ];
}

const FIELDS: Record<Kind, (thing: Thing) => Field[]> = {
  start: () => [{ key: 'facing', title: 'Faces', kind: 'choice', choices: choicesOf(FACINGS) }],
  hut: () => [whole('shmolluxes', 'Shmolluxes', 0, LIMITS.shmolluxesPerHut)],
  gate: () => [whole('pair', 'Pair', 1, LIMITS.gatePairs, 'Two gates with one number are joined.')],
  post: () => [],
  item: (thing) => itemFields(itemOf(thing)),
};

const thing = (kind: Kind, details: object = {}): Thing => ({ kind, x: 0, y: 0, ...details });
const items = (isHarmful: boolean) =>
  ITEM_IDS.filter((id) => isMalus(id) === isHarmful).map((item) => thing('item', { item, ...ITEM_DEFAULTS }));

function block(title: string, picture: string) {
  const rows = picture.split(' ');
  return { title, block: { width: rows[0]?.length ?? 0, height: rows.length, layers: { [WALLS]: rows }, things: [] } };
}

const kit: EditorKit<Maze, MazeFacts> = {
  noun: 'maze',
  sizes: {
    least: { width: LIMITS.side.least, height: LIMITS.side.least },
    most: { width: LIMITS.side.most, height: LIMITS.side.most },
  },
  layers: [
    {
      id: WALLS,
      title: 'Walls',
      blank: Tile.Floor,
      // Floor would lie outside the old walls, with a box out of reach on every square.
      added: Tile.Wall,
      shelves: [
        {
          title: 'Squares',
          entries: [
            { symbol: Tile.Wall, title: 'Wall', colour: '#c99a5b' },
            { symbol: Tile.LowWall, title: 'Low wall, to see over', colour: '#4f9a52' },
            { symbol: Tile.Floor, title: 'Floor, with a box on it', colour: '#2a2545' },
            { symbol: Tile.ClosedManhole, title: 'Closed manhole', colour: '#2a2545' },
          ],
        },
      ],
    },
  ],
  mainLayer: WALLS,
  things: [
    {
      title: 'Places',
      entries: [
        thing('start', { facing: 'east' }),
        thing('hut', { shmolluxes: 2 }),
        thing('gate', { pair: 1 }),
        thing('post'),
      ],
    },
    { title: 'Bonuses', entries: items(false) },
    { title: 'Traps', entries: items(true) },
  ],
  blocks: [
    block('Pillars', '#. ..'),
    block('Crossroads', '##.## #...# ..#.. #...# ##.##'),
    block('Room', '##.## #...# ..... #...# ##.##'),
    block('Pinwheel', '.#... .#.## ..... ##.#. ...#.'),
    block('Tee', '##### ..#.. ..#..'),
    block('Zigzag', '####. ..... .#### .....'),
  ],
  settings: [
    { key: 'world', title: 'World', kind: 'choice', choices: choicesOf(WORLDS) },
    whole('lives', 'Lives', 1, LIMITS.lives),
    whole('clockSeconds', 'Clock', 0, LIMITS.clockSeconds, 'In seconds. 0 is no limit.'),
    whole('pace', 'Pace', LIMITS.pace.least, LIMITS.pace.most, "Of the Shmolluxes, in % of a player's."),
  ],
  art,
  starter: () =>
    drawMaze({ name: 'My maze', world: 'caribbean', clockSeconds: 0, pace: 60, picture: STARTER, shmolluxesPerHut: 1 }),
  toDraft,
  toLevel,
  titleOf: (placed) =>
    placed.kind === 'item' ? ITEMS[itemOf(placed)].title : TITLES[placed.kind as keyof typeof TITLES],
  sizeOf: () => ({ width: 1, height: 1 }),
  isUnique: ({ kind }) => kind === 'post',
  fieldsOf: (placed) => FIELDS[placed.kind as Kind](placed),
  place,
  linksOf,
  startAt,
  // A maze is small enough to search after every stroke.
  findProblems(draft) {
    const flaws = findFlaws(toLevel(draft));
    return flaws.length > 0 ? flaws : checkMaze(toLevel(draft)).problems;
  },
};

export default kit;
