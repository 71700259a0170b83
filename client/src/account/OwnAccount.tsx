import { useState } from 'react';
import type { Me } from '#shared/protocol/api.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { Panel } from '../ui/Panel.tsx';
import { toastError } from '../ui/Toast.tsx';
import { changeAccount, deleteAccount } from './change-account.ts';
import { NameField, NewPasswordField, PasswordField } from './fields.tsx';

type Self = NonNullable<Me['player']>;

const LISTINGS = [
  { value: 'listed', title: 'Show my runs' },
  { value: 'unlisted', title: 'Keep me off' },
];

export function SignInDetails({ player }: { player: Self }) {
  const signOut = (path: string) => changeAccount('You are signed out.', 'DELETE', path).catch(toastError);
  return (
    <>
      <Panel title="Name">
        {player.isNameLocked ? (
          <p className="muted">An admin has named you {player.name}, and only an admin can change that.</p>
        ) : (
          <Form
            action="Change name"
            onSubmit={(fields) => changeAccount('Your name is changed.', 'PATCH', 'me', fields)}
          >
            <NameField initial={player.name} />
          </Form>
        )}
        <h2>Devices</h2>
        <div className="row">
          <Button onClick={() => signOut('me/session')}>Sign out</Button>
          <Button onClick={() => signOut('me/sessions')}>Sign out everywhere</Button>
        </div>
      </Panel>
      <Panel title="Password">
        <Form
          action="Change password"
          onSubmit={(fields) =>
            changeAccount('Your password is changed, and other devices are signed out.', 'PUT', 'me/password', fields)
          }
        >
          <PasswordField title="Current password" />
          <NewPasswordField name="newPassword" />
        </Form>
      </Panel>
    </>
  );
}

export function Privacy({ player }: { player: Self }) {
  const [isDeleting, setDeleting] = useState(false);
  function setListing(listing: string): void {
    const isUnlisted = listing === 'unlisted';
    const done = isUnlisted ? 'You are off the public boards.' : 'You are back on the boards.';
    changeAccount(done, 'PUT', 'me/listing', { isUnlisted }).catch(toastError);
  }
  return (
    <>
      <Panel title="Privacy">
        <p className="muted">
          Keeping off the boards also hides your profile and your teams' rows, and loses nothing. To take down one run,
          withdraw it on your profile.
        </p>
        <Choices
          title="Public boards"
          choices={LISTINGS}
          value={player.isUnlisted ? 'unlisted' : 'listed'}
          onChange={setListing}
        />
      </Panel>
      <Panel title="Your data">
        <p className="muted">
          The export is one JSON file of your matches, runs, ratings, progress, saves, levels, drafts and settings.
        </p>
        <div className="row">
          <a className="button" href="api/me/export" download>
            Export my data
          </a>
          <Button onClick={() => setDeleting(true)}>Delete everything</Button>
        </div>
      </Panel>
      {isDeleting && (
        <Dialog title="Delete everything?" isNarrow onClose={() => setDeleting(false)}>
          <p>
            Your scores, replays, saves, drafts and settings go for good. Matches that you played with others stay for
            them, without your name.
          </p>
          <Form
            action="Delete for good"
            onSubmit={deleteAccount}
            buttons={<Button onClick={() => setDeleting(false)}>Keep it</Button>}
          >
            {!player.isGuest && <PasswordField />}
          </Form>
        </Dialog>
      )}
    </>
  );
}
