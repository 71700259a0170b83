import { seconds } from '../../../engine/time.ts';
import { bars, px, TILE } from '../units.ts';
import { idsOf } from './table.ts';

/** The ways of moving that a tile can stop. */
export const Way = { Down: 1, Up: 2, Left: 4, Right: 8 } as const;
const EVERY_WAY = 15;

export interface Tile {
  name: string;
  /** Stands for it in a level's physics layer. */
  symbol: string;
  /** Bits of `Way`, for bodies. */
  stops: number;
  /** Bits of `Way`, for shots. */
  stopsShots: number;
  /** The height of its surface at its left and right edges. */
  slope: readonly [left: number, right: number] | null;
  canDropThrough: boolean;
  /** Only a tank feels it. */
  isForTanks: boolean;
  /** To a hero inside it, or for a solid tile, to one who presses against it along `hurtsGoing`. */
  damage: number;
  hurtsGoing: number;
  /** Where it sends platforms, track enemies and heroes in a tube. */
  arrow: readonly [x: number, y: number] | null;
  /** How long a platform pauses here. */
  waitTicks: number;
  /** The way that a belt carries. */
  belt: number;
  /** How fast a hero slows on it, in pixels a second squared. Zero is at once. */
  iceGrip: number;
  launchHeight: number;
  /** It steers things but is not drawn in play. */
  isMarker: boolean;
}

/** Every row has every field, so that the physics reads one shape. */
function tile(name: string, symbol: string, traits: Partial<Tile> = {}): Tile {
  return {
    name,
    symbol,
    stops: 0,
    stopsShots: 0,
    slope: null,
    canDropThrough: false,
    isForTanks: false,
    damage: 0,
    hurtsGoing: 0,
    arrow: null,
    waitTicks: 0,
    belt: 0,
    iceGrip: 0,
    launchHeight: 0,
    isMarker: false,
    ...traits,
  };
}

const SOLID = { stops: EVERY_WAY, stopsShots: EVERY_WAY };
const FOR_TANKS = { isForTanks: true, isMarker: true };
const HALF = TILE / 2;
const shield = (way: number) => ({ stops: way, stopsShots: way });
const arrow = (x: number, y: number) => ({ arrow: [x, y] as const, isMarker: true });
const wait = (time: number) => ({ waitTicks: seconds(time), isMarker: true });

