// Names that the rules only pass on. The client has a drawing or a tune for each.

/** A theme is a set of tiles and props. Each also has a backdrop, which any level may borrow. */
export const THEMES = [
  'meadow',
  'factory',
  'sewer',
  'office',
  'airship',
  'reactor',
  'lair',
  'stomach',
  'carnival',
  'lab',
  'desert',
  'iceCave',
  'battleground',
  'submarine',
  'hospital',
  'city',
] as const;
export type ThemeId = (typeof THEMES)[number];

/** `cool` is also what the Cool cheat plays. */
export const TUNES = [
  'march',
  'grind',
  'sludge',
  'skies',
  'circus',
  'dunes',
  'frost',
  'siege',
  'boss',
  'cool',
] as const;
export type TuneId = (typeof TUNES)[number];

export const WEATHERS = ['clear', 'snow', 'rain'] as const;
export type Weather = (typeof WEATHERS)[number];

export const SKINS = [
  { id: 'worminator', name: 'Worminator' },
  { id: 'damaged1', name: 'Damaged Worm 1' },
  { id: 'damaged2', name: 'Damaged Worm 2' },
  { id: 'damaged3', name: 'Damaged Worm 3' },
  { id: 'brain', name: 'The Brain' },
  { id: 'yipnik', name: 'Yipnik Mikimbo' },
  { id: 'hotdog', name: 'Hotdog Hero' },
  { id: 'voodoo', name: 'VooDoo Badie' },
  { id: 'yuanti', name: 'Yuanti' },
  { id: 'original', name: 'Original Worminator' },
  { id: 'melon', name: "Melon o' Death" },
  { id: 'bakedTurkey', name: 'Baked Turkey' },
  { id: 'watermelon', name: 'Watermelon Wonder' },
  { id: 'invertebrator', name: 'Invertebrator' },
  { id: 'brownie', name: 'Brownie' },
  { id: 'cube', name: "Evil Cube o' Death" },
  { id: 'endoskeleton', name: 'Endo-skeleton' },
  { id: 'mummy', name: 'Mummy Worm' },
  { id: 'angel', name: 'Angel' },
  { id: 'devil', name: 'Devil' },
] as const;
export type SkinId = (typeof SKINS)[number]['id'];

// The three art layers, as the symbol that stands for each kind of cell. The theme decides what a kind looks like,
// and the renderer picks edge pieces from a cell's neighbours.

/** Behind the actors. Where it is `none`, the backdrop shows and the weather falls. */
export const BACKGROUNDS = {
  none: '.',
  wall: '#',
  /** A second kind of wall, to tell rooms apart. */
  panel: '=',
  /** A wall that the backdrop shows through. */
  window: 'o',
  pillar: '|',
  girder: '-',
  pipe: 'p',
  /** Consoles, shelves, organs: a busy wall. */
  machinery: 'm',
  /** Drawn behind a stack of ledges. */
  ladder: 'H',
  /** The inside of a travel tube. */
  tube: 't',
} as const;
export type BackgroundId = keyof typeof BACKGROUNDS;

/** In front of the actors. Where it is `none`, the physics layer is drawn in the theme's own ground. */
export const FOREGROUNDS = {
  none: '.',
  /** Looks like ground but is not: it hides a secret, and fades while a hero is behind it. */
  falseWall: '#',
  /** On a solid cell: the theme's second material, built where the first is natural. */
  block: 'b',
  /** On a solid cell: warning stripes. */
  stripes: 's',
  /** Grass, weeds, cables or junk that stands on the cell below. */
  growth: 'g',
  /** Vines, chains or icicles that hang from the cell above. */
  hanging: 'h',
  railing: 'r',
  pillar: '|',
  /** It also lights its surroundings. */
  lamp: 'l',
  arrowLeft: '<',
  arrowRight: '>',
  arrowUp: '^',
  arrowDown: 'v',
} as const;
export type ForegroundId = keyof typeof FOREGROUNDS;

export const EFFECTS = {
  none: '.',
  /** Unlit but for lamps, shots and the heroes' own glow. */
  dark: 'd',
  /** A coloured glow, in the theme's accent. */
  glow: 'g',
  /** The foreground is drawn behind the actors. */
  behind: 'b',
  /** The foreground is see-through. */
  translucent: 't',
  /** Tinted as if under water. */
  tint: 'w',
} as const;
export type EffectId = keyof typeof EFFECTS;
