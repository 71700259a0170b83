import { useState } from 'react';
import '../home/home.css';
import { NameField } from '../home/NameField.tsx';
import { useGames, usePlayer } from '../net/arcade.ts';
import { ensurePlayer } from '../net/identity.ts';
import { PartyScreen } from '../party/PartyScreen.tsx';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { toastError } from '../ui/Toast.tsx';

/** Where a party's link leads, all evening. */
export default function PartyPage({ params: { code } }: { params: { code: string } }) {
  const player = usePlayer();
  const games = useGames();
  if (player === null) return <NamePrompt code={code} />;
  if (!player || !games) return <Notice title="Joining the party" isBusy />;
  return <PartyScreen key={`${code} ${player.id}`} code={code} myId={player.id} games={games} />;
}

function NamePrompt({ code }: { code: string }) {
  const [name, setName] = useState('');
  return (
    <main className="notice">
      <title>You are invited · Tricade</title>
      <h1>You are invited</h1>
      <p>
        Party <span className="digits">{code.toUpperCase()}</span> is playing in the Tricade arcade.
      </p>
      <form
        className="panel stack"
        onSubmit={(event) => {
          event.preventDefault();
          ensurePlayer(name).catch(toastError);
        }}
      >
        <NameField name={name} onChange={setName} hasFocus />
        <Button isPrimary type="submit">
          Join
        </Button>
      </form>
    </main>
  );
}
