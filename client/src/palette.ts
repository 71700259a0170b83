/** The arcade's colours. Pages read them as CSS variables (`--ink`), and scenes read them from here. */
export const PALETTE = {
  ink: '#14111f',
  panel: '#221d36',
  raised: '#332c4f',
  border: '#7d73a8',
  text: '#f6efe0',
  muted: '#b3abd0',
  action: '#ffc53d',
  good: '#5fe0a0',
  danger: '#ff6b6b',
  silver: '#d2dce6',
  bronze: '#d99a62',
  ace: '#5fe0a0',
} as const;

export interface Badge {
  colour: string;
  /** Of the colour. */
  name: string;
  shape: string;
  /** An SVG path in a 16 by 16 box; `new Path2D(path)` draws it on a canvas. */
  path: string;
}

/** A player is always a colour, a shape and a name, so that colour alone never has to tell two apart. */
export const BADGES = [
  { colour: '#84c7ff', name: 'Sky', shape: 'circle', path: 'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1z' },
  { colour: '#ffba66', name: 'Peach', shape: 'triangle', path: 'M8 1l7.5 14h-15z' },
  { colour: '#c15496', name: 'Plum', shape: 'square', path: 'M2 2h12v12H2z' },
  { colour: '#ffffff', name: 'White', shape: 'diamond', path: 'M8 0l8 8-8 8-8-8z' },
  {
    colour: '#999100',
    name: 'Olive',
    shape: 'star',
    path: 'M8 0l2.3 5.3 5.7.6-4.3 3.8 1.2 5.8L8 12.5l-4.9 3 1.2-5.8L0 5.9l5.7-.6z',
  },
  { colour: '#00925e', name: 'Green', shape: 'cross', path: 'M5.5 1h5v4.5H15v5h-4.5V15h-5v-4.5H1v-5h4.5z' },
  { colour: '#8d71ff', name: 'Violet', shape: 'hexagon', path: 'M4 1h8l4 7-4 7H4L0 8z' },
  { colour: '#e33700', name: 'Red', shape: 'crescent', path: 'M13 2.5a7.3 7.3 0 1 0 0 11 5.6 5.6 0 0 1 0-11z' },
] as const satisfies readonly Badge[];

export function badgeOf(index: number): Badge {
  return BADGES[index] ?? BADGES[0];
}

/** CSS font families. They are loaded before a scene is made, so a canvas may use them at once. */
export const FONTS = {
  title: '"Jersey 10"',
  reading: '"Atkinson Hyperlegible Next"',
  digits: '"Atkinson Hyperlegible Mono"',
} as const;
