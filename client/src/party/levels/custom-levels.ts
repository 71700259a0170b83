import type { GameInfo } from '#shared/protocol/api.ts';
import type { Lobby } from '#shared/protocol/party-state.ts';

/** The game as this party knows it: with the drafts and published levels that were brought to it. */
export function withPartyLevels(game: GameInfo, { customLevels }: Lobby): GameInfo {
  const customs = Object.values(customLevels).filter((custom) => custom.game === game.id);
  const levels = customs.map(({ isPublished, name, ...level }) => ({
    ...level,
    name: isPublished ? name : `${name} (draft)`,
    group: 'Made by players',
  }));
  const idsFor = (mode: string) => customs.filter(({ modes }) => modes.includes(mode)).map(({ id }) => id);
  return {
    ...game,
    levels: [...levels, ...game.levels],
    modes: game.modes.map((mode) => ({ ...mode, levels: [...mode.levels, ...idsFor(mode.id)] })),
  };
}
