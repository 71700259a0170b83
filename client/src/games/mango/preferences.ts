import type { Option } from '#shared/engine/options.ts';
import { Button, slotButton } from '#shared/games/mango/buttons.ts';
import { Pad, Stick } from '../../input/gamepad.ts';
import { firstKeysOf, type Keymap, keysOf } from '../../input/keymap.ts';
import { VIEW_IDS, VIEWS, type ViewId } from './scene/views.ts';

function range(id: string, title: string, least: number, most: number, initial: number, suffix: string): Option {
  return { id: `mango.${id}`, title, kind: 'range', least, most, initial, suffix };
}

function toggle(id: string, title: string, initial: 0 | 1): Option {
  return { id: `mango.${id}`, title, kind: 'switch', initial };
}

function view(id: string, title: string, initial: ViewId): Option {
  const choices = VIEW_IDS.map((each) => VIEWS[each].title);
  return { id: `mango.${id}`, title, kind: 'choice', choices, initial: VIEW_IDS.indexOf(initial) };
}

/** Settings follow a player from one device to the next, so a phone keeps its view apart. */
export const OWN_VIEW = globalThis.matchMedia?.('(pointer: coarse)').matches
  ? view('touchView', 'View', 'above')
  : view('view', 'View', 'firstPerson');
export const WATCHERS_VIEW = view('watchersView', 'View when watching', 'above');
export const FIELD_OF_VIEW = range('fov', 'Field of view', 60, 120, 90, '°');
export const SENSITIVITY = range('sensitivity', 'Sensitivity', 20, 300, 100, '%');
/** The view takes this long to make most of a move of the mouse. */
export const MOUSE_SMOOTHING = range('smoothing', 'Mouse smoothing', 0, 50, 0, ' ms');
export const WARNING_SQUARES = range('warning', 'Warn of Shmolluxes within', 0, 8, 4, ' squares');
export const VERTICAL_LOOK = toggle('verticalLook', 'Look up and down', 1);
export const INVERTED_LOOK = toggle('invertedLook', 'Inverted look', 0);
export const TURNING_MAP = toggle('turningMap', 'Minimap turns with you', 1);
export const HEAD_BOB = toggle('headBob', 'Head bob', 0);

export const SETTINGS = [
  OWN_VIEW,
  WATCHERS_VIEW,
  FIELD_OF_VIEW,
  SENSITIVITY,
  MOUSE_SMOOTHING,
  WARNING_SQUARES,
  VERTICAL_LOOK,
  INVERTED_LOOK,
  TURNING_MAP,
  HEAD_BOB,
];

/** Buttons that work the view. They stay in this page, above the bits that the rules know. */
export const ViewButton = {
  TurnLeft: 1 << 16,
  TurnRight: 1 << 17,
  LookUp: 1 << 18,
  LookDown: 1 << 19,
  Centre: 1 << 20,
  Sidestep: 1 << 21,
  Map: 1 << 22,
  Stop: 1 << 23,
  NextView: 1 << 24,
} as const;

export const KEYMAP: Keymap = {
  game: 'mango',
  actions: [
    { id: 'forward', title: 'Forward', bit: Button.Forward, keys: ['KeyW', 'ArrowUp'], pad: [Pad.Up], stick: Stick.Up },
    { id: 'back', title: 'Back', bit: Button.Back, keys: ['KeyS', 'ArrowDown'], pad: [Pad.Down], stick: Stick.Down },
    { id: 'left', title: 'Step left', bit: Button.Left, keys: ['KeyA'], stick: Stick.Left },
    { id: 'right', title: 'Step right', bit: Button.Right, keys: ['KeyD'], stick: Stick.Right },
    { id: 'turnLeft', title: 'Turn left', bit: ViewButton.TurnLeft, keys: ['ArrowLeft', 'KeyQ'], pad: [Pad.Left] },
    { id: 'turnRight', title: 'Turn right', bit: ViewButton.TurnRight, keys: ['ArrowRight', 'KeyE'], pad: [Pad.Right] },
    { id: 'sidestep', title: 'Hold to step, not turn', bit: ViewButton.Sidestep, keys: ['AltLeft', 'ShiftLeft'] },
    { id: 'lookUp', title: 'Look up', bit: ViewButton.LookUp, keys: ['PageUp'] },
    { id: 'lookDown', title: 'Look down', bit: ViewButton.LookDown, keys: ['PageDown'] },
    { id: 'centre', title: 'Centre the view', bit: ViewButton.Centre, keys: ['End'], pad: [Pad.R3] },
    { id: 'view', title: 'Change the view', bit: ViewButton.NextView, keys: ['KeyV'], pad: [Pad.RB] },
    { id: 'stop', title: 'Stop, from above', bit: ViewButton.Stop, keys: ['Space'], pad: [Pad.LT, Pad.RT] },
    { id: 'map', title: 'Map', bit: ViewButton.Map, keys: ['Tab'], pad: [Pad.Back, Pad.LB] },
    { id: 'slot1', title: 'Armaggedon', bit: slotButton(0), keys: ['Digit1', 'F1'], pad: [Pad.Y] },
    { id: 'slot2', title: 'Shockwave', bit: slotButton(1), keys: ['Digit2', 'F2'], pad: [Pad.A] },
    { id: 'slot3', title: 'HighSpeed', bit: slotButton(2), keys: ['Digit3', 'F3'], pad: [Pad.X] },
    { id: 'slot4', title: 'StopTime', bit: slotButton(3), keys: ['Digit4', 'F4'], pad: [Pad.B] },
  ],
  card: [
    { keys: [firstKeysOf('forward', 'left', 'back', 'right')], does: 'Walk, or steer from above' },
    { keys: ['Mouse', keysOf('turnLeft', 'turnRight')], does: 'Turn' },
    { keys: [keysOf('view')], does: 'Change the view' },
    { keys: [keysOf('stop')], does: 'Stop, from above' },
    { keys: [firstKeysOf('slot1', 'slot2', 'slot3', 'slot4'), 'Click'], does: 'Use a stocked item' },
    { keys: [keysOf('map')], does: 'Map' },
  ],
  presets: [
    {
      title: 'Standard: arrows step',
      keys: { left: ['KeyA', 'ArrowLeft'], right: ['KeyD', 'ArrowRight'], turnLeft: ['KeyQ'], turnRight: ['KeyE'] },
    },
    {
      title: 'Alternate: no mouse',
      keys: { left: ['KeyQ'], right: ['KeyE'], turnLeft: ['ArrowLeft', 'KeyA'], turnRight: ['ArrowRight', 'KeyD'] },
    },
  ],
};
