import { Users } from 'pixelarticons/react/Users';
import { useState } from 'react';
import type { LevelOffer } from '#shared/protocol/levels.ts';
import { findLastParty } from '../../party/last-party.ts';
import { useBringLevel } from '../../party/levels/use-bring-level.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { toastError } from '../../ui/Toast.tsx';
import { useEditorSession } from '../session.ts';

/** Brings the open draft to the party that its author is in, or starts one on it. */
export function HostButton() {
  const session = useEditorSession();
  const { bring, isBusy } = useBringLevel();
  /** An offer to a party that the author has been away from, and that somebody else now hosts. */
  const [undecided, setUndecided] = useState<LevelOffer>();

  async function host(): Promise<void> {
    const draft = { draftId: session.draftId, level: session.playableLevel() };
    const party = await findLastParty();
    const offer = { ...draft, party: party?.code };
    if (party && !party.isHost && !party.isPresent) setUndecided(offer);
    else bring(offer);
  }

  function decide(party: string | undefined): void {
    setUndecided(undefined);
    bring({ ...undecided, party });
  }

  return (
    <>
      <Button title="Play it with your party, or start one" disabled={isBusy} onClick={() => host().catch(toastError)}>
        <Users />
        Host
      </Button>
      {undecided && (
        <Dialog title="Which party?" isNarrow onClose={() => setUndecided(undefined)}>
          <p>
            Party <span className="digits">{undecided.party}</span> is still going. Its host decides whether your draft
            is played there.
          </p>
          <div className="row action-row">
            <Button onClick={() => decide(undecided.party)}>Bring it there</Button>
            <Button onClick={() => decide(undefined)}>Start a new party</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
