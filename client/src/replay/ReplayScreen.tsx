import { Download } from 'pixelarticons/react/Download';
import { Link as LinkIcon } from 'pixelarticons/react/Link';
import { Pause } from 'pixelarticons/react/Pause';
import { Play } from 'pixelarticons/react/Play';
import { useEffect, useMemo, useState } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { MS_PER_UNIT } from '#shared/engine/time.ts';
import { formatClock } from '#shared/format.ts';
import { ChallengeButton } from '../challenges/ChallengeButton.tsx';
import { GameScreen } from '../play/GameScreen.tsx';
import { downloadReplay, type OpenReplay } from '../play/open-replay.ts';
import { SeatSwitcher } from '../play/SeatSwitcher.tsx';
import { Button } from '../ui/Button.tsx';
import { copyLink } from '../ui/copy-link.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { toastError } from '../ui/Toast.tsx';
import { useTicker } from '../ui/use-ticker.ts';
import { occupantsOf, replayHost } from './onlooker.ts';
import { race } from './race.ts';
import './replay.css';
import { ReplaySession } from '../net/sessions/replay-session.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** The slider moves in tenths of a second. */
const STEP_MS = 100;
const SURVEY_EVERY_MS = 30;

/** `?t=` is the second to start at, and `?seat=` the player to follow. A replay from a file has no `id`. */
export function ReplayScreen({ opened, id }: { opened: OpenReplay; id?: string }) {
  const { replay, client } = opened;
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  const unitsPerStep = STEP_MS / MS_PER_UNIT[client.rules.clock];
  const occupants = useMemo(() => occupantsOf(replay), [replay]);
  const [session] = useState(() => {
    const session = new ReplaySession(opened);
    session.seek((Math.max(Number(search.get('t')) || 0, 0) * 1000 * unitsPerStep) / STEP_MS);
    return session;
  });
  const [seat, setSeat] = useState(() => (occupants[Number(search.get('seat'))] ? Number(search.get('seat')) : 0));
  const [speed, setSpeed] = useState(1);
  const [isPaused, setPaused] = useState(false);
  const [isShown, setShown] = useState(false);
  const step = useTicker(() => Math.ceil(session.now / unitsPerStep));
  const lastStep = Math.ceil(replay.length / unitsPerStep);
  const isRunning = !isPaused && step < lastStep;

  const host = useMemo(
    () => replayHost(replay, { restart: () => session.seek(0), quit: () => navigate('/') }),
    [replay, session, navigate],
  );

  useEffect(() => {
    session.speed = isPaused || !isShown ? 0 : speed;
  }, [session, speed, isPaused, isShown]);
  // A little at a time, so that a jump to any moment is soon quick.
  useEffect(() => {
    const timer = setInterval(() => session.playback.survey() || clearInterval(timer), SURVEY_EVERY_MS);
    return () => clearInterval(timer);
  }, [session]);

  function togglePlay(): void {
    if (step >= lastStep) session.seek(0);
    setPaused(isRunning);
  }
  const clockAt = (steps: number) => formatClock(Math.floor((steps * STEP_MS) / 1000));
  const linkToMoment = () => new URL(`replays/${id}?t=${(step * STEP_MS) / 1000}&seat=${seat}`, document.baseURI).href;

  return (
    <div className="replay">
      <title>Replay · Tricade</title>
      <GameScreen
        game={replay.setup.game}
        client={client}
        host={host}
        session={session}
        occupants={occupants}
        shownSeat={seat}
        isInControl={false}
        onShown={() => setShown(true)}
        menuActions={
          <>
            {id && !occupants[seat]?.isBot && <ChallengeButton matchId={id} seat={seat} />}
            <Link className="button" href="/">
              Back to the arcade
            </Link>
          </>
        }
      >
        <section className="replay-bar" aria-label="Replay controls">
          <div className="replay-tape">
            <IconButton icon={isRunning ? Pause : Play} label={isRunning ? 'Pause' : 'Play'} onClick={togglePlay} />
            <input
              className="slider"
              type="range"
              aria-label="Time"
              aria-valuetext={clockAt(step)}
              min={0}
              max={lastStep}
              value={step}
              onChange={({ target }) => session.seek(target.valueAsNumber * unitsPerStep)}
            />
            <span className="digits">
              {clockAt(step)} / {clockAt(lastStep)}
            </span>
            <select
              className="text-field"
              aria-label="Speed"
              value={speed}
              onChange={({ target }) => setSpeed(Number(target.value))}
            >
              {SPEEDS.map((choice) => (
                <option key={choice} value={choice}>
                  {choice}×
                </option>
              ))}
            </select>
          </div>
          <SeatSwitcher occupants={occupants} seat={seat} onChange={setSeat} />
          <div className="replay-actions">
            {id && (
              <IconButton icon={LinkIcon} label="Copy a link to this moment" onClick={() => copyLink(linkToMoment())} />
            )}
            <IconButton icon={Download} label="Download" onClick={() => downloadReplay(replay)} />
            <Button onClick={() => race(replay, id, seat).catch(toastError)}>Race this</Button>
          </div>
        </section>
      </GameScreen>
    </div>
  );
}
