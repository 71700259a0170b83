import { useEffect } from 'react';
import { LOBBY_TUNE } from '../../audio/lobby-sounds.ts';
import { sound } from '../../audio/speakers.ts';
import { accentOf } from '../../games/accent.ts';
import { ControlsCard } from '../../games/ControlsCard.tsx';
import { loadGame } from '../../play/load-game.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { peopleOf, useKnowledge, useParty } from '../party-context.ts';
import { ChatPanel } from '../people/ChatPanel.tsx';
import { InviteCard } from '../people/InviteCard.tsx';
import { LeaveButton } from '../people/LeaveButton.tsx';
import { MemberList } from '../people/MemberList.tsx';
import { StartsIn } from '../people/StartsIn.tsx';
import { GamePicker } from './GamePicker.tsx';
import { Standings } from './Standings.tsx';

export function LobbyScreen() {
  const { lobby, game, level } = useParty();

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
  const isMidContest = useKnowledge(({ standings }) => standings !== null);
  const players = peopleOf(lobby).filter(({ role }) => role === 'player');
  if (isHost) {
    const areTriesSpent = players.length > 0 && players.every(({ hasSpentTry }) => hasSpentTry);
    const isWaiting = lobby.readyBy > 0 && me.isReady;
    return (
      <>
        <Button isPrimary disabled={areTriesSpent} onClick={() => party.send({ type: 'start' })}>
          {isWaiting ? 'Start now' : isMidContest ? 'Next round' : 'Start'}
        </Button>
        {isWaiting && <Button onClick={() => party.send({ type: 'toLobby' })}>Wait</Button>}
      </>
    );
  }
  if (me.role !== 'player' || me.hasSpentTry) return null;
  return (
    <Button isPrimary aria-pressed={me.isReady} onClick={() => party.send({ type: 'ready', isReady: !me.isReady })}>
      Ready
    </Button>
  );
}
