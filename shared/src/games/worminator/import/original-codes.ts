// What the numbers in an original map stand for.
import type { ObjectId } from '../level/format.ts';
import type { ThemeId } from '../tables/looks.ts';
import type { TileId } from '../tables/tiles.ts';

/** Runs of ids, each keyed by the code of its first. */
function byCode<Id>(runs: Record<number, Id[]>): ReadonlyMap<number, Id> {
  return new Map(Object.entries(runs).flatMap(([first, ids]) => ids.map((id, step) => [Number(first) + step, id])));
}

const twice = <Id>(...ids: Id[]) => ids.flatMap((id) => [id, id]);

export const TILES_BY_INFO = byCode<TileId>({
  0: ['empty', 'solid', 'firmLedge', 'ledge', 'downOnly', 'rightOnly', 'leftOnly'],
  7: ['shieldLedge', 'shieldDownOnly', 'shieldRightOnly', 'shieldLeftOnly'],
  11: ['lava', 'embers', 'acid', 'floorSpikes', 'ceilingSpikes'],
  16: ['arrowUp', 'arrowDown', 'arrowRight', 'arrowLeft'],
  20: ['arrowUpRight', 'arrowDownLeft', 'arrowUpLeft', 'arrowDownRight'],
  24: ['wait1', 'wait2', 'wait3', 'wait4', 'wait5', 'wait6', 'wait7', 'wait8'],
  64: ['slopeUp', 'slopeDown', 'rampUpLow', 'rampUpHigh', 'rampDownHigh', 'rampDownLow', 'filler'],
  71: ['tubeIn', 'tubeOut', 'tankLedge', 'tankSlopeUp', 'tankSlopeDown'],
  76: ['tankRampUpLow', 'tankRampUpHigh', 'tankRampDownHigh', 'tankRampDownLow'],
  80: ['breakable', 'fence', 'water', 'beltRight', 'beltLeft', 'lure', 'ice', 'slickIce'],
  88: ['pad1', 'pad2', 'pad3', 'pad4'],
  95: ['tankSolid'],
});

/** The first info code of each run of `CHANNELS`. */
export const Info = {
  Tunnel: 32,
  Teleporter: 48,
  Arrival: 128,
  Switch: 144,
  Trigger: 160,
} as const;
export const CHANNELS = 16;
export const SCRIPT_MARKER = 255;

export const EXITS = [
  { kind: 'exitDoor', first: 96, last: 111 },
  { kind: 'exit', first: 112, last: 127 },
  { kind: 'exitDoor', first: 176, last: 183 },
  { kind: 'exit', first: 184, last: 191 },
] as const;

export const Effect = {
  Normal: 0,
  ShowsBackdrop: 1,
  ShowsBackdropAndBehind: 3,
  Water: 6,
  CameraStop: 7,
  Hidden: 8,
} as const;

/** These come in pairs: the even type faces right, and the odd one left. */
export const FACING_KINDS = byCode<ObjectId>({
  48: twice('smallTurret', 'mortarTurret', 'bigTurret', 'probe', 'dog', 'decimater', 'giantRobot', 'runner'),
  64: twice('crusher', 'nuclearWorm', 'laserRebel', 'rocketRebel', 'rifleRebel', 'greenSlime', 'gumdrop'),
  80: twice('fireworm', 'flameJet', 'wormCannon', 'wermaid', 'blueSlime', 'thug', 'punk'),
  104: twice('spearTapeworm', 'eggTapeworm', 'heavyRebel', 'phantom'),
  118: twice('walkingMine'),
  122: twice('boulder'),
});

export const PLAIN_KINDS = byCode<ObjectId>({
  7: ['plasmaBoltsSmall', 'plasmaBoltsLarge', 'explosiveShellsSmall', 'explosiveShellsLarge', 'microNuke'],
  12: ['railsSmall', 'railsLarge', 'walkingMinesSmall', 'walkingMinesLarge'],
  16: ['health1', 'health2', 'health5', 'health10'],
  20: ['minigun', 'bulletsSmall', 'bulletsLarge', 'shotgun', 'shellsSmall', 'shellsLarge'],
  26: ['rocketLauncher', 'rocketsSmall', 'rocketsLarge', 'laser', 'cellsSmall', 'cellsLarge'],
  32: ['flamethrower', 'gasolineSmall', 'gasolineLarge', 'mortarCannon', 'mortarsSmall', 'mortarsLarge'],
  38: ['bfg', 'plasmaSmall', 'plasmaLarge', 'minelayer', 'minesSmall', 'minesLarge'],
  44: ['chainsaw', 'railgun', 'starduster', 'stars'],
  78: ['bigBomb', 'smallBomb'],
  95: ['dirtBall', ...Array<ObjectId>(8).fill('platform')],
  112: ['barrel', 'nuclearCrate', 'smallFan', 'mediumFan', 'largeFan', 'mine'],
  120: ['crate', 'giantRocket'],
  124: ['car', 'smallCar'],
  128: ['greyDoor', 'greyDoor', 'greyDoor'],
  131: ['redKey', ...twice<ObjectId>('redDoor', 'redDoor')],
  136: ['greenKey', ...twice<ObjectId>('greenDoor', 'greenDoor')],
  141: ['blueKey', 'blueDoor', 'blueDoor'],
  144: ['letterW', 'letterO', 'letterR', 'letterM'],
  148: ['sodaPack', 'doughnuts', 'doughnutBox', 'mudBeer', 'dirtChips', 'mudIceCream', 'miniSoda', 'mudPie'],
  156: ['tank', 'buttSpawner', 'stompingFoot', 'stompingFoot'],
  170: [...twice<ObjectId>('sparks', 'sparks'), 'drips', 'bombSpawner'],
  186: ['fireworks', 'bottleRockets', 'darken', 'lighten'],
});

export const LAST_BYSTANDER = 6;
export const FIRST_TUNE = 176;
/** The editor's icons for snow and rain. The game reads only the weather byte. */
export const WEATHER_ICONS = [190, 191];

/** The art is not in the file, so a map's backdrop picks the theme that takes its place. */
export const THEMES_BY_BACKDROP = byCode<ThemeId>({
  160: ['city', 'factory', 'battleground', 'reactor', 'airship', 'lab', 'iceCave', 'hospital', 'carnival', 'desert'],
});
