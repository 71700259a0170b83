import type { Selection } from '#shared/engine/game.ts';
import { findById } from '#shared/engine/selection.ts';
import { GAMES } from '#shared/games/registry.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { BUILT_INS } from '#shared/games/worminator/levels/catalogue.ts';
import { levelOf, strip } from '#shared/games/worminator/testing/play.ts';

export function storyOf(levelId: string) {
  const { name, briefing = '', ending = '', theme } = findById(BUILT_INS, levelId, 'level').drawing;
  return { name, briefing, ending, theme };
}

function dealCorridor({ levelId }: Selection): Level {
  const row = levelId === 'assembly-line' ? '.@..s...E' : '.@......E';
  return { ...levelOf(strip(row, 16), { legend: { s: 'shotgun' } }), ...storyOf(levelId) };
}

/** Each of Worminator's levels keeps its story, but is a short walk to the exit. Only the campaign's first has a gun. */
export const GAMES_WITH_CORRIDORS = GAMES.map((game) =>
  game.id === worminator.id ? { ...game, deal: dealCorridor } : game,
);
