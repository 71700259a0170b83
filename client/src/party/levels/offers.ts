// A party holds players' levels only as long as its room, so this browser keeps those that it brought, to bring again.
import type { LevelOffer, OfferReceipt } from '#shared/protocol/levels.ts';
import { callApi } from '../../api/api.ts';
import { openCollection } from '../../personal/collection.ts';
import { toast, toastError } from '../../ui/Toast.tsx';

/** What was sent to the last party that was sent anything, by the id that each level has there. */
const offers = openCollection<LevelOffer>('offers');
const allOffers = () => Object.entries(offers.useAll.getState());

/** Undefined unless it is a draft that this browser brought. */
export const useOwnDraft = (levelId: string) => offers.useAll((all) => all[levelId]?.level);

export async function offerLevel(offer: LevelOffer): Promise<OfferReceipt> {
  const receipt = await callApi<OfferReceipt>('POST', 'party-levels', offer);
  for (const [levelId, { party }] of allOffers()) if (party !== receipt.code) offers.set(levelId, undefined);
  offers.set(receipt.levelId, { ...offer, party: receipt.code });
  return receipt;
}

/** Sends whatever this browser has brought to a party, and is not among the levels that it `holds`. */
export async function offerLostLevels(code: string, holds: readonly string[]): Promise<void> {
  const lost = allOffers().filter(([levelId, { party }]) => party === code && !holds.includes(levelId));
  // They are forgotten first, so that none is sent twice, and one that is now refused is not tried for ever.
  for (const [levelId] of lost) offers.set(levelId, undefined);
  for (const [, offer] of lost)
    await offerLevel(offer).then(() => toast('The party has your level again.'), toastError);
}
