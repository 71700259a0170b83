// Who wears a party's crown after a Cup.
import type { CrownFeat } from '#shared/protocol/party-history.ts';
import type { Crown } from '../../store/history/crown.ts';
import { DAY_MS } from '../../store/periods.ts';

/** A champion who stays away is not beaten, but cannot keep the crown from the others for ever. */
export const CROWN_KEPT_WHILE_AWAY_MS = 30 * DAY_MS;

/**
 * `places` has everyone in the Cup but the bots, by id. Answers with those who have won or defended the crown, and with
 * nobody if it was not at stake.
 */
export function crownFeats(
  crown: Crown | null,
  places: ReadonlyMap<string, number>,
  now: number,
): Map<string, CrownFeat> {
  const holderIds = crown?.holderIds ?? [];
  const isAwayHoldersStill = crown && holderIds.length > 0 && now - crown.heldAt < CROWN_KEPT_WHILE_AWAY_MS;
  if (places.size < 2 || (isAwayHoldersStill && !holderIds.some((id) => places.has(id)))) return new Map();
  const best = Math.min(...places.values());
  const winners = [...places.keys()].filter((id) => places.get(id) === best);
  const defenders = winners.filter((id) => holderIds.includes(id));
  return new Map(defenders.length > 0 ? defenders.map((id) => [id, 'defended']) : winners.map((id) => [id, 'won']));
}
