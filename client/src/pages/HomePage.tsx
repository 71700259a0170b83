import { useState } from 'react';
import { useLocation } from 'wouter';
import type { GameList } from '#shared/protocol/api.ts';
import type { Invite } from '#shared/protocol/parties-api.ts';
import { YourChallenges } from '../challenges/YourChallenges.tsx';
import { YourParties } from '../club/YourParties.tsx';
import { CabinetCard } from '../home/CabinetCard.tsx';
import { Features } from '../home/Features.tsx';
import '../home/home.css';
import { callApi, useApi } from '../api/api.ts';
import { usePlayer } from '../api/arcade.ts';
import { ensurePlayer } from '../api/identity.ts';
import { openParty, type PartyPlan } from '../api/new-party.ts';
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

  async function enter(findPath: () => Promise<string>): Promise<void> {
    setBusy(true);
    try {
      await ensurePlayer(typedName);
      navigate(await findPath());
    } catch (refusal) {
      toastError(refusal);
      setBusy(false);
    }
  }
  const play = (plan: PartyPlan) => enter(() => openParty(plan));
  const playWithStrangers = (game: string) =>
    enter(async () => `/party/${(await callApi<Invite>('POST', 'quick-play', { game })).code}`);

  return (
    <Page title="An arcade for you and your friends" isTitleHidden>
      <div className="home-intro">
        <p>Play now, or send your friends one link.</p>
        {player?.isGuest !== false && !player?.isNameLocked && (
          <NameField name={typedName ?? player?.name ?? ''} onChange={setTypedName} />
        )}
      </div>
      <YourParties />
      <div className="cabinets">
        {data.games.map((game) => (
          <CabinetCard
            key={game.id}
            game={game}
            isBusy={isBusy}
            onPlay={play}
            onQuickPlay={() => playWithStrangers(game.id)}
          />
        ))}
      </div>
      <div className="home-panels">
        <JoinPanel
          games={data.games}
          onJoin={(code) => (typedName ? enter(async () => `/party/${code}`) : navigate(`/party/${code}`))}
          onShow={(code) => navigate(`/party/${code}?screen=big`)}
        />
        <YourChallenges />
        <Highlights isBusy={isBusy} onPlay={play} />
      </div>
      <div className="home-panels">
        <Features isBusy={isBusy} onHostCup={() => play({ cupLaps: 1 })} />
      </div>
    </Page>
  );
}
