import { useState } from 'react';
import { useLocation } from 'wouter';
import type { LevelOffer } from '#shared/protocol/levels.ts';
import { askVisitorForName } from '../../ui/NameDialog.tsx';
import { toast, toastError } from '../../ui/Toast.tsx';
import { offerLevel } from './offers.ts';

/** `bring` sends a level to the offer's party, or to a new one, and goes there unless another tab is there already. */
export function useBringLevel(): { bring(offer: LevelOffer): void; isBusy: boolean } {
  const [, navigate] = useLocation();
  const [isBusy, setBusy] = useState(false);

  async function send(offer: LevelOffer): Promise<void> {
    if (!(await askVisitorForName())) return;
    const { code, isPicked, isPresent } = await offerLevel(offer);
    const next = isPicked ? 'It is up next.' : 'The host can pick it in the lobby.';
    if (isPresent) return toast(`Sent to party ${code}, in your other tab. ${next}`);
    if (!isPicked) toast(`Sent to party ${code}. ${next}`);
    navigate(`/party/${code}`);
  }

  function bring(offer: LevelOffer): void {
    setBusy(true);
    send(offer)
      .catch(toastError)
      .finally(() => setBusy(false));
  }
  return { bring, isBusy };
}
