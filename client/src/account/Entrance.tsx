import { useState } from 'react';
import type { Me } from '#shared/protocol/api.ts';
import { ApiError } from '../api/api.ts';
import { useWhyOff } from '../api/arcade.ts';
import { isLentName } from '../api/identity.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { Panel } from '../ui/Panel.tsx';
import { toastError } from '../ui/Toast.tsx';
import { changeAccount } from './change-account.ts';
import { NameField, NewPasswordField, PasswordField } from './fields.tsx';

const MUST_CHOOSE = 409;

function signIn(fields: object): Promise<void> {
  return changeAccount('You are signed in.', 'POST', 'sessions', fields);
}

function Registration({ guest }: { guest: Me['player'] }) {
  const whyOff = useWhyOff('registration');
  if (whyOff) {
    return (
      <Panel title="Register">
        <p className="muted">{whyOff} You can still play as a guest, whose scores stay with this browser.</p>
      </Panel>
    );
  }
  return (
    <Panel title="Register">
      <p className="muted">Keep your name, scores, saves, drafts and keys on any device. No e-mail is needed.</p>
      <Form action="Register" onSubmit={(fields) => changeAccount('You are registered.', 'POST', 'accounts', fields)}>
        <NameField
          initial={guest && (guest.isNameLocked || !isLentName(guest.name)) ? guest.name : undefined}
          isLocked={guest?.isNameLocked}
        />
        <NewPasswordField name="password" />
      </Form>
    </Panel>
  );
}

/** Registering and signing in, for a visitor or a guest. */
export function Entrance({ guest }: { guest: Me['player'] }) {
  const [undecided, setUndecided] = useState<Record<string, string>>();
  const signInOrAsk = (fields: Record<string, string>) =>
    signIn(fields).catch((error) => {
      if (!(error instanceof ApiError && error.status === MUST_CHOOSE)) throw error;
      setUndecided(fields);
    });
  return (
    <>
      <Panel title="Sign in">
        <p className="muted">Forgotten your password? An admin of this arcade can give you a new one.</p>
        <Form action="Sign in" onSubmit={signInOrAsk}>
          <NameField />
          <PasswordField />
        </Form>
      </Panel>
      <Registration guest={guest} />
      {undecided && (
        <Dialog title="Merge the two?" isNarrow onClose={() => setUndecided(undefined)}>
          <p>
            <b>{guest?.name}</b> has played here as a guest. If that was you, add those scores, replays, saves and
            drafts to <b>{undecided.name}</b>. If not, they stay on the boards, and nobody can sign in as that guest
            again.
          </p>
          <Form
            action="Merge and sign in"
            onSubmit={() => signIn({ ...undecided, merge: true })}
            buttons={
              <Button onClick={() => signIn({ ...undecided, merge: false }).catch(toastError)}>Only sign in</Button>
            }
          />
        </Dialog>
      )}
    </>
  );
}
