import { useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { Panel } from '../ui/Panel.tsx';
import { changeAccount } from './change-account.ts';

/** On a shared device, this is how someone else gets to play after its last player was banned. */
export function BannedSignOut() {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <Panel title="Not you?">
      <p className="muted">Someone else can use this browser once the banned player has signed out.</p>
      <div className="row">
        <Button onClick={() => setAsking(true)}>Sign out</Button>
      </div>
      {isAsking && (
        <Dialog title="Sign out?" isNarrow onClose={close}>
          <p>A guest has no password. Once signed out, they get nothing back if the ban is lifted.</p>
          <Form
            action="Sign out"
            onSubmit={() => changeAccount('You are signed out.', 'DELETE', 'me/session')}
            buttons={<Button onClick={close}>Stay</Button>}
          />
        </Dialog>
      )}
    </Panel>
  );
}
