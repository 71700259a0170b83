import type { Minefield } from '#shared/games/minefield/types.ts';
import type { Frame, MatchHost } from '../../contract.ts';

/**
 * Whether a board belongs in its player's best times and statistics: one person plays it, for real, on level terms.
 * A rival's head start rules it out too, since that brings the last call sooner.
 */
export function isOwnWork({ confirmedView: view, locals }: Frame<Minefield>, { kind }: MatchHost): boolean {
  const isLevel = !view.variant.hasTeams && !view.sweepers.some(({ given }) => given);
  return isLevel && locals.length === 1 && (kind === 'solo' || kind === 'party');
}
