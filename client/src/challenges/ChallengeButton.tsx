import { useState } from 'react';
import type { ChallengeLink } from '#shared/protocol/challenges.ts';
import { callApi } from '../api/api.ts';
import { Button } from '../ui/Button.tsx';
import { copyLink } from '../ui/copy-link.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { askVisitorForName } from '../ui/NameDialog.tsx';
import { toastError } from '../ui/Toast.tsx';

const TITLE = 'Challenge a friend';

/** Sends one seat's run. The link shows in a dialog, since Safari lets nothing be copied after a wait for the server. */
export function ChallengeButton({ matchId, seat }: { matchId: string; seat: number }) {
  const [link, setLink] = useState('');
  async function create(): Promise<void> {
    if (await askVisitorForName())
      setLink((await callApi<ChallengeLink>('POST', 'challenges', { matchId, seat })).link);
  }
  const press = () => create().catch(toastError);
  return (
    <>
      <Button aria-label={TITLE} onClick={press}>
        Challenge
      </Button>
      {link && (
        <Dialog title={TITLE} isNarrow onClose={() => setLink('')}>
          <p>Whoever opens this link races this run's ghost, whenever they like. Your home page shows how they did.</p>
          <div className="row action-row">
            <Button isPrimary onClick={() => copyLink(link)}>
              Copy link
            </Button>
            <Button onClick={() => setLink('')}>Done</Button>
          </div>
          <input className="text-field" aria-label="The challenge's link" readOnly value={link} />
        </Dialog>
      )}
    </>
  );
}
