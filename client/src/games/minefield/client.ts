// Minefield's one client, which hands each match to the whole-board modes or to Rush.

import { createElement } from 'react';
import type { GameTypes } from '#shared/engine/rules.ts';
import { rules } from '#shared/games/minefield/rules.ts';
import { hasPuzzles, isRushView } from '#shared/games/minefield/rush/types.ts';
import type { View } from '#shared/games/minefield/types.ts';
import type { GameClient } from '../contract.ts';
import { boardClient } from './board-client.ts';
import { RushDebrief } from './rush/Debrief.tsx';
import { RushHud } from './rush/Hud.tsx';
import { RushMenu } from './rush/Menu.tsx';
import { type AnyHud, SceneByMode } from './scene-by-mode.ts';
import { SHOW } from './show.ts';

export default {
  ...boardClient,
  rules,
  show: SHOW,
  createScene: (host) => new SceneByMode(host),
  Hud: ({ hud, ...rest }) =>
    'isRush' in hud ? createElement(RushHud, { hud, ...rest }) : createElement(boardClient.Hud, { hud, ...rest }),
  Menu: ({ hud, ...rest }) =>
    'isRush' in hud ? createElement(RushMenu, { hud, ...rest }) : createElement(boardClient.Menu, { hud, ...rest }),
  progressOf: (view, seat) =>
    (isRushView(view) ? view.standings[seat]?.points : (view as View).sweepers[seat]?.percent) ?? null,
  Debrief: (props) => createElement(hasPuzzles(props.replay.setup.level) ? RushDebrief : boardClient.Debrief, props),
} satisfies GameClient<GameTypes, AnyHud>;
