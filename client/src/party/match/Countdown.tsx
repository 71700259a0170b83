import { Hourglass } from 'pixelarticons/react/Hourglass';
import { useEffect } from 'react';
import { goalOf } from '#shared/engine/options.ts';
import { teamName } from '#shared/engine/teams.ts';
import { useCourse } from '../../api/medals.ts';
import { LOBBY_EFFECTS } from '../../audio/lobby-sounds.ts';
import { sound } from '../../audio/speakers.ts';
import { ControlsCard } from '../../games/ControlsCard.tsx';
import { Button } from '../../ui/Button.tsx';
import { HandicapMark } from '../../ui/HandicapMark.tsx';
import { MedalLadder } from '../../ui/MedalLadder.tsx';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { useTicker } from '../../ui/use-ticker.ts';
import './countdown.css';
import { useKnowledge, useParty } from '../party-context.ts';

const BEEPS_FROM = 3;

/** The goal and the controls, over the match until it starts. */
export function Countdown({ canSkip }: { canSkip: boolean }) {
  const { party, lobby, game, mode, level } = useParty();
  const occupants = useKnowledge((knowledge) => knowledge.occupants);
  const seats = useKnowledge(({ seating }) => seating?.setup.seats) ?? [];
  const course = useCourse(lobby);
  // Teammates are dealt seats side by side, so a team is named before its first player.
  const teamStartingAt = (seat: number) => {
    const team = seats[seat]?.team;
    const isFirst = team !== undefined && team !== seats[seat - 1]?.team;
    return isFirst && seats.some((other) => other.team) && <b>{teamName(team)}: </b>;
  };
  const secondsLeft = useTicker(() => Math.max(1, Math.ceil(-party.elapsedMs(performance.now()) / 1000)));
  const isCounting = Number.isFinite(secondsLeft);

  useEffect(() => {
    if (secondsLeft <= BEEPS_FROM) sound.play(LOBBY_EFFECTS.count);
  }, [secondsLeft]);
  useEffect(() => () => sound.play(LOBBY_EFFECTS.go), []);

  return (
    <div className="veil">
      <section className="panel stack countdown" aria-label="Get ready">
        <header>
          <div>
            <p className="muted">
              {game.title}: {mode.title}
            </p>
            <h1>{level?.name}</h1>
          </div>
          <div className="countdown-clock">
            {isCounting ? (
              <p key={secondsLeft} className="digits" role="timer">
                {secondsLeft}
              </p>
            ) : (
              <Hourglass />
            )}
          </div>
        </header>
        <p className="countdown-goal">{goalOf(mode, lobby.options)}</p>
        {lobby.unrankedBecause && <p className="unranked">Unranked. {lobby.unrankedBecause}</p>}
        {level?.briefing && <p className="muted">{level.briefing}</p>}
        {canSkip && course && !lobby.unrankedBecause && <MedalLadder course={course} />}
        <ControlsCard game={game.id} />
        {occupants.length > 1 && (
          <ul className="row" aria-label="Players">
            {occupants.map(({ badge, name, outfit }, seat) => (
              <li key={badge} className="clipped">
                {teamStartingAt(seat)}
                <SeatBadge badge={badge} outfit={outfit} /> <bdi>{name}</bdi>{' '}
                <HandicapMark kind={mode.handicap} handicap={seats[seat]?.handicap} />
              </li>
            ))}
          </ul>
        )}
        {!isCounting && <p className="muted">Waiting for everyone to load</p>}
        {canSkip && isCounting && (
          <Button autoFocus onClick={() => party.send({ type: 'skipCountdown' })}>
            Start now
          </Button>
        )}
      </section>
    </div>
  );
}
