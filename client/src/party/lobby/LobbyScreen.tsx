import { useEffect } from 'react';
import { LOBBY_TUNE } from '../../audio/lobby-sounds.ts';
import { sound } from '../../audio/speakers.ts';
import { accentOf } from '../../games/accent.ts';
import { ControlsCard } from '../../games/ControlsCard.tsx';
import { loadGame } from '../../play/load-game.ts';
import { FAVOURITE_BADGE, settingOf } from '../../settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { useParty } from '../party-context.ts';
import { ChatPanel } from '../people/ChatPanel.tsx';
import { InviteCard } from '../people/InviteCard.tsx';
import { LeaveButton } from '../people/LeaveButton.tsx';
import { MemberList } from '../people/MemberList.tsx';
import { StartsIn } from '../people/StartsIn.tsx';
import { GamePicker } from './GamePicker.tsx';

export function LobbyScreen() {
  const { party, lobby, game, level } = useParty();

  useEffect(() => {
    const badge = settingOf(FAVOURITE_BADGE) - 1;
    if (badge >= 0) party.send({ type: 'badge', badge });
    sound.music(LOBBY_TUNE);
    return () => sound.music(null);
  }, [party]);
  // Fetched while people talk, so that the round need not wait for it. A failure shows when it is needed.
  useEffect(() => void loadGame(game.id).catch(() => {}), [game.id]);

  return (
    <Page title={`Party ${lobby.code}`} isTitleHidden>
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
          <section className="panel" aria-label="What to play">
            <GamePicker />
          </section>
          <div className="panel start-bar">
            <StartButton />
            <div className="start-bar-words">
              <p className="start-bar-pick clipped">
                {game.title}: {level?.name}
              </p>
              <StartsIn />
            </div>
            <LeaveButton />
          </div>
          <section className="panel" aria-label="Controls">
            <ControlsCard game={game.id} />
          </section>
        </div>
      </div>
    </Page>
  );
}

function StartButton() {
  const { party, lobby, me, isHost } = useParty();
  if (isHost) {
    const isWaiting = lobby.readyBy > 0 && me.isReady;
    return (
      <>
        <Button isPrimary onClick={() => party.send({ type: 'start' })}>
          {isWaiting ? 'Start now' : 'Start'}
        </Button>
        {isWaiting && <Button onClick={() => party.send({ type: 'toLobby' })}>Wait</Button>}
      </>
    );
  }
  if (me.role !== 'player') return null;
  return (
    <Button isPrimary aria-pressed={me.isReady} onClick={() => party.send({ type: 'ready', isReady: !me.isReady })}>
      Ready
    </Button>
  );
}
