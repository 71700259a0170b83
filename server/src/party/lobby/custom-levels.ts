// The drafts and published levels that have been brought to a party.
import type { Game } from '#shared/engine/game.ts';
import { findById } from '#shared/engine/selection.ts';
import { type CustomLevel, withCustomLevels, workshopOf } from '#shared/engine/workshop.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import { MAX_PARTY_LEVELS } from '#shared/protocol/limits.ts';
import type { Programme } from './state.ts';

/** A draft is for playing together, so it opens in the mode with the most seats. A published level opens ranked. */
export function wishesFor(games: readonly Game[], { game: gameId, id, isPublished }: CustomLevel): Wishes {
  const game = findById(games, gameId, 'game');
  const { modes } = workshopOf(game);
  const largest = game.modes.filter((mode) => modes.includes(mode.id)).sort((a, b) => b.maxSeats - a.maxSeats)[0];
  return { game: game.id, mode: isPublished ? modes[0] : largest?.id, levelId: id };
}

/** The game with this party's levels among its own. */
export function gameWithLevels(programme: Pick<Programme, 'games' | 'customLevels'>, gameId: string): Game {
  const game = findById(programme.games, gameId, 'game');
  const levels = programme.customLevels.filter((level) => level.game === game.id);
  return withCustomLevels(game, levels);
}

/** Null if the selected level is built in. */
export function selectedCustomLevel({ customLevels, selection }: Programme): CustomLevel | null {
  return customLevels.find(({ game, id }) => game === selection.game && id === selection.levelId) ?? null;
}

/** It takes the place of one with the same id. A party that is full of levels loses its oldest one that is not picked. */
export function addCustomLevel(programme: Programme, custom: CustomLevel): void {
  const picked = Object.values(programme.remembered).map(({ levelId }) => levelId);
  const others = programme.customLevels.filter(({ id }) => id !== custom.id);
  const dropped = others.length >= MAX_PARTY_LEVELS ? others.find(({ id }) => !picked.includes(id)) : undefined;
  programme.customLevels = [...others.filter((level) => level !== dropped), custom];
}
