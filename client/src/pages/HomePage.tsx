import { useState } from 'react';
import { useLocation } from 'wouter';
import type { GameInfo, GameList, Me } from '#shared/protocol/api.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import type { Invite } from '#shared/protocol/parties-api.ts';
import { YourChallenges } from '../challenges/YourChallenges.tsx';
import { YourParties } from '../club/YourParties.tsx';
import { CabinetCard } from '../home/CabinetCard.tsx';
import { Features } from '../home/Features.tsx';
import '../home/home.css';
import { callApi, useApi } from '../api/api.ts';
import { usePlayer } from '../api/arcade.ts';
import { useHighlights, useMyBoards } from '../api/boards.ts';
import { ensurePlayer } from '../api/identity.ts';
import { openParty, type PartyPlan, planAlone } from '../api/new-party.ts';
import { useAllProgress } from '../api/progress.ts';
import { Records } from '../boards/Records.tsx';
import { Rivals } from '../boards/Rivals.tsx';
import { Today } from '../boards/Today.tsx';
import { JoinPanel } from '../home/JoinPanel.tsx';
import { WelcomeBack } from '../home/WelcomeBack.tsx';
import { NameField } from '../ui/NameField.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { toastError } from '../ui/Toast.tsx';

function Home({ games }: { games: GameInfo[] }) {
  const player = usePlayer();
  const progress = useAllProgress(games);
  const highlights = useHighlights();
  const passedBy = useMyBoards()?.passedBy ?? [];
  // A newcomer's first press makes them a player, and the page must not change under their finger.
  const [wasKnown] = useState(Boolean(player));
  const isReturning = wasKnown && player;
  const [typedName, setTypedName] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const [, navigate] = useLocation();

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
  const playAlone = (wishes: Wishes) => play(planAlone(games, wishes));
  const playWithStrangers = (game: string) =>
    enter(async () => `/party/${(await callApi<Invite>('POST', 'quick-play', { game })).code}`);
  const today = highlights && <Today highlights={highlights} isBusy={isBusy} onPlay={playAlone} />;

  return (
    <Page title="An arcade for you and your friends" isTitleHidden>
      <div className="home-intro">
        <p>{isReturning ? 'Welcome back.' : 'Play now, or send your friends one link.'}</p>
        {player?.isGuest !== false && !player?.isNameLocked && (
          <NameField name={typedName ?? player?.name ?? ''} onChange={setTypedName} />
        )}
      </div>
      <YourParties />
      {isReturning && <WelcomeBack games={games} progress={progress} isBusy={isBusy} onPlay={play} today={today} />}
      <div className="cabinets">
        {games.map((game) => (
          <CabinetCard
            key={game.id}
            game={game}
            progress={progress?.[game.id]}
            isBusy={isBusy}
            onPlay={play}
            onQuickPlay={() => playWithStrangers(game.id)}
          />
        ))}
      </div>
      <div className="home-panels">
        <JoinPanel
          games={games}
          onJoin={(code) => (typedName ? enter(async () => `/party/${code}`) : navigate(`/party/${code}`))}
          onShow={(code) => navigate(`/party/${code}?screen=big`)}
        />
        <YourChallenges />
        {!isReturning && today}
        <Rivals title="Who passed you" rivalries={passedBy} onPlay={playAlone} />
        <Records records={highlights?.records ?? []} />
      </div>
      <div className="home-panels">
        <Features isBusy={isBusy} onHostCup={() => play({ cupLaps: 1 })} />
      </div>
    </Page>
  );
}

export function HomePage() {
  const { data, error } = useApi<GameList>('games');
  const me = useApi<Me>('me');
  if (error && !data)
    return (
      <Notice title="Closed for now" onRetry={() => location.reload()}>
        {error.message}
      </Notice>
    );
  // Who is there decides what the page leads with.
  return data && (me.data || me.error) ? <Home games={data.games} /> : <Notice title="Tricade" isBusy />;
}