export const TILES = {
  empty: tile('Empty', '.'),
  solid: tile('Ground', '#', SOLID),
  breakable: tile('Breakable wall', '%', SOLID),

  ledge: tile('Ledge', '=', { stops: Way.Down, canDropThrough: true }),
  shieldLedge: tile('Ledge that stops shots', '-', { ...shield(Way.Down), canDropThrough: true }),
  firmLedge: tile('Ledge with no way down', '_', shield(Way.Down)),
  downOnly: tile('One way, down', 'a', { stops: Way.Up }),
  shieldDownOnly: tile('One way, down, for shots too', 'A', shield(Way.Up)),
  rightOnly: tile('One way, right', 'b', { stops: Way.Left }),
  shieldRightOnly: tile('One way, right, for shots too', 'B', shield(Way.Left)),
  leftOnly: tile('One way, left', 'c', { stops: Way.Right }),
  shieldLeftOnly: tile('One way, left, for shots too', 'C', shield(Way.Right)),

  slopeUp: tile('Slope up', '/', { slope: [0, TILE] }),
  slopeDown: tile('Slope down', '\\', { slope: [TILE, 0] }),
  rampUpLow: tile('Ramp up, low half', '(', { slope: [0, HALF] }),
  rampUpHigh: tile('Ramp up, high half', ')', { slope: [HALF, TILE] }),
  rampDownHigh: tile('Ramp down, high half', '[', { slope: [TILE, HALF] }),
  rampDownLow: tile('Ramp down, low half', ']', { slope: [HALF, 0] }),
  filler: tile('Filler under a slope', 'f', { stops: Way.Down, stopsShots: EVERY_WAY }),

  water: tile('Water', '~'),
  acid: tile('Acid', '!', { damage: bars(1) }),
  embers: tile('Embers', '&', { damage: bars(5) }),
  lava: tile('Lava', '*', { damage: bars(10) }),
  floorSpikes: tile('Floor spikes', '^', { ...SOLID, damage: bars(1), hurtsGoing: Way.Down }),
  ceilingSpikes: tile('Ceiling spikes', '"', { ...SOLID, damage: bars(1), hurtsGoing: Way.Up }),

  beltLeft: tile('Belt, left', '<', { ...SOLID, belt: -1 }),
  beltRight: tile('Belt, right', '>', { ...SOLID, belt: 1 }),
  ice: tile('Ice', ',', { ...SOLID, iceGrip: 384 }),
  slickIce: tile('Slick ice', ';', { ...SOLID, iceGrip: 64 }),
  pad1: tile('Launch pad, 9 tiles', '+', { launchHeight: px(150) }),
  pad2: tile('Launch pad, 12 tiles', 'p', { launchHeight: px(200) }),
  pad3: tile('Launch pad, 25 tiles', 'q', { launchHeight: px(400) }),
  pad4: tile('Launch pad, 37 tiles', 'r', { launchHeight: px(600) }),
  tubeIn: tile('Tube mouth', '{'),
  tubeOut: tile('Tube end', '}'),

  // The digits point as they do on a number pad.
  arrowUp: tile('Track, up', '8', arrow(0, -1)),
  arrowDown: tile('Track, down', '2', arrow(0, 1)),
  arrowRight: tile('Track, right', '6', arrow(1, 0)),
  arrowLeft: tile('Track, left', '4', arrow(-1, 0)),
  arrowUpRight: tile('Track, up and right', '9', arrow(1, -1)),
  arrowDownLeft: tile('Track, down and left', '1', arrow(-1, 1)),
  arrowUpLeft: tile('Track, up and left', '7', arrow(-1, -1)),
  arrowDownRight: tile('Track, down and right', '3', arrow(1, 1)),
  wait1: tile('Platform waits 0.1 s', 's', wait(0.1)),
  wait2: tile('Platform waits 0.2 s', 't', wait(0.2)),
  wait3: tile('Platform waits 0.4 s', 'u', wait(0.4)),
  wait4: tile('Platform waits 0.8 s', '5', wait(0.8)),
  wait5: tile('Platform waits 1.6 s', 'v', wait(1.6)),
  wait6: tile('Platform waits 3.2 s', 'w', wait(3.2)),
  wait7: tile('Platform waits 6.4 s', 'x', wait(6.4)),
  wait8: tile('Platform waits 12.8 s', 'y', wait(12.8)),
  fence: tile('Enemy fence', '|', { isMarker: true }),
  lure: tile('Drop that walkers step off', 'l', { isMarker: true }),

  tankSolid: tile('Wall for tanks', 'T', { stops: EVERY_WAY, ...FOR_TANKS }),
  tankLedge: tile('Ledge for tanks', 'L', { stops: Way.Down, ...FOR_TANKS }),
  tankSlopeUp: tile('Slope up for tanks', 'M', { slope: [0, TILE], ...FOR_TANKS }),
  tankSlopeDown: tile('Slope down for tanks', 'N', { slope: [TILE, 0], ...FOR_TANKS }),
  tankRampUpLow: tile('Ramp up for tanks, low half', 'O', { slope: [0, HALF], ...FOR_TANKS }),
  tankRampUpHigh: tile('Ramp up for tanks, high half', 'P', { slope: [HALF, TILE], ...FOR_TANKS }),
  tankRampDownHigh: tile('Ramp down for tanks, high half', 'Q', { slope: [TILE, HALF], ...FOR_TANKS }),
  tankRampDownLow: tile('Ramp down for tanks, low half', 'R', { slope: [HALF, 0], ...FOR_TANKS }),
} as const satisfies Record<string, Tile>;

export type TileId = keyof typeof TILES;
export const TILE_IDS = idsOf(TILES);
/** What a patch may lay. Only the cells that start breakable have a bit to say that they are broken. */
export const PATCH_TILE_IDS = TILE_IDS.filter((id) => id !== 'breakable');

export function isSolid({ stops, isForTanks }: Tile): boolean {
  return stops === EVERY_WAY && !isForTanks;
}
