import { z } from 'zod';
import { quoted } from '../../../level-files/text.ts';
import { planSchema } from '../expedition/schema.ts';
import { footprintOf, isActorId } from '../stage.ts';
import { ACTOR_IDS } from '../tables/actors.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { BACKGROUNDS, EFFECTS, FOREGROUNDS, THEMES, TUNES, WEATHERS } from '../tables/looks.ts';
import { ITEMS, PICKUPS } from '../tables/pickups.ts';
import { idsOf } from '../tables/table.ts';
import { PATCH_TILE_IDS, TILE_IDS, TILES } from '../tables/tiles.ts';
import { WEAPON_IDS } from '../tables/weapons.ts';
import { findExcess } from './excess.ts';
import { type Level, LEVEL_LIMITS as LIMITS, STAYS } from './format.ts';

const text = (what: string, most: number) => z.string().max(most, `${what} may have at most ${most} characters.`);
const name = (what: string) => text(what, LIMITS.tagLength).min(1, `${what} cannot be empty.`);
const oneOf = <Id extends string>(what: string, ids: readonly Id[]) =>
  z.enum(ids, {
    error: ({ input }) => (typeof input === 'string' ? `There is no ${what} ${quoted(input)}.` : undefined),
  });
const tiles = (what: string, least: number, most: number) => {
  const error = `${what} must be a whole number from ${least} to ${most}.`;
  return z.int(error).min(least, error).max(most, error);
};
/** Counts the items before it reads them, so that a huge list is refused at once. */
const list = <Item extends z.ZodType>(item: Item, most: number, error: string) =>
  z
    .array(z.unknown())
    .max(most, error)
    .pipe(z.array(item) as z.ZodType<z.output<Item>[], unknown[]>);

const tag = name('A tag');
const flag = name('A flag');
const levelId = text('A level id', LIMITS.nameLength);
const item = oneOf('item', ITEMS);
const music = oneOf('tune', TUNES);
const weather = oneOf('weather', WEATHERS);
const theme = oneOf('theme', THEMES);
const toggle = z.boolean().optional();
const cell = { x: tiles('An x', 0, LIMITS.width - 1), y: tiles('A y', 0, LIMITS.height - 1) };

const LevelObject = z.object({
  kind: oneOf('object', [...ACTOR_IDS, ...idsOf(PICKUPS), ...idsOf(FIXTURES)]),
  x: cell.x,
  // A tall object may reach up past the top of the level.
  y: tiles('A y', -LIMITS.height, LIMITS.height - 1),
  facing: z.enum(['left', 'right']).optional(),
  width: tiles("An object's width", 1, LIMITS.width).optional(),
  height: tiles("An object's height", 1, LIMITS.height).optional(),
  tag: tag.optional(),
  to: tag.optional(),
  waits: toggle,
  wave: tiles('A wave', 1, LIMITS.waves).optional(),
  stays: oneOf('place for an enemy to stay', STAYS).optional(),
  keyIsCarried: toggle,
  text: text("A sign's text", LIMITS.textLength).optional(),
  tile: oneOf('tile for a patch', PATCH_TILE_IDS).optional(),
  level: levelId.optional(),
});

const typed = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const Condition = z.discriminatedUnion('type', [
  typed('inside', { tag, inTank: toggle, not: toggle }),
  typed('done', { tag, count: z.int().min(1).max(LIMITS.objects).optional(), not: toggle }),
  typed('holding', { item, not: toggle }),
  typed('flag', { flag, not: toggle }),
]);

