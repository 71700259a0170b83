import type { Game } from '../../engine/game.ts';
import { boardGame } from './board-game.ts';
import { rules } from './rules.ts';

export const minefield: Game = { ...boardGame, rules };
