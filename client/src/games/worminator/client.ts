import { lazy } from 'react';
import { rules } from '#shared/games/worminator/rules.ts';
import type { WormTypes } from '#shared/games/worminator/state.ts';
import { px } from '#shared/games/worminator/units.ts';
import type { GameClient } from '../contract.ts';
import { Hud } from './hud/Hud.tsx';
import { Menu } from './hud/Menu.tsx';
import type { LiveReadout, Readout } from './hud/readout.ts';
import { KEYMAP } from './keymap.ts';
import { PREFERENCES, preferenceActions } from './preferences.ts';
import { WormScene } from './scene/scene.ts';
import { SHOW } from './show.ts';

/** A hero this near to where a ghost passed is on its way, even at the top of a jump. */
const SAME_PLACE = { across: px(20), up: px(80) };

export default {
  rules,
  createScene: (host) => new WormScene(host),
  Hud,
  Menu,
  Debrief: lazy(() => import('./ending/Debrief.tsx')),
  progressOf({ state }, seat) {
    const hero = state.heroes[seat];
    return hero?.status === 'playing' ? { x: hero.x / SAME_PLACE.across, y: hero.y / SAME_PLACE.up } : null;
  },
  loadMedalRun: async (levelId) =>
    (await import('#shared/games/worminator/levels/catalogue.ts')).walkthroughOf(levelId),
  hasSaves: true,
  preferenceActions,
  show: SHOW,
  keymap: KEYMAP,
  settings: PREFERENCES,
} satisfies GameClient<WormTypes, Readout, LiveReadout>;
