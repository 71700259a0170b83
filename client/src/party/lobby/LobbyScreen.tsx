import { useEffect } from 'react';
import { LOBBY_TUNE } from '../../audio/lobby-sounds.ts';
import { sound } from '../../audio/speakers.ts';
import { accentOf } from '../../games/accent.ts';
import { ControlsCard } from '../../games/ControlsCard.tsx';
import { loadGame } from '../../play/load-game.ts';
import { Page } from '../../ui/Page.tsx';
import { useParty } from '../party-context.ts';
import { ChatPanel } from '../people/ChatPanel.tsx';
import { InviteCard } from '../people/InviteCard.tsx';
import { MemberList } from '../people/MemberList.tsx';
import { GamePicker } from './GamePicker.tsx';
import { Standings } from './Standings.tsx';
import { StartBar } from './StartBar.tsx';

export function LobbyScreen() {
  const { lobby, game } = useParty();

  useEffect(() => {
    sound.music(LOBBY_TUNE);
    return () => sound.music(null);
  }, []);
  // Fetched while people talk, so that the round need not wait for it. A failure shows when it is needed.
  useEffect(() => void loadGame(game.id).catch(() => {}), [game.id]);

  return (
    <Page title={`Party ${lobby.code}`} isTitleHidden keepsTab>
      <div className="lobby" style={accentOf(game.id)}>
        <div className="stack">
          <InviteCard />
          <div className="panel">
            <MemberList />
          </div>
          <div className="panel lobby-chat">
            <ChatPanel />
          </div>
        </div>
        <div className="stack">
          <Standings />
          <section className="panel" aria-label="What to play">
            <GamePicker />
          </section>
          <StartBar />
          <section className="panel" aria-label="Controls">
            <ControlsCard game={game.id} />
          </section>
        </div>
      </div>
    </Page>
  );
}
