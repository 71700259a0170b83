import { useState } from 'react';
import type { GameInfo } from '#shared/protocol/api.ts';
import type { OpenParties } from '#shared/protocol/parties-api.ts';
import { useApi } from '../api/api.ts';
import { useWhyOff } from '../api/arcade.ts';
import { Button } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';

const LIST = { refreshMs: 5000, mostShown: 6 } as const;

/** People paste the whole link as often as they type the code. */
function codeIn(typed: string): string {
  return typed.match(/party\/(\w+)/)?.[1] ?? typed.replace(/[^a-z\d]/gi, '');
}

interface JoinPanelProps {
  games: readonly GameInfo[];
  onJoin(code: string): void;
  onShow(code: string): void;
}

export function JoinPanel({ games, onJoin, onShow }: JoinPanelProps) {
  const [typed, setTyped] = useState('');
  const parties = useApi<OpenParties>('parties', { refreshInterval: LIST.refreshMs }).data?.parties ?? [];
  const whyOff = useWhyOff('listedParties');
  return (
    <Panel title="Join a party">
      <form
        className="join-form"
        onSubmit={(event) => {
          event.preventDefault();
          if (codeIn(typed)) onJoin(codeIn(typed).toUpperCase());
        }}
      >
        <input
          className="text-field digits"
          aria-label="Party code"
          placeholder="Party code"
          autoCapitalize="characters"
          autoComplete="off"
          required
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit">Join</Button>
        <Button
          title="Show the party and its code to the room, without playing"
          onClick={({ currentTarget: { form } }) => form?.reportValidity() && onShow(codeIn(typed).toUpperCase())}
        >
          Big screen
        </Button>
      </form>
      {parties.length === 0 && (
        <p className="muted">{whyOff ?? 'No party is open to all just now. Playing with strangers starts one.'}</p>
      )}
      <ul className="open-parties">
        {parties.slice(0, LIST.mostShown).map(({ code, game, hostName, players, isPlaying }) => (
          <li key={code}>
            <span className="clipped">
              <b>{games.find(({ id }) => id === game)?.title}</b> with {hostName}
            </span>
            <span className="muted">
              {players} {isPlaying ? 'playing' : 'waiting'}
            </span>
            <Button aria-label={`Join ${hostName}`} onClick={() => onJoin(code)}>
              Join
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