const TriggerAction = z.discriminatedUnion('type', [
  typed('activate', { tag }),
  typed('deactivate', { tag }),
  typed('wait', {
    seconds: z.number().min(0).max(LIMITS.waitSeconds),
    label: text('A label', LIMITS.nameLength).optional(),
  }),
  typed('say', { text: text('A line', LIMITS.textLength), speaker: text('A speaker', LIMITS.nameLength).optional() }),
  typed('flag', { flag, clear: toggle }),
  typed('quake', { seconds: z.number().min(0).max(LIMITS.quakeSeconds) }),
  typed('strike', {}),
  typed('explode', { tag, nuke: toggle }),
  typed('score', { points: z.int().min(0).max(LIMITS.points) }),
  typed('give', { pickup: oneOf('pickup', idsOf(PICKUPS)) }),
  typed('take', { item }),
  typed('disarm', { keep: list(oneOf('weapon', WEAPON_IDS), WEAPON_IDS.length, 'A weapon is kept twice.') }),
  typed('teleport', { tag }),
  typed('weather', { weather }),
  typed('music', { music }),
  typed('lights', { on: z.boolean() }),
  typed('finish', { level: levelId.optional() }),
]);

const Trigger = z.object({
  when: list(Condition, LIMITS.conditions, `A trigger may have at most ${LIMITS.conditions} conditions.`),
  actions: list(TriggerAction, LIMITS.actions, `A trigger may have at most ${LIMITS.actions} actions.`),
  repeats: toggle,
});

function layer(what: string, symbols: readonly string[]) {
  const known = new Set(symbols);
  const row = z
    .string()
    .max(LIMITS.width, { error: `A row of the ${what} layer is wider than ${LIMITS.width} tiles.`, abort: true })
    .refine((cells) => [...cells].every((symbol) => known.has(symbol)), `The ${what} layer has an unknown symbol.`);
  return list(row, LIMITS.height, `The ${what} layer is higher than ${LIMITS.height} tiles.`);
}

function faultOf(level: Level): string | null {
  const { width, height, start, objects, layers } = level;
  if (Object.values(layers).some((rows) => rows.length > height || rows.some((row) => row.length > width))) {
    return 'A layer is larger than the level.';
  }
  if (start.x >= width || start.y >= height) return 'The start is outside the level.';
  const stray = objects.find((object) => {
    const isAbove = object.y < 0 && (!isActorId(object.kind) || object.y + footprintOf(object).rows <= 0);
    return object.x >= width || object.y >= height || isAbove;
  });
  if (stray) return `The ${stray.kind} at ${stray.x}, ${stray.y} is outside the level.`;
  return findExcess(level)?.message ?? null;
}

const Shape = z.object({
  game: z.literal('worminator', 'This is not a Worminator level.'),
  version: z.literal(1, 'This level is in a format that this release cannot read.'),
  name: text("A level's name", LIMITS.nameLength).trim().min(1, 'A level needs a name.'),
  briefing: text('A briefing', LIMITS.storyLength).optional(),
  ending: text('An ending', LIMITS.storyLength).optional(),
  width: tiles("A level's width", LIMITS.leastWidth, LIMITS.width),
  height: tiles("A level's height", LIMITS.leastHeight, LIMITS.height),
  theme,
  backdrop: theme,
  music,
  weather,
  start: z.object(cell, 'A level needs a start.'),
  layers: z.object({
    background: layer('background', Object.values(BACKGROUNDS)),
    foreground: layer('foreground', Object.values(FOREGROUNDS)),
    physics: layer(
      'physics',
      TILE_IDS.map((id) => TILES[id].symbol),
    ),
    effects: layer('effects', Object.values(EFFECTS)),
  }),
  objects: list(LevelObject, LIMITS.objects, `A level may have at most ${LIMITS.objects} objects.`),
  triggers: list(Trigger, LIMITS.triggers, `A level may have at most ${LIMITS.triggers} triggers.`),
});

/** For the editor, where a level may have no start yet, and be mended of anything that `faultOf` finds. */
export const draftSchema = Shape.partial({ start: true });

function checked<Checked extends Level>(shape: z.ZodType<Checked>): z.ZodType<Checked> {
  return shape.superRefine(
    (level, context) => {
      const fault = faultOf(level);
      if (fault) context.addIssue(fault);
    },
    { when: ({ issues }) => issues.length === 0 },
  );
}

export const levelSchema: z.ZodType<Level> = checked(
  Shape.extend({ expedition: planSchema(checked(Shape)).optional() }),
);
