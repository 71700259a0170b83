import { accentOf } from '../../games/accent.ts';
import { ControlsCard } from '../../games/ControlsCard.tsx';
import { Page } from '../../ui/Page.tsx';
import { useParty } from '../party-context.ts';
import { ChatPanel } from '../people/ChatPanel.tsx';
import { InviteCard } from '../people/InviteCard.tsx';
import { MemberList } from '../people/MemberList.tsx';
import { Standings } from './Standings.tsx';
import { StartBar } from './StartBar.tsx';
import { useLobbyAmbience } from './use-lobby-ambience.ts';
import { WhatToPlay } from './WhatToPlay.tsx';

export function LobbyScreen() {
  const { lobby, game } = useParty();
  useLobbyAmbience(game.id);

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
          <WhatToPlay />
          <StartBar />
          <section className="panel" aria-label="Controls">
            <ControlsCard game={game.id} />
          </section>
        </div>
      </div>
    </Page>
  );
}
