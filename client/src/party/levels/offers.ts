// A party holds players' levels only as long as its room, so this browser keeps those that it brought, to bring again.
import { createStore, get, update } from 'idb-keyval';
import type { LevelOffer, OfferReceipt } from '#shared/protocol/levels.ts';
import { callApi } from '../../api/api.ts';
import { toast, toastError } from '../../ui/Toast.tsx';

/** To the last party that was sent one, by the id that it has there. */
interface Brought {
  code: string;
  offers: Record<string, LevelOffer | undefined>;
}

const STORE = createStore('tricade-offers', 'offers');
const KEY = 'brought';

function remember(code: string, levelId: string, offer: LevelOffer | undefined): Promise<void> {
  const add = (before?: Brought) => ({
    code,
    offers: { ...(before?.code === code && before.offers), [levelId]: offer },
  });
  // A browser that keeps nothing can still play.
  return update(KEY, add, STORE).catch(() => {});
}

export async function offerLevel(offer: LevelOffer): Promise<OfferReceipt> {
  const receipt = await callApi<OfferReceipt>('POST', 'party-levels', offer);
  await remember(receipt.code, receipt.levelId, offer);
  return receipt;
}

/** Sends whatever this browser has brought to a party, and is not among the levels that it `holds`. */
export async function offerLostLevels(code: string, holds: readonly string[]): Promise<void> {
  const brought = await get<Brought>(KEY, STORE).catch(() => undefined);
  for (const [levelId, offer] of Object.entries(brought?.code === code ? brought.offers : {})) {
    if (!offer || holds.includes(levelId)) continue;
    // It is forgotten first, so that one which is now refused is not tried for ever.
    await remember(code, levelId, undefined);
    await offerLevel({ ...offer, party: code }).then(() => toast('The party has your level again.'), toastError);
  }
}
