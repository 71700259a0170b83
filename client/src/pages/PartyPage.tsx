import { useEffect, useState } from 'react';
import useSWR from 'swr';
import type { GameInfo } from '#shared/protocol/api.ts';
import { ApiError, fetchApi } from '../api/api.ts';
import { useBan, useGames, usePlayer } from '../api/arcade.ts';
import { ensurePlayer } from '../api/identity.ts';
import { accentOf } from '../games/accent.ts';
import { useBigScreen } from '../party/big-screen/use-big-screen.ts';
import { LevelPainter } from '../party/levels/use-level-picture.ts';
import { PartyScreen } from '../party/PartyScreen.tsx';
import { Button } from '../ui/Button.tsx';
import { NameField } from '../ui/NameField.tsx';
import { Notice } from '../ui/Notice.tsx';
import { SmallCabinet } from '../ui/SmallCabinet.tsx';
import { toastError } from '../ui/Toast.tsx';

async function paintOnDemand(game: string, level: unknown): Promise<string> {
  const { paintLevel } = await import('../editor/paint-level.ts');
  return (await paintLevel(game, level)).toDataURL();
}

/** Where a party's link leads, all evening. */
export default function PartyPage({ params: { code } }: { params: { code: string } }) {
  const player = usePlayer();
  const games = useGames();
  const ban = useBan();
  const [isBigScreen] = useBigScreen();
  if (ban) return <Notice title="No way in">{ban}</Notice>;
  if (player === null) return <NamePrompt code={code} games={games ?? []} isBigScreen={isBigScreen} />;
  if (!player || !games) return <Notice title="Joining the party" isBusy />;
  return (
    <LevelPainter value={paintOnDemand}>
      <PartyScreen key={`${code} ${player.id}`} code={code} myId={player.id} isBigScreen={isBigScreen} games={games} />
    </LevelPainter>
  );
}

interface NamePromptProps {
  code: string;
  games: readonly GameInfo[];
  /** A television has nothing to type with, and is not asked. */
  isBigScreen: boolean;
}

function NamePrompt({ code, games, isBigScreen }: NamePromptProps) {
  const [name, setName] = useState('');
  const { isLoading, error, mutate } = useSWR(`parties/${encodeURIComponent(code)}`, (path) => fetchApi(path));
  const joinsUnasked = isBigScreen && !isLoading && !error;
  useEffect(() => void (joinsUnasked && ensurePlayer().catch(toastError)), [joinsUnasked]);
  if (isLoading && !error) return <Notice title="Joining the party" isBusy />;
  // Any other failure may pass, and joining keeps trying by itself.
  if (error instanceof ApiError && error.status >= 400 && error.status <= 404) {
    return (
      <Notice title={error.status === 403 ? 'No way in' : 'Party not found'} onRetry={() => mutate()}>
        {error.message}
      </Notice>
    );
  }
  return (
    <main className="notice">
      <title>You are invited · Tricade</title>
      <div className="invite-cabinets">
        {games.map(({ id }) => (
          <div key={id} style={accentOf(id)}>
            <SmallCabinet isWorking />
          </div>
        ))}
      </div>
      <h1>You are invited</h1>
      <p>
        Your friends are in the Tricade arcade, in party <span className="digits">{code.toUpperCase()}</span>.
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
