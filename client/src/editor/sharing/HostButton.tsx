import { Users } from 'pixelarticons/react/Users';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { LevelOffer } from '#shared/protocol/levels.ts';
import { recallParty } from '../../party/last-party.ts';
import { offerLevel } from '../../party/levels/offers.ts';
import { Button } from '../../ui/Button.tsx';
import { askVisitorForName } from '../../ui/NameDialog.tsx';
import { toast, toastError } from '../../ui/Toast.tsx';

interface HostButtonProps {
  /** Throws if there is nothing fit to play. */
  pick(): Omit<LevelOffer, 'party'>;
  isPrimary?: boolean;
  children: ReactNode;
}

/** Brings a level to the party that this player is in, or starts one on it. */
export function HostButton({ pick, isPrimary, children }: HostButtonProps) {
  const [, navigate] = useLocation();
  const [isBusy, setBusy] = useState(false);

  async function host(): Promise<void> {
    const offer = { ...pick(), party: recallParty() };
    if (!(await askVisitorForName())) return;
    const { code, isPicked, isPresent } = await offerLevel(offer);
    const next = isPicked ? 'It is up next.' : 'The host can pick it in the lobby.';
    if (isPresent) toast(`Sent to party ${code}, in your other tab. ${next}`);
    else navigate(`/party/${code}`);
  }

  function press(): void {
    setBusy(true);
    host()
      .catch(toastError)
      .finally(() => setBusy(false));
  }

  return (
    <Button isPrimary={isPrimary} title="Play it with your party, or start one" disabled={isBusy} onClick={press}>
      <Users />
      {children}
    </Button>
  );
}
