import { Pencil } from 'pixelarticons/react/Pencil';
import { useState } from 'react';
import { MAX_PARTY_NAME_LENGTH } from '#shared/protocol/limits.ts';
import type { PastResult } from '#shared/protocol/party-history.ts';
import { Reign } from '../../club/Reign.tsx';
import { formatEvening } from '../../club/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form, TextField } from '../../ui/Form.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { NewTabLink } from '../../ui/NewTabLink.tsx';
import { useParty } from '../party-context.ts';
import { useHistory } from './use-history.ts';
import './party-name.css';

/** The head of the lobby: the party's name, its champion, and the way to its history. */
export function PartyName() {
  const { lobby, isHost } = useParty();
  const history = useHistory();
  const [isNaming, setNaming] = useState(false);
  if (!lobby.name && !history && !isHost) return null;
  const lastCup = history?.recent.find(({ cupId }) => cupId);
  return (
    <header className="party-name">
      <div className="party-name-line">
        {lobby.name && (
          <h2 className="clipped">
            <bdi>{lobby.name}</bdi>
          </h2>
        )}
        {isHost && lobby.name && <IconButton icon={Pencil} label="Rename the party" onClick={() => setNaming(true)} />}
        {isHost && !lobby.name && (
          <button type="button" className="choice" onClick={() => setNaming(true)}>
            <Pencil />
            Name this party
          </button>
        )}
        {history && <NewTabLink href={`party/${lobby.code}/history`}>History</NewTabLink>}
      </div>
      {history && <Reign champions={history.champions} />}
      {lastCup && <LastCup {...lastCup} />}
      {isNaming && isHost && <NamingDialog onClose={() => setNaming(false)} />}
    </header>
  );
}

function LastCup({ endedAt, places }: PastResult) {
  return (
    <p className="muted clipped">
      Last Cup, {formatEvening(endedAt)}: <bdi>{places.map(({ name, points }) => `${name} ${points}`).join(', ')}</bdi>
    </p>
  );
}

function NamingDialog({ onClose }: { onClose(): void }) {
  const { party, lobby } = useParty();
  async function save({ name = '' }: Record<string, string>): Promise<void> {
    party.send({ type: 'name', name });
    onClose();
  }
  return (
    <Dialog title="Name this party" isNarrow onClose={onClose}>
      <p className="muted">With a name, its link and its history last for a year after you last met.</p>
      <Form action="Save" onSubmit={save} buttons={<Button onClick={onClose}>Cancel</Button>}>
        <TextField
          title="The party's name"
          name="name"
          placeholder="Friday night"
          autoComplete="off"
          required={false}
          maxLength={MAX_PARTY_NAME_LENGTH}
          defaultValue={lobby.name}
        />
      </Form>
    </Dialog>
  );
}
