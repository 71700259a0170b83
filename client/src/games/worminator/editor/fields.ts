import { LEVEL_LIMITS as LIMITS } from '#shared/games/worminator/level/format.ts';
import { ACTORS, type ActorId } from '#shared/games/worminator/tables/actors.ts';
import { FIXTURES, type FixtureId } from '#shared/games/worminator/tables/fixtures.ts';
import { THEMES, TUNES, WEATHERS } from '#shared/games/worminator/tables/looks.ts';
import { PATCH_TILE_IDS, TILES } from '#shared/games/worminator/tables/tiles.ts';
import { choicesOf } from '../../../editor/choices.ts';
import type { Field } from '../../../editor/kit.ts';
import type { Thing } from '../../../editor/model/draft.ts';
import { type LevelDraft, START, sizeOf, tagsOf } from './draft.ts';
import { canLink, isBoss, roleOf } from './placing.ts';

export const MUSIC: Field = { key: 'music', title: 'Music', kind: 'choice', choices: choicesOf(TUNES) };
export const WEATHER: Field = { key: 'weather', title: 'Weather', kind: 'choice', choices: choicesOf(WEATHERS) };

export const SETTINGS: Field[] = [
  { key: 'theme', title: 'Tiles', kind: 'choice', choices: choicesOf(THEMES) },
  { key: 'backdrop', title: 'Backdrop', kind: 'choice', choices: choicesOf(THEMES) },
  MUSIC,
  WEATHER,
  { key: 'briefing', title: 'Briefing, shown before it', kind: 'text', most: LIMITS.storyLength, isLong: true },
  { key: 'ending', title: 'Ending, shown after it', kind: 'text', most: LIMITS.storyLength, isLong: true },
];

const PATCH_TILES = PATCH_TILE_IDS.map((id) => ({ value: id, title: TILES[id].name }));

const LINK_TITLES: Record<string, string> = { switch: 'Activates', encounter: 'When won, activates' };

const WAVE: Field = {
  key: 'wave',
  title: 'Arrives in wave',
  kind: 'number',
  least: 1,
  most: LIMITS.waves,
  isOptional: true,
  hint: 'Of the encounter that it lies in. With none, it is there from the start.',
};

const STAYS: Field = {
  key: 'stays',
  title: 'Hunts',
  kind: 'choice',
  choices: [
    { value: '', title: 'From ledge to ledge' },
    { value: 'ledge', title: 'Only along its ledge' },
    { value: 'spot', title: 'Without leaving its spot' },
  ],
};

export function isResizable(thing: Thing): boolean {
  return !['scenery', 'sign', 'switch', 'tunnel', 'checkpoint', undefined].includes(roleOf(thing));
}

export function fieldsOf(thing: Thing, draft: LevelDraft): Field[] {
  if (thing.kind === START) return [];
  const role = roleOf(thing);
  const tagField = { kind: 'text', most: LIMITS.tagLength, suggestions: tagsOf(draft) } as const;
  const { width, height } = sizeOf(thing);
  const turns = thing.kind in ACTORS || (role === 'sign' && thing.kind !== 'sign');
  const key = FIXTURES[thing.kind as FixtureId]?.opensWith;
  const fields: (Field | false)[] = [
    turns && { key: 'facing', title: 'Faces', kind: 'choice', choices: choicesOf(['right', 'left']), usual: 'right' },
    isResizable(thing) && { key: 'width', title: 'Width', kind: 'number', least: 1, most: LIMITS.width, usual: width },
    isResizable(thing) && {
      key: 'height',
      title: 'Height',
      kind: 'number',
      least: 1,
      most: LIMITS.height,
      usual: height,
    },
    Boolean(ACTORS[thing.kind as ActorId]?.mind) && STAYS,
    role === 'patch' && { key: 'tile', title: 'Becomes', kind: 'choice', choices: PATCH_TILES, usual: 'solid' },
    role === 'sign' && { key: 'text', title: 'Says', kind: 'text', most: LIMITS.textLength, isLong: true },
    { ...tagField, key: 'tag', title: 'Tag', hint: 'Switches and triggers call it this.' },
    canLink(thing) && {
      ...tagField,
      key: 'to',
      title: LINK_TITLES[role ?? ''] ?? (isBoss(thing) ? 'Calls for help' : 'Leads to'),
    },
    thing.kind in ACTORS && WAVE,
    role !== 'patch' &&
      thing.kind !== 'gate' && { key: 'waits', title: 'Waits', kind: 'switch', hint: 'Until its tag is activated.' },
    Boolean(key && thing.keyIsCarried) && { key: 'keyIsCarried', title: 'Key from an earlier level', kind: 'switch' },
  ];
  return fields.filter((field) => field !== false);
}
