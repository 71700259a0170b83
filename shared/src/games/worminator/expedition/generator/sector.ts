import { oneIn, pick, type Random, shuffle } from '../../../../engine/random.ts';
import { drawLevel, type Legend, type Room } from '../../level/drawing.ts';
import type { Condition, Trigger } from '../../level/format.ts';
import { activate, done, inside, SCENERY, thing, wait } from '../../levels/brushes.ts';
import type { PickupId } from '../../tables/pickups.ts';
import { GOALS, type Goal, HOLD, type Sector, Tag } from '../plan.ts';
import { climbOf, floorRowOf, mirrored, type RoomKind, type Rows } from '../rooms/room.ts';
import { dress, SKY_ROWS } from './dressing.ts';
import { layOut, type Part, type Piece } from './layout.ts';
import type { Look, Region } from './regions.ts';
import { rushTag, type Stocker, stock } from './stocking.ts';
import { trackThrough } from './track.ts';

export type PathGoal = Exclude<Goal, 'boss'>;

export interface Order {
  region: Region;
  look: Look;
  goal: PathGoal;
  depth: number;
}

const ROLES = {
  p: ['passage', 'passages'],
  S: ['skirmish', 'passages'],
  v: ['vault', 'vaults'],
  L: ['lock', 'arenas'],
  A: ['ambush', 'arenas'],
  H: ['point', 'arenas'],
} as const satisfies Record<string, [Part['role'], RoomKind]>;

/** The orders that each goal's rooms may come in, as letters of `ROLES`. None is too long for a level's width. */
const SEQUENCES: Record<PathGoal, string[]> = {
  exit: ['ppLpvSpL', 'pvpSpLpL', 'pSppvLpL', 'pLpSpvpL'],
  hold: ['ppLpvppH', 'pvppLppH', 'pLppvppH'],
  escort: ['ppAvpppA', 'pvppAppA'],
  flood: ['ppSppLp', 'ppLppSp'],
  hunt: ['pSApvpSA', 'pvSpApSA', 'pApSvpSA'],
};

const LOOT: PickupId[] = ['rocketLauncher', 'mortarCannon', 'railgun', 'bfg', 'starduster'];
/** In rows. A flood would catch whoever missed a jump on a longer climb. */
const MOST_FLOODED_CLIMB = 5;
const START_COLUMN = 3;

/** Whoever enters a sector has something to fire, however they left the last. */
export const OUTFITTING: Trigger = {
  when: [],
  actions: [
    { type: 'give', pickup: 'minigun' },
    { type: 'give', pickup: 'bulletsLarge' },
  ],
};

function holdTriggers(): Trigger[] {
  const held = (step: number) => ({ type: 'flag', flag: HOLD.flag(step) }) as const;
  const steps = Array.from({ length: HOLD.steps }, (_, step): Trigger => {
    const when: Condition[] = [inside(Tag.Point), ...(step > 0 ? [held(step - 1)] : [])];
    return { when, actions: [activate(rushTag(step)), wait(HOLD.stepSeconds), held(step)] };
  });
  return [...steps, { when: [held(HOLD.steps - 1)], actions: [activate(Tag.WayOut)] }];
}

function goalTriggers(goal: PathGoal): Trigger[] {
  if (goal === 'hold') return holdTriggers();
  return goal === 'hunt' ? [{ when: [done(Tag.Quarry)], actions: [activate(Tag.WayOut)] }] : [];
}

function relicTrigger(loot: PickupId): Trigger {
  return { when: [done(Tag.Relic)], actions: [loot, 'health5' as const].map((pickup) => ({ type: 'give', pickup })) };
}

function withSymbol(rows: readonly string[], x: number, y: number, symbol: string): string[] {
  return rows.with(y, `${rows[y]?.slice(0, x)}${symbol}${rows[y]?.slice(x + 1)}`);
}

function roomOf(piece: Piece, stocker: Stocker): Room {
  const { role, x, y } = piece;
  const { random, region } = stocker;
  if (role === 'bedrock') return piece;
  if (role === 'shaft') return { ...piece, back: 'wall' };
  const isOutdoors = region.isOutdoors && role !== 'vault';
  const sky = isOutdoors ? SKY_ROWS : 0;
  let rows = dress(piece.rows, isOutdoors, random);
  const floor = floorRowOf(rows, 0);
  if (role === 'start') rows = withSymbol(rows, START_COLUMN, floor - 1, '@');
  if (role === 'hatch') rows = withSymbol(rows, 3, floor - 2, 'V');
  const objects = stock({ ...piece, hasSky: isOutdoors }, stocker).map((object) => ({ ...object, y: object.y + sky }));
  const isHall = ['lock', 'ambush', 'point', 'vault'].includes(role);
  return { x, y: y - sky, rows, objects, ...(!isOutdoors && { back: isHall ? 'panel' : 'wall' }) };
}

/** Makes a sector of the given rooms, in their order. */
export function assemble({ region, look, goal, depth }: Order, parts: readonly Part[], random: Random): Sector {
  const stocker: Stocker = { random, region, goal, depth, quarries: [] };
  if (goal === 'hunt') stocker.quarries.push('decimater', 'giantRobot');
  const loot = goal === 'flood' || parts.some(({ role }) => role === 'vault') ? pick(random, LOOT) : undefined;
  const triggers = goalTriggers(goal);
  const legend: Legend = {
    ...SCENERY,
    V: { front: 'arrowDown' },
    // Where no trigger opens it, it starts open. An expedition's rules shut it for an escort.
    Y: thing('blastDoor', { tag: Tag.WayOut, ...(triggers.length === 0 && { waits: true }) }),
  };
  const level = drawLevel({
    ...look,
    briefing: GOALS[goal].brief,
    fill: region.isOutdoors ? 'empty' : 'solid',
    legend,
    rooms: layOut(parts, region.isOutdoors).map((piece) => roomOf(piece, stocker)),
    triggers: [OUTFITTING, ...triggers, ...(loot ? [relicTrigger(loot)] : [])],
  });
  const door = level.objects.find(({ tag }) => tag === Tag.WayOut) ?? level.start;
  const from = { x: level.start.x + START_COLUMN * 2, y: level.start.y - 1 };
  const track = goal === 'escort' && trackThrough(level, from, { x: door.x - 1, y: door.y + 1 });
  return { goal, level, ...(loot && { loot }), ...(track && { track }) };
}

/** The names of a sector's rooms, with what each is for. */
export function chooseRooms({ region, goal }: Order, random: Random): (Part & { name: string })[] {
  const suits = ([, rows]: [string, Rows]) => goal !== 'flood' || climbOf(rows) <= MOST_FLOODED_CLIMB;
  const deckOf = (kind: RoomKind) => shuffle(random, Object.entries(region.rooms[kind]).filter(suits));
  const decks = { passages: deckOf('passages'), arenas: deckOf('arenas'), vaults: deckOf('vaults') };
  return [...(pick(random, SEQUENCES[goal]) as string)].map((letter) => {
    const [role, kind] = ROLES[letter as keyof typeof ROLES];
    const [name, rows] = decks[kind].pop() as [string, Rows];
    return { name, role, rows: role !== 'vault' && oneIn(random, 2) ? mirrored(rows) : rows };
  });
}
