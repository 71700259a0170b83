// Fills the slots of a sector's pieces with enemies and loot. Cells count from each piece's top left.
import { oneIn, pick, type Random, randomBelow, shuffle } from '../../../../engine/random.ts';
import { widthOf } from '../../level/drawing.ts';
import type { Cell, LevelObject, ObjectId } from '../../level/format.ts';
import { footprintOf } from '../../stage.ts';
import type { ActorId } from '../../tables/actors.ts';
import type { PickupId } from '../../tables/pickups.ts';
import { type Goal, HOLD, SECTORS_BEFORE_BOSS, Tag } from '../plan.ts';
import { floorRowOf, isAir, slotsOf } from '../rooms/room.ts';
import type { Piece } from './layout.ts';
import type { Region } from './regions.ts';

export interface Stocker {
  random: Random;
  region: Region;
  goal: Goal;
  /** From 0. A deeper sector has more enemies, of more kinds. */
  depth: number;
  /** Those that a hunt has yet to place in its arenas. */
  quarries: ActorId[];
}

/** A piece, and whether it lies in the open. */
export type Site = Piece & { hasSky: boolean };

type Traits = Partial<LevelObject>;
type Slot = ReturnType<typeof slotsOf>[number];

const SUPPLIES: PickupId[] = ['health2', 'health2', 'bulletsLarge', 'shotgun', 'laser', 'flamethrower', 'essenceLarge'];
const TREATS: PickupId[] = ['sodaPack', 'dirtChips', 'doughnuts', 'mudIceCream'];
const WAVES = { lock: 4, skirmish: 3, ambush: 3, passage: 1, vault: 1 };
/** The share of each of a region's lists that the first sector draws from, in hundredths. The last has it all. */
const FIRST_VARIETY = 35;
/** An encounter's box reaches this far above its room, as high as a hero can jump. */
const HEADROOM = 6;
/** Nobody waits this near to a sector's start, where the team stands to read its goal. */
const CALM_COLUMNS = 34;
const POINT = { width: 6, height: 4 };
const RELIC = 'dirtBall';
const QUARRY: Traits = { facing: 'left', tag: Tag.Quarry };
/** A hunt's third target sits on the relic, and is small enough for any vault. */
const VAULT_QUARRY = 'heavyRebel';
const VAULT_SIGN = 'A guarded relic lies below, with an upgrade for everyone. Press {down} and {jump} to drop.';

export const rushTag = (step: number) => `rush${step}`;

/** An object that stands on a cell, moved aside if it is too wide for it. Nothing if it does not fit. */
function put({ rows, hasSky }: Site, { x, y }: Cell, kind: ObjectId, traits: Traits = {}): LevelObject[] {
  const size = footprintOf({ kind, ...traits });
  const top = y - size.rows + 1;
  if (top < 0 && !hasSky) return [];
  const fits = (left: number) =>
    left >= 0 &&
    rows.slice(Math.max(0, top), y + 1).every((row) => {
      const cells = [...row.slice(left, left + size.columns)];
      return cells.length === size.columns && cells.every((symbol) => isAir(symbol) || '=~'.includes(symbol));
    });
  const left = [x, x - 1, x - 2].find(fits);
  return left === undefined ? [] : [{ kind, x: left, y: top, ...traits }];
}

function foeAt(piece: Site, slot: Slot, { random, region, depth }: Stocker, traits: Traits = {}): LevelObject[] {
  const kinds = slot.letter === 'f' ? region.fliers : slot.letter === 'n' ? region.perchers : region.troops;
  const variety = FIRST_VARIETY + ((100 - FIRST_VARIETY) * depth) / (SECTORS_BEFORE_BOSS - 1);
  const kind = pick(random, kinds.slice(0, Math.ceil((kinds.length * variety) / 100))) as ActorId;
  const stays = slot.letter === 'n' && !traits.wave && ({ stays: 'ledge' } as const);
  return put(piece, slot, kind, { facing: 'left', ...stays, ...traits });
}

function someFoes(piece: Site, stocker: Stocker, count: number, traits: Traits, letters = 'ef'): LevelObject[] {
  const isFair = ({ x }: Slot) => traits.wave !== undefined || piece.x + x >= CALM_COLUMNS;
  const slots = shuffle(stocker.random, slotsOf(piece.rows, letters).filter(isFair));
  // A slot may be too tight for the kind that is drawn for it, and then the next is used.
  return slots.flatMap((slot) => foeAt(piece, slot, stocker, traits)).slice(0, count);
}

