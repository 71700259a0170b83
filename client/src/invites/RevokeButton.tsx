import { useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { toast, toastError } from '../ui/Toast.tsx';
import { revokeLink } from './invites.ts';

interface RevokeProps {
  linkId: string;
  /** All that is then left to do is to remove those who came in by it. */
  isRevoked?: boolean;
}

/** Takes back an invite link to a private arcade, once it has asked what becomes of those who have used it. */
export function RevokeButton({ linkId, isRevoked }: RevokeProps) {
  const [isAsking, setAsking] = useState(false);

  function revoke(removeInvited: boolean): void {
    setAsking(false);
    const done = removeInvited ? 'Everyone who came in by that link is out.' : 'That link no longer works.';
    revokeLink(linkId, removeInvited).then(() => toast(done), toastError);
  }

  return (
    <>
      <Button onClick={() => setAsking(true)}>{isRevoked ? 'Remove people' : 'Revoke link'}</Button>
      {isAsking && (
        <Dialog
          title={isRevoked ? 'Remove these people?' : 'Revoke this link?'}
          isNarrow={isRevoked}
          onClose={() => setAsking(false)}
        >
          {!isRevoked && <p>Nobody new can come in by it, and a new link takes its place.</p>}
          <p>
            {isRevoked ? 'This removes' : 'If it has reached strangers, also remove'} everyone who came in by it, and
            everyone they invited. They keep their scores, and need a new link to come back.
          </p>
          <div className="row action-row">
            <Button onClick={() => setAsking(false)}>Cancel</Button>
            <Button onClick={() => revoke(true)}>{isRevoked ? 'Remove them' : 'Revoke and remove them'}</Button>
            {!isRevoked && (
              <Button isPrimary onClick={() => revoke(false)}>
                Revoke
              </Button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
