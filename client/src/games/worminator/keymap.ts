import { Button, KEYED_WEAPONS, weaponButton } from '#shared/games/worminator/controls.ts';
import { WEAPONS } from '#shared/games/worminator/tables/weapons.ts';
import { Pad, Stick } from '../../input/gamepad.ts';
import { firstKeysOf, type KeyAction, type Keymap, keysOf } from '../../input/keymap.ts';

/** Buttons that the rules never hear of. Their bits lie above the rules' own. */
export const Local = { Automap: 1 << 28, Statistics: 1 << 29, QuickSave: 1 << 30, QuickLoad: 1 << 31 } as const;
export const RULES_BUTTONS = Local.Automap - 1;

const SYMBOL_KEYS: Record<string, string[]> = {
  '-': ['Minus', 'NumpadSubtract'],
  '=': ['Equal', 'NumpadAdd'],
  '\\': ['Backslash', 'NumpadDivide'],
};

const weaponActions = KEYED_WEAPONS.map((id): KeyAction => {
  const { name, key = '' } = WEAPONS[id];
  return { id, title: name, bit: weaponButton(id), keys: SYMBOL_KEYS[key] ?? [`Digit${key}`, `Numpad${key}`] };
});

const WEAPONS_ON_DIGITS = KEYED_WEAPONS.filter((id) => /\d/.test(WEAPONS[id].key ?? ''));

/** The defaults keep clear of Ctrl, Alt and the F keys, which browsers have uses for. */
export const KEYMAP: Keymap = {
  game: 'worminator',
  actions: [
    { id: 'left', title: 'Left', bit: Button.Left, keys: ['ArrowLeft', 'KeyA'], pad: [Pad.Left], stick: Stick.Left },
    {
      id: 'right',
      title: 'Right',
      bit: Button.Right,
      keys: ['ArrowRight', 'KeyD'],
      pad: [Pad.Right],
      stick: Stick.Right,
    },
    { id: 'up', title: 'Aim up, enter', bit: Button.Up, keys: ['ArrowUp', 'KeyW'], pad: [Pad.Up], stick: Stick.Up },
    {
      id: 'down',
      title: 'Duck, aim down',
      bit: Button.Down,
      keys: ['ArrowDown', 'KeyS'],
      pad: [Pad.Down],
      stick: Stick.Down,
    },
    { id: 'jump', title: 'Jump', bit: Button.Jump, keys: ['Space', 'KeyZ'], pad: [Pad.A] },
    { id: 'fire', title: 'Fire', bit: Button.Fire, keys: ['KeyX', 'KeyJ'], mouse: [0], pad: [Pad.X, Pad.RT] },
    { id: 'duck', title: 'Duck', bit: Button.Duck, keys: ['KeyC'] },
    { id: 'look', title: 'Hold still to aim', bit: Button.HoldStill, keys: ['KeyV'] },
    { id: 'next', title: 'Next weapon', bit: Button.NextWeapon, keys: ['KeyE', 'BracketRight'], pad: [Pad.RB] },
    {
      id: 'previous',
      title: 'Previous weapon',
      bit: Button.PreviousWeapon,
      keys: ['KeyQ', 'BracketLeft'],
      pad: [Pad.LB],
    },
    { id: 'best', title: 'Best weapon', bit: Button.BestWeapon, keys: ['KeyB'], pad: [Pad.R3] },
    {
      id: 'alternate',
      title: 'Other ammunition',
      bit: Button.AlternateAmmo,
      keys: ['KeyF', 'Backquote'],
      pad: [Pad.Y],
    },
    {
      id: 'bulletTime',
      title: 'Bullet time',
      bit: Button.BulletTime,
      keys: ['ShiftLeft', 'ShiftRight'],
      pad: [Pad.LT],
    },
    { id: 'mark', title: 'Mark this spot', bit: Button.Mark, keys: ['KeyG'], pad: [Pad.L3] },
    { id: 'regroup', title: 'Go to a teammate', bit: Button.Regroup, keys: ['KeyR'], pad: [Pad.B] },
    { id: 'automap', title: 'Automap', bit: Local.Automap, keys: ['KeyM', 'Tab'], pad: [Pad.Back] },
    { id: 'statistics', title: 'Statistics', bit: Local.Statistics, keys: ['KeyI'] },
    { id: 'quickSave', title: 'Quick save', bit: Local.QuickSave, keys: ['KeyO'] },
    { id: 'quickLoad', title: 'Quick load', bit: Local.QuickLoad, keys: ['KeyP'] },
    { id: 'noWeapon', title: 'No weapon', bit: Button.NoWeapon, keys: ['Digit1', 'Numpad1'] },
    ...weaponActions,
  ],
  card: [
    { keys: [keysOf('up', 'left', 'down', 'right')], does: 'Run, aim, duck, enter' },
    { keys: [keysOf('jump')], does: 'Jump; with Down, drop' },
    { keys: [keysOf('fire'), 'Click'], does: 'Fire; the mouse aims too' },
    { keys: [firstKeysOf('look')], does: 'Hold still to aim' },
    { keys: [firstKeysOf('previous', 'next'), firstKeysOf(...WEAPONS_ON_DIGITS)], does: 'Change weapon' },
    { keys: [firstKeysOf('alternate')], does: 'Other ammunition' },
    { keys: [keysOf('bulletTime')], does: 'Bullet time' },
    { keys: [keysOf('automap')], does: 'Map' },
    { keys: [firstKeysOf('mark'), firstKeysOf('regroup')], does: 'Mark a spot; hold to regroup' },
  ],
  presets: [
    {
      title: 'As in 2003',
      keys: {
        left: ['ArrowLeft'],
        right: ['ArrowRight'],
        up: ['ArrowUp'],
        down: ['ArrowDown'],
        jump: ['ControlLeft', 'ControlRight'],
        fire: ['Space', 'AltLeft'],
        duck: ['KeyZ'],
        next: ['BracketRight', 'Period'],
        previous: ['BracketLeft', 'Comma'],
        automap: ['Tab'],
        statistics: ['CapsLock'],
        quickSave: ['F2'],
        quickLoad: ['F3'],
      },
    },
  ],
};
