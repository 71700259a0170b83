import { z } from 'zod';
import type { Bot, BotRequest, Game } from '../../engine/game.ts';
import { boardGame } from './board-game.ts';
import { rules } from './rules.ts';
import { rushGame } from './rush/game.ts';
import { rushLevelSchema } from './rush/level-schema.ts';
import { RUSH } from './rush/mode.ts';
import { hasPuzzles, isRushView } from './rush/types.ts';

const partOf = (isRush: boolean): Pick<Game, 'deal' | 'createBot' | 'runs'> => (isRush ? rushGame : boardGame);

/** A bot is not told the mode, so its first look decides what kind of bot it is. */
function createBot(request: BotRequest): Bot<unknown> {
  let bot: Bot<unknown> | undefined;
  return (look, now) => {
    bot ??= partOf(isRushView(look())).createBot(request);
    return bot(look, now);
  };
}

/** Those for company come first. */
const MODES = [...boardGame.modes, ...rushGame.modes].toSorted((a, b) => b.maxSeats - a.maxSeats);

export const minefield: Game = {
  ...boardGame,
  rules,
  levelSchema: z.union([boardGame.levelSchema, rushLevelSchema]),
  levels: [...boardGame.levels, ...rushGame.levels],
  modes: MODES,
  stats: [...boardGame.stats, ...rushGame.stats],
  boards: [...boardGame.boards, ...rushGame.boards],
  deal: (selection, ...rest) => partOf(selection.mode === RUSH).deal(selection, ...rest),
  createBot,
  runs: (setup, result) => partOf(hasPuzzles(setup.level)).runs(setup, result),
};
