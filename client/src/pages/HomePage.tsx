import { useState } from 'react';
import { useLocation } from 'wouter';
import type { GameList } from '#shared/protocol/api.ts';
import type { Invite } from '#shared/protocol/parties-api.ts';
import { CabinetCard } from '../home/CabinetCard.tsx';
import { Features } from '../home/Features.tsx';
import '../home/home.css';
import { callApi, useApi } from '../api/api.ts';
import { usePlayer } from '../api/arcade.ts';
import { ensurePlayer } from '../api/identity.ts';
import { Highlights } from '../home/Highlights.tsx';
import { JoinPanel } from '../home/JoinPanel.tsx';
import { NameField } from '../ui/NameField.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { toastError } from '../ui/Toast.tsx';

export function HomePage() {
  const { data, error } = useApi<GameList>('games');
  const player = usePlayer();
  const [typedName, setTypedName] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const [, navigate] = useLocation();
  if (error && !data)
    return (
      <Notice title="Closed for now" onRetry={() => location.reload()}>
        {error.message}
      </Notice>
    );
  if (!data) return <Notice title="Tricade" isBusy />;

  async function enter(findParty: () => Promise<Pick<Invite, 'code'>>): Promise<void> {
    setBusy(true);
    try {
      await ensurePlayer(typedName);
      navigate(`/party/${(await findParty()).code}`);
    } catch (refusal) {
      toastError(refusal);
      setBusy(false);
    }
  }
  const enterBy = (path: string, body: object) => enter(() => callApi<Invite>('POST', path, body));

  return (
    <Page title="An arcade for you and your friends" isTitleHidden>
      <div className="home-intro">
        <p>Pick a game. One link for all your friends.</p>
        {player?.isGuest !== false && !player?.isNameLocked && (
          <NameField name={typedName ?? player?.name ?? ''} onChange={setTypedName} />
        )}
      </div>
      <div className="cabinets">
        {data.games.map((game) => (
          <CabinetCard
            key={game.id}
            game={game}
            isBusy={isBusy}
            onPlay={() => enterBy('parties', { game: game.id })}
            onQuickPlay={() => enterBy('quick-play', { game: game.id })}
          />
        ))}
      </div>
      <div className="home-panels">
        <JoinPanel
          games={data.games}
          onJoin={(code) => (typedName ? enter(async () => ({ code })) : navigate(`/party/${code}`))}
          onShow={(code) => navigate(`/party/${code}?screen=big`)}
        />
        <Highlights isBusy={isBusy} onPlay={(wishes) => enterBy('parties', wishes)} />
      </div>
      <div className="home-panels">
        <Features isBusy={isBusy} onHostCup={() => enterBy('parties', { cupLaps: 1 })} />
      </div>
    </Page>
  );
}
