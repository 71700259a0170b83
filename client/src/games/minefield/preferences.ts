import { create } from 'zustand';
import type { Option } from '#shared/engine/options.ts';
import type { Keymap } from '../../input/keymap.ts';
import { BACKDROPS } from './art/backdrops.ts';

export const LEFT_CLICK_CHORDS: Option = {
  id: 'minefield.leftClickChords',
  title: 'Left click on a number chords',
  kind: 'switch',
  initial: 0,
};

export const LONG_PRESS_MS: Option = {
  id: 'minefield.longPressMs',
  title: 'Long press',
  kind: 'range',
  least: 150,
  most: 800,
  suffix: ' ms',
  initial: 320,
};

/** Fast players want small cells, since the pointer has less far to go. */
export const LARGEST_CELL: Option = {
  id: 'minefield.largestCell',
  title: 'Largest cell',
  kind: 'range',
  least: 24,
  most: 80,
  suffix: ' px',
  initial: 48,
};

/** The first choice draws a backdrop afresh for each round. */
export const BACKDROP: Option = {
  id: 'minefield.backdrop',
  title: 'Backdrop',
  kind: 'choice',
  choices: ['Shuffle', ...BACKDROPS.map(({ name }) => name)],
  initial: 0,
};

/** On a touch screen: a tap flags, and a long press opens. */
export const useFlagMode = create<boolean>(() => false);

export const Key = {
  Up: 1,
  Down: 2,
  Left: 4,
  Right: 8,
  Open: 16,
  Flag: 32,
  ZoomIn: 64,
  ZoomOut: 128,
  NewGame: 256,
} as const;

export const KEYMAP: Keymap = {
  game: 'minefield',
  actions: [
    { id: 'up', title: 'Up', bit: Key.Up, keys: ['ArrowUp', 'KeyW'], pad: [12], stick: [1, -1] },
    { id: 'down', title: 'Down', bit: Key.Down, keys: ['ArrowDown', 'KeyS'], pad: [13], stick: [1, 1] },
    { id: 'left', title: 'Left', bit: Key.Left, keys: ['ArrowLeft', 'KeyA'], pad: [14], stick: [0, -1] },
    { id: 'right', title: 'Right', bit: Key.Right, keys: ['ArrowRight', 'KeyD'], pad: [15], stick: [0, 1] },
    { id: 'open', title: 'Open or chord', bit: Key.Open, keys: ['Space', 'Enter'], pad: [0] },
    { id: 'flag', title: 'Flag', bit: Key.Flag, keys: ['KeyF'], pad: [1, 2] },
    { id: 'zoomIn', title: 'Zoom in', bit: Key.ZoomIn, keys: ['Equal', 'NumpadAdd'], pad: [5] },
    { id: 'zoomOut', title: 'Zoom out', bit: Key.ZoomOut, keys: ['Minus', 'NumpadSubtract'], pad: [4] },
    { id: 'newGame', title: 'New game', bit: Key.NewGame, keys: ['KeyN', 'F2'], pad: [3] },
  ],
  presets: [],
};
