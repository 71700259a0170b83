import { rules } from '#shared/games/mango/rules.ts';
import type { MangoTypes } from '#shared/games/mango/state.ts';
import type { GameClient } from '../contract.ts';
import { Hud } from './hud/Hud.tsx';
import { Menu } from './hud/Menu.tsx';
import type { HudModel, LiveFigures } from './hud/model.ts';
import { KEYMAP, SETTINGS } from './preferences.ts';
import { MangoScene } from './scene/scene.ts';
import { SHOW } from './show.ts';

export default {
  rules,
  createScene: (host) => new MangoScene(host),
  Hud,
  Menu,
  show: SHOW,
  progressOf: ({ stage, state }, seat) => (stage.isVersus ? (state.players[seat]?.score ?? null) : -state.boxesOnFloor),
  loadMedalRun: async (levelId) => (await import('#shared/games/mango/ghosts.ts')).ghostOf(levelId),
  keymap: KEYMAP,
  settings: SETTINGS,
} satisfies GameClient<MangoTypes, HudModel, LiveFigures>;
