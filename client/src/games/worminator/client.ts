import { lazy } from 'react';
import { rules } from '#shared/games/worminator/rules.ts';
import type { WormTypes } from '#shared/games/worminator/state.ts';
import type { GameClient } from '../contract.ts';
import { Hud } from './hud/Hud.tsx';
import { Menu } from './hud/Menu.tsx';
import type { LiveReadout, Readout } from './hud/readout.ts';
import { KEYMAP } from './keymap.ts';
import { PREFERENCES, preferenceActions } from './preferences.ts';
import { WormScene } from './scene/scene.ts';
import { SHOW } from './show.ts';

export default {
  rules,
  createScene: (host) => new WormScene(host),
  Hud,
  Menu,
  Debrief: lazy(() => import('./ending/Debrief.tsx')),
  hasSaves: true,
  preferenceActions,
  show: SHOW,
  keymap: KEYMAP,
  settings: PREFERENCES,
} satisfies GameClient<WormTypes, Readout, LiveReadout>;
