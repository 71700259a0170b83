import type { Game } from '#shared/engine/game.ts';
import { Match } from '#shared/engine/match.ts';
import { Referee } from '#shared/engine/referee.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { findGame } from '#shared/games/registry.ts';
import { type Course, PLAYERS_A_ROOM } from './orders.ts';

const levelsForFour = (game: Game) =>
  game.levels.filter(({ id, maxPlayers }) => game.modes[0]?.levels.includes(id) && maxPlayers >= PLAYERS_A_ROOM);

/** The heaviest built-in level that seats four: the largest maze, and the level with the largest state at its start. */
export function heaviestLevel(gameId: string): string {
  const game = findGame(gameId);
  const weightOf = ({ id, width, height }: (typeof game.levels)[number]) => {
    const { state } = Match.start(
      game.rules,
      createSetup(game, select(game, { levelId: id }), [0, 0, 0, 0], 'bench'),
      'bench',
    );
    return (gameId === 'mango' ? width * height * 1e6 : 0) + JSON.stringify(state).length;
  };
  const weighed = levelsForFour(game).map((level) => ({ id: level.id, weight: weightOf(level) }));
  return weighed.sort((a, b) => b.weight - a.weight)[0]?.id ?? '';
}

function recordBots(game: Game, levelId: string, ticks: number): number[][] {
  const setup = createSetup(game, select(game, { levelId }), Array(PLAYERS_A_ROOM).fill(0), 'bench');
  const referee = new Referee(game, setup, 'bench');
  const { match } = referee;
  const bots = setup.seats.map((_, seat) => game.createBot({ seat, strength: 2, seed: `seat ${seat}` }));
  return Array.from({ length: ticks }, (_, tick) => {
    const buttons = bots.map((bot, seat) => {
      const before = match.controls[seat]?.held ?? 0;
      const input = bot(() => match.view(seat), tick);
      const held = input?.kind === 'controls' ? input.held : before;
      referee.submit(seat, { kind: 'controls', held, pressed: held & ~before, aim: 0 });
      return held;
    });
    referee.advanceTo(tick + 1);
    return buttons;
  });
}

/**
 * Every built-in level that seats four. Worminator's bots are too slow to run by the hundred, but its levels do not
 * depend on the seed, so what they did once can be done again tick for tick.
 */
export function planCourses(gameId: string, ticks: number): Course[] {
  const game = findGame(gameId);
  return levelsForFour(game).map(({ id }) => ({
    levelId: id,
    script: gameId === 'worminator' ? recordBots(game, id, ticks) : undefined,
  }));
}
