import * as z from 'zod';
import { findFlaws } from './check.ts';
import { ITEM_IDS } from './items.ts';
import { FACINGS, ITEM_DEFAULTS, MAZE_LIMITS as LIMITS, MAZE_DEFAULTS, type Maze, WORLDS } from './maze.ts';

const whole = (least: number, most: number) =>
  z.int(`It must be a whole number from ${least} to ${most}.`).min(least).max(most);
const spot = { x: whole(0, LIMITS.side.most - 1), y: whole(0, LIMITS.side.most - 1) };

/** One of some ids, in any letter case and with any spaces round it. */
function oneOf<Id extends string>(ids: readonly Id[]) {
  const tidy = (typed: string) => ids.find((id) => id.toLowerCase() === typed.trim().toLowerCase()) ?? typed;
  return z.string().overwrite(tidy).pipe(z.enum(ids));
}

/** The length is looked at first, so that a huge list is refused without being read. */
function listOf<Entry extends z.ZodType>(entry: Entry, most: number) {
  return z.preprocess((list) => (Array.isArray(list) ? list.slice(0, most + 1) : list), z.array(entry).max(most));
}

const Row = z
  .string()
  .trim()
  .toLowerCase()
  .min(LIMITS.side.least)
  .max(LIMITS.side.most)
  .regex(/^[#=.o]*$/, 'A row holds only # for a wall, = for a low wall, . for floor and o for a closed manhole.');

const PlacedItem = z.strictObject({
  ...spot,
  item: oneOf(ITEM_IDS),
  seconds: whole(0, LIMITS.itemSeconds).default(ITEM_DEFAULTS.seconds),
  range: whole(0, LIMITS.shockwaveRange).default(ITEM_DEFAULTS.range),
});

/** For the editor, where a maze may still have flaws. */
export const MazeDraftSchema = z.strictObject({
  game: oneOf(['mango']),
  version: z.literal(1, 'The version must be 1, the only version of the format so far.'),
  name: z.string(`A maze needs a name of 1 to ${LIMITS.nameLength} characters.`).trim().min(1).max(LIMITS.nameLength),
  world: oneOf(WORLDS),
  rows: listOf(Row, LIMITS.side.most).refine(
    (rows) => rows.length >= LIMITS.side.least,
    `A maze has at least ${LIMITS.side.least} rows.`,
  ),
  starts: listOf(z.strictObject({ ...spot, facing: oneOf(FACINGS) }), LIMITS.starts),
  huts: listOf(
    z.strictObject({
      ...spot,
      shmolluxes: whole(0, LIMITS.shmolluxesPerHut).default(MAZE_DEFAULTS.shmolluxesPerHut),
    }),
    LIMITS.huts,
  ),
  items: listOf(PlacedItem, LIMITS.items).default([]),
  gates: listOf(z.strictObject({ ...spot, pair: whole(1, LIMITS.gatePairs) }), LIMITS.gatePairs * 2).default([]),
  post: z.strictObject(spot).nullable().default(null),
  lives: whole(1, LIMITS.lives).default(MAZE_DEFAULTS.lives),
  clockSeconds: whole(0, LIMITS.clockSeconds).default(0),
  pace: whole(LIMITS.pace.least, LIMITS.pace.most).default(MAZE_DEFAULTS.pace),
});

export const MazeSchema: z.ZodType<Maze> = MazeDraftSchema.superRefine(
  (maze, context) => {
    for (const { message } of findFlaws(maze)) context.addIssue(message);
  },
  { when: ({ issues }) => issues.length === 0 },
);