function fight(piece: Site, stocker: Stocker, waves: number, size: number): LevelObject[] {
  const foes = Array.from({ length: waves }, (_, wave) => someFoes(piece, stocker, size + wave, { wave: wave + 1 }));
  const above = piece.hasSky ? HEADROOM : 0;
  const box = { x: 0, y: -above, width: widthOf(piece), height: piece.rows.length + above };
  return [...foes.flat(), { kind: 'encounter', ...box }];
}

function passageFoes(piece: Site, stocker: Stocker): LevelObject[] {
  const { random, depth, goal } = stocker;
  const hasAmbush = goal === 'escort' || randomBelow(random, SECTORS_BEFORE_BOSS + 2) <= depth + 1;
  return [
    ...someFoes(piece, stocker, 3 + (depth >> 1), {}, 'efn'),
    ...(hasAmbush ? fight(piece, stocker, WAVES.passage + Number(goal === 'escort'), 2) : []),
  ];
}

function pointFoes(piece: Site, stocker: Stocker, middle: Cell): LevelObject[] {
  const rushes = Array.from({ length: HOLD.steps }, (_, step) => {
    const count = 2 + Number(step % 3 === 0) + Number(step >= HOLD.steps - stocker.depth * 2);
    return someFoes(piece, stocker, count, { tag: rushTag(step), waits: true });
  });
  const corner = { x: (widthOf(piece) - POINT.width) >> 1, y: middle.y - POINT.height + 1 };
  return [...rushes.flat(), { kind: 'zone', tag: Tag.Point, ...corner, ...POINT }];
}

function foesOf(piece: Site, stocker: Stocker): LevelObject[] {
  const { depth } = stocker;
  const [middle = { x: 0, y: 0 }] = slotsOf(piece.rows, 'Z');
  switch (piece.role) {
    case 'passage':
      return passageFoes(piece, stocker);
    case 'skirmish':
      return [...someFoes(piece, stocker, 1, {}, 'n'), ...fight(piece, stocker, WAVES.skirmish, 2 + (depth >> 1))];
    case 'lock':
      return [
        ...someFoes(piece, stocker, depth, {}, 'n'),
        ...fight(piece, stocker, WAVES.lock, 3 + (depth >> 1)),
        ...put(piece, middle, 'health2'),
      ];
    case 'ambush': {
      const quarry = stocker.quarries.shift();
      const target = quarry ? put(piece, middle, quarry, QUARRY) : [];
      return [...target, ...someFoes(piece, stocker, 2, {}, 'n'), ...fight(piece, stocker, WAVES.ambush, 3)];
    }
    case 'point':
      return pointFoes(piece, stocker, middle);
    case 'vault': {
      // Its guards are those of a sector two deeper.
      const guards = { ...stocker, depth: Math.min(SECTORS_BEFORE_BOSS - 1, depth + 2) };
      const [lair = middle] = slotsOf(piece.rows, 'P');
      const target = stocker.goal === 'hunt' ? put(piece, lair, VAULT_QUARRY, { ...QUARRY, stays: 'ledge' }) : [];
      return [...target, ...someFoes(piece, guards, 4, {}, 'efn'), ...fight(piece, guards, WAVES.vault, 3)];
    }
    default:
      return [];
  }
}

function lootAt(piece: Site, slot: Slot, random: Random): LevelObject[] {
  if (slot.letter === 'P') return put(piece, slot, RELIC, { tag: Tag.Relic });
  if (slot.letter === 'o') return oneIn(random, 3) ? [] : put(piece, slot, 'barrel');
  return put(piece, slot, pick(random, slot.letter === 'b' ? SUPPLIES : TREATS) as PickupId);
}

function fixturesOf(piece: Site, { depth, goal }: Stocker): LevelObject[] {
  const y = floorRowOf(piece.rows, 0) - 1;
  if (piece.role === 'end') {
    // A flood leaves no time for a vault, so its relic is for reaching the end.
    const relic = goal === 'flood' ? put(piece, { x: 1, y }, RELIC, { tag: Tag.Relic }) : [];
    return [...relic, ...put(piece, { x: 4, y }, 'exit')];
  }
  if (piece.role === 'porch') return put(piece, { x: 0, y }, 'checkpoint');
  return piece.role === 'hatch' && depth === 0 ? put(piece, { x: 0, y }, 'sign', { text: VAULT_SIGN }) : [];
}

export function stock(piece: Site, stocker: Stocker): LevelObject[] {
  const loot = slotsOf(piece.rows, 'b$oP').flatMap((slot) => lootAt(piece, slot, stocker.random));
  return [...foesOf(piece, stocker), ...loot, ...fixturesOf(piece, stocker)];
}
