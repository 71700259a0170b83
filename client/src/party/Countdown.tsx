import { useEffect } from 'react';
import { LOBBY_EFFECTS } from '../audio/lobby-sounds.ts';
import { sound } from '../audio/speakers.ts';
import { Button } from '../ui/Button.tsx';
import { ControlsCard } from '../ui/ControlsCard.tsx';
import { useTicker } from '../ui/use-ticker.ts';
import { useParty } from './party-context.ts';

const BEEPS_FROM = 3;

/** The goal and the controls, over the match until it starts. */
export function Countdown({ canSkip }: { canSkip: boolean }) {
  const { party, lobby, game, mode } = useParty();
  const level = game.levels.find(({ id }) => id === lobby.levelId);
  const secondsLeft = useTicker(() => Math.max(1, Math.ceil(-party.elapsedMs(performance.now()) / 1000)));
  const isCounting = Number.isFinite(secondsLeft);

  useEffect(() => {
    if (secondsLeft <= BEEPS_FROM) sound.play(LOBBY_EFFECTS.count);
  }, [secondsLeft]);
  useEffect(() => () => sound.play(LOBBY_EFFECTS.go), []);

  return (
    <div className="veil">
      <section className="panel stack countdown" aria-label="Get ready">
        <p className="muted">
          {game.title}: {mode.title}
        </p>
        <h1>{level?.name}</h1>
        <p className="countdown-goal">{mode.goal}</p>
        {level?.briefing && <p className="muted">{level.briefing}</p>}
        <ControlsCard game={game.id} />
        <div className="countdown-foot">
          {isCounting ? (
            <p key={secondsLeft} className="countdown-number digits" role="timer">
              {secondsLeft}
            </p>
          ) : (
            <p className="muted">Waiting for everyone to load</p>
          )}
          {canSkip && isCounting && (
            <Button autoFocus onClick={() => party.send({ type: 'skipCountdown' })}>
              Start now
            </Button>
          )}
        </div>
      </section>
    </div>
  );
}
