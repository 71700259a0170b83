import { create } from 'zustand';
import type { Option } from '#shared/engine/options.ts';
import { Pad, Stick } from '../../input/gamepad.ts';
import { firstKeysOf, type Keymap, keysOf } from '../../input/keymap.ts';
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

export const CarefulTaps = { InDoubt: 0, Always: 1, Never: 2 } as const;

/** When a tap only rings a covered cell, and a second tap opens it. */
export const CAREFUL_TAPS: Option = {
  id: 'minefield.carefulTaps',
  title: 'Tap twice to open',
  kind: 'choice',
  choices: ['Near another cell', 'Always', 'Never'],
  initial: CarefulTaps.InDoubt,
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

export const SHOWS_SPEED: Option = {
  id: 'minefield.showsSpeed',
  title: 'Show 3BV/s while playing',
  kind: 'switch',
  initial: 1,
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

/** In a team: the next tap or click points at its cell. */
export const usePointMode = create<boolean>(() => false);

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
  Point: 512,
} as const;

export const KEYMAP: Keymap = {
  game: 'minefield',
  actions: [
    { id: 'up', title: 'Up', bit: Key.Up, keys: ['ArrowUp', 'KeyW'], pad: [Pad.Up], stick: Stick.Up },
    { id: 'down', title: 'Down', bit: Key.Down, keys: ['ArrowDown', 'KeyS'], pad: [Pad.Down], stick: Stick.Down },
    { id: 'left', title: 'Left', bit: Key.Left, keys: ['ArrowLeft', 'KeyA'], pad: [Pad.Left], stick: Stick.Left },
    { id: 'right', title: 'Right', bit: Key.Right, keys: ['ArrowRight', 'KeyD'], pad: [Pad.Right], stick: Stick.Right },
    { id: 'open', title: 'Open or chord', bit: Key.Open, keys: ['Space', 'Enter'], pad: [Pad.A] },
    { id: 'flag', title: 'Flag', bit: Key.Flag, keys: ['KeyF'], pad: [Pad.B, Pad.X] },
    { id: 'point', title: 'Point, in a team', bit: Key.Point, keys: ['KeyE'], pad: [Pad.LT, Pad.RT] },
    { id: 'zoomIn', title: 'Zoom in', bit: Key.ZoomIn, keys: ['Equal', 'NumpadAdd'], pad: [Pad.RB] },
    { id: 'zoomOut', title: 'Zoom out', bit: Key.ZoomOut, keys: ['Minus', 'NumpadSubtract'], pad: [Pad.LB] },
    { id: 'newGame', title: 'New game', bit: Key.NewGame, keys: ['KeyN', 'F2'], pad: [Pad.Y] },
  ],
  card: [
    { keys: ['Left click', firstKeysOf('open')], does: 'Open a cell' },
    { keys: ['Right click', firstKeysOf('flag')], does: 'Flag a mine' },
    { keys: ['Both buttons'], does: 'Open round a number' },
    { keys: [keysOf('up', 'left', 'down', 'right')], does: 'Move the cursor' },
    { keys: ['Shift + click', firstKeysOf('point')], does: 'Point, in a team' },
    { keys: ['Wheel', '+ -'], does: 'Pan and zoom' },
    { keys: [firstKeysOf('newGame')], does: 'New game, if alone' },
  ],
  presets: [],
};
