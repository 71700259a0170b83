import { rules } from '#shared/games/minefield/rules.ts';
import type { Minefield } from '#shared/games/minefield/types.ts';
import type { GameClient } from '../contract.ts';
import { Hud } from './hud/Hud.tsx';
import type { HudModel } from './hud/model.ts';
import { BACKDROP, KEYMAP, LEFT_CLICK_CHORDS, LONG_PRESS_MS } from './preferences.ts';
import { MinefieldScene } from './scene/scene.ts';

export default {
  rules,
  createScene: (host) => new MinefieldScene(host),
  Hud,
  keymap: KEYMAP,
  settings: [LEFT_CLICK_CHORDS, LONG_PRESS_MS, BACKDROP],
} satisfies GameClient<Minefield, HudModel>;
