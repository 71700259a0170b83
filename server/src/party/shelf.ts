import type { Game, Selection } from '#shared/engine/game.ts';
import { findById } from '#shared/engine/selection.ts';
import { type CustomLevel, withCustomLevels, workshopOf } from '#shared/engine/workshop.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import { MAX_PARTY_LEVELS } from '#shared/protocol/limits.ts';
import { CustomLevelState, type PartyState } from '#shared/protocol/party-state.ts';

/** A draft is for playing together, so it opens in the mode with the most seats. A published level opens ranked. */
export function wishesFor(games: readonly Game[], { game: gameId, id, isPublished }: CustomLevel): Wishes {
  const game = findById(games, gameId, 'game');
  const { modes } = workshopOf(game);
  const largest = game.modes.filter((mode) => modes.includes(mode.id)).sort((a, b) => b.maxSeats - a.maxSeats)[0];
  return { game: game.id, mode: isPublished ? modes[0] : largest?.id, levelId: id };
}

/** The drafts and published levels that have been brought to a party. They last as long as its room. */
export class Shelf {
  /** Oldest first. */
  private levels: CustomLevel[] = [];
  private readonly state: PartyState;
  private readonly builtIn: readonly Game[];

  constructor(state: PartyState, games: readonly Game[]) {
    this.state = state;
    this.builtIn = games;
  }

  /** The game with this party's levels among its own. */
  gameWithLevels(gameId: string): Game {
    const game = findById(this.builtIn, gameId, 'game');
    return withCustomLevels(
      game,
      this.levels.filter((level) => level.game === game.id),
    );
  }

  /** A built-in level is played by the plain game, which the dealer's threads know. */
  gameFor({ game, levelId }: Selection): Game {
    const isCustom = this.levels.some(({ id }) => id === levelId);
    return isCustom ? this.gameWithLevels(game) : findById(this.builtIn, game, 'game');
  }

  /** It takes the place of one with the same id. A full shelf loses its oldest level that is not `inUse`. */
  add(custom: CustomLevel, inUse: readonly string[] = []): void {
    const others = this.levels.filter(({ id }) => id !== custom.id);
    const dropped = others.length >= MAX_PARTY_LEVELS ? others.find(({ id }) => !inUse.includes(id)) : undefined;
    this.levels = [...others.filter((level) => level !== dropped), custom];
    if (dropped) this.state.customLevels.delete(dropped.id);

    const { id, game, isPublished } = custom;
    const workshop = workshopOf(findById(this.builtIn, game, 'game'));
    const { name, width, height, maxPlayers, briefing = '' } = workshop.describe(custom.level);
    const shown = new CustomLevelState({ id, game, name, width, height, maxPlayers, briefing, isPublished });
    shown.modes.push(...workshop.modes);
    this.state.customLevels.set(id, shown);
  }
}
