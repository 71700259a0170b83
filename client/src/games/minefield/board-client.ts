import type { Minefield } from '#shared/games/minefield/types.ts';
import type { GameClient } from '../contract.ts';
import { Debrief } from './debrief/Debrief.tsx';
import { Hud } from './hud/Hud.tsx';
import { Menu } from './hud/Menu.tsx';
import type { HudModel } from './hud/model.ts';
import {
  BACKDROP,
  CAREFUL_TAPS,
  KEYMAP,
  LARGEST_CELL,
  LEFT_CLICK_CHORDS,
  LONG_PRESS_MS,
  SHOWS_SPEED,
} from './preferences.ts';

/** The look and sound of every mode that is played on a whole board. client.ts adds the others. */
export const boardClient = {
  Hud,
  Menu,
  Debrief,
  keepsBoardInView: true,
  keymap: KEYMAP,
  settings: [LEFT_CLICK_CHORDS, LONG_PRESS_MS, CAREFUL_TAPS, LARGEST_CELL, SHOWS_SPEED, BACKDROP],
} satisfies Omit<GameClient<Minefield, HudModel>, 'rules' | 'createScene'>;
