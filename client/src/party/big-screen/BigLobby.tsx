import { Check } from 'pixelarticons/react/Check';
import { goalOf } from '#shared/engine/options.ts';
import { accentOf } from '../../games/accent.ts';
import { useWakeLock } from '../../play/use-wake-lock.ts';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { CrownMark } from '../club/crown.tsx';
import { useLevelPicture } from '../levels/use-level-picture.ts';
import { hasNamedTeams, Teams } from '../lobby/TeamPicker.tsx';
import { useLobbyAmbience } from '../lobby/use-lobby-ambience.ts';
import { membersOf, useKnowledge, useParty } from '../party-context.ts';
import { Overheard } from '../people/ChatPanel.tsx';
import { StartsIn } from '../people/StartsIn.tsx';
import { TallyTable } from '../results/TallyTable.tsx';
import { JoinCard } from './JoinCard.tsx';
import { useBigScreen } from './use-big-screen.ts';

/** The lobby for a room to read from the sofa: how to join, what is next and who is in. */
export function BigLobby() {
  const { lobby, game, mode, level } = useParty();
  const [, setBigScreen] = useBigScreen();
  const picture = useLevelPicture(game.id, lobby.levelId);
  useLobbyAmbience(game.id);
  useWakeLock();
  return (
    <main className="big-lobby" style={accentOf(game.id)}>
      <title>{`Party ${lobby.code} · Tricade`}</title>
      <div className="big-lobby-join">
        <h1 className="clipped">{lobby.name || 'Tricade'}</h1>
        <JoinCard />
        {lobby.isLocked && <p className="muted">This party is locked.</p>}
        <button type="button" className="choice" onClick={() => setBigScreen(false)}>
          End big screen
        </button>
      </div>
      <section className="panel big-lobby-next" aria-label="What to play">
        <img src={picture} alt="" width={240} height={180} />
        <div>
          <p className="muted">
            {game.title}: {mode.title}
          </p>
          <h2>{level?.name}</h2>
          <p>{goalOf(mode, lobby.options)}</p>
          <StartsIn />
        </div>
      </section>
      <section className="panel big-lobby-players" aria-label="Players">
        <Players />
      </section>
      <Overheard />
    </main>
  );
}

function Players() {
  const { lobby, mode } = useParty();
  const tally = useKnowledge(({ standings }) => standings);
  const players = membersOf(lobby).filter(({ role }) => role === 'player');
  if (hasNamedTeams({ lobby, mode })) return <Teams canMove={false} />;
  if (tally) return <TallyTable tally={tally} />;
  if (players.length === 0) return <p className="muted">Nobody is here yet. The first to join is the host.</p>;
  return (
    <ul>
      {players.map(({ id, badge, name, bot, isReady }) => (
        <li key={id}>
          <SeatBadge badge={badge} />
          <bdi className="clipped">{name}</bdi>
          <CrownMark memberId={id} />
          {isReady && bot === 0 && <Check className="ready-mark" role="img" aria-label="Ready" />}
        </li>
      ))}
    </ul>
  );
}
