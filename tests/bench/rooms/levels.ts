import { Match } from '#shared/engine/match.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { findGame } from '#shared/games/registry.ts';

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
  const levels = game.levels
    .filter(({ id }) => game.modes[0]?.levels.includes(id))
    .filter(({ maxPlayers }) => maxPlayers >= 4);
  return (
    levels.map((level) => ({ id: level.id, weight: weightOf(level) })).sort((a, b) => b.weight - a.weight)[0]?.id ?? ''
  );
}
