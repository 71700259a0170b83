import { Refusal } from '#shared/engine/refusal.ts';
import { FEATURE_OFF } from '#shared/protocol/features-off.ts';
import type { Party } from './state.ts';

export function setListed(party: Party, isPublic: boolean): void {
  if (isPublic && !party.services.store.policy.wasOn('listedParties')) throw new Refusal(FEATURE_OFF.listedParties);
  party.isPublic = isPublic;
  if (!isPublic && !party.round) party.readyBy = 0;
}

/** For when an admin has turned listed parties off. Those who are in the party stay, and so does their round. */
export function unlistByOrder(party: Party): void {
  setListed(party, false);
  for (const { link } of party.members) link?.tell({ type: 'notice', text: FEATURE_OFF.listedParties });
}
