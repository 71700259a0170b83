import { Brush } from 'pixelarticons/react/Brush';
import { GalleryThumbnails } from 'pixelarticons/react/GalleryThumbnails';
import { Trophy } from 'pixelarticons/react/Trophy';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { GameList } from '#shared/protocol/api.ts';
import type { Invite } from '#shared/protocol/parties-api.ts';
import { CabinetCard } from '../home/CabinetCard.tsx';
import '../home/home.css';
import { Highlights } from '../home/Highlights.tsx';
import { JoinPanel } from '../home/JoinPanel.tsx';
import { NameField } from '../home/NameField.tsx';
import { callApi, useApi } from '../net/api.ts';
import { usePlayer } from '../net/arcade.ts';
import { ensurePlayer } from '../net/identity.ts';
import { Button } from '../ui/Button.tsx';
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
    <Page title="Three games, one link" isTitleHidden>
      <div className="home-intro">
        <p>Three games. One link for your friends.</p>
        {player?.isGuest !== false && <NameField name={typedName ?? player?.name ?? ''} onChange={setTypedName} />}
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
        />
        <section className="panel stack">
          <h2>The Tricade Cup</h2>
          <p>Every game in turn, with points for each place and a podium at the end. Bots can fill the empty seats.</p>
          <div className="row">
            <Button disabled={isBusy} onClick={() => enterBy('parties', { cupLaps: 1 })}>
              <Trophy />
              Host a Cup
            </Button>
          </div>
        </section>
        <section className="panel stack">
          <h2>Make a level</h2>
          <p>Draw one in your browser, try it with a key, and host it for your friends with a click.</p>
          <div className="row">
            <Link href="/editor" className="button">
              <Brush />
              Open the editor
            </Link>
          </div>
        </section>
        <section className="panel stack">
          <h2>Levels by players</h2>
          <p>Each one has been finished by its author, and has a leaderboard of its own to climb.</p>
          <div className="row">
            <Link href="/levels" className="button">
              <GalleryThumbnails />
              Browse levels
            </Link>
          </div>
        </section>
        <Highlights isBusy={isBusy} onPlay={(wishes) => enterBy('parties', wishes)} />
      </div>
    </Page>
  );
}
