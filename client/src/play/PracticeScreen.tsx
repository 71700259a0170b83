import { type ReactNode, use, useEffect, useMemo, useState } from 'react';
import type { Game } from '#shared/engine/game.ts';
import type { Result } from '#shared/engine/rules.ts';
import { modeOf } from '#shared/engine/selection.ts';
import { LINGER_MS } from '#shared/protocol/party-link.ts';
import type { MatchHost } from '../games/contract.ts';
import { WHOLE_SCREEN } from '../input/controller.ts';
import { LocalSession } from '../net/sessions/local-session.ts';
import { Button } from '../ui/Button.tsx';
import { toastError } from '../ui/Toast.tsx';
import { useTicker } from '../ui/use-ticker.ts';
import { GameScreen } from './GameScreen.tsx';
import { loadGame } from './load-game.ts';
import { goOnWith, useLoadedFinish } from './loaded-run.ts';
import { MatchDebrief } from './MatchDebrief.tsx';
import { type PracticeMatch, replayOf } from './practice-match.ts';
import { practise } from './practice-request.ts';
import { ResultsSheet } from './ResultsSheet.tsx';
import { ResultTable } from './ResultTable.tsx';
import { type QuickSlot, quickKeys, storedSlot } from './saves.ts';
import { verdictOf } from './verdict.ts';

const OWN_ID = '0';

interface PracticeScreenProps {
  game: Game;
  match: PracticeMatch;
  /** Both are called long after the first render, so they must not go stale. */
  onRestart(): void;
  onQuit(): void;
  leaveTitle?: string;
  /** For a match that must touch neither the player's saves nor their progress, as a play-test. */
  ownSlot?: QuickSlot;
  /** One more button for the results, if the goal was reached. */
  onceFinished?: ReactNode;
  /** Takes the place of the usual results. */
  showResults?(result: Result): ReactNode;
  /** Lies over the HUD. */
  children?: ReactNode;
}

/** Give each match its own `key`. */
export function PracticeScreen({
  game,
  match,
  onRestart,
  onQuit,
  leaveTitle = 'Leave',
  ownSlot,
  onceFinished,
  showResults,
  children,
}: PracticeScreenProps) {
  const { referee, ghost } = match;
  const client = use(loadGame(game.id));
  const { seats } = referee.setup;
  const [session] = useState(() => new LocalSession(referee, seats[0]?.bot ? null : 0));
  const [isShown, setShown] = useState(false);
  const [isMenuOpen, setMenuOpen] = useState(false);
  useEffect(() => {
    session.speed = isShown && !isMenuOpen ? 1 : 0;
  }, [session, isShown, isMenuOpen]);
  const occupants = useMemo(
    () => seats.map(({ bot }, badge) => ({ name: bot ? `Bot ${badge + 1}` : 'You', badge, isBot: bot !== 0 })),
    [seats],
  );
  const [locals] = useState(() =>
    occupants.flatMap((occupant, seat) =>
      seat === session.seat ? { ...occupant, seat, controller: WHOLE_SCREEN } : [],
    ),
  );
  const [host] = useState((): MatchHost => {
    const names = occupants.map(({ name }) => name);
    const replay = async () => replayOf(match, names);
    return {
      kind: 'practice',
      act: (action, value) => session.act({ kind: 'action', action, value }),
      restart: onRestart,
      quit: onQuit,
      replay,
      practise,
      ...quickKeys(ownSlot ?? storedSlot(game.id), () => 'practice', replay),
    };
  });
  const isOver = useTicker(() => referee.match.isOver);
  const result = useTicker(() => session.msSinceEnd >= LINGER_MS) ? referee.match.result() : null;
  const { hasSequel, run, error } = useLoadedFinish(game, match.isLoaded && !ownSlot ? referee : null);
  const isPlaying = session.seat !== null && !isOver;
  const isBoardKeptInView = seats.length === 1 && client.keepsBoardInView === true;
  const rows = occupants
    .flatMap((occupant, seat) =>
      result?.seats[seat] ? [{ ...occupant, ...result.seats[seat], seat, memberId: String(seat) }] : [],
    )
    .sort((a, b) => a.place - b.place);

  return (
    <GameScreen
      game={game.id}
      client={client}
      host={host}
      session={session}
      ghost={ghost}
      occupants={occupants}
      locals={locals}
      shownSeat={0}
      isInControl={isPlaying && isShown}
      canPause={isPlaying}
      hidesSaves={Boolean(ownSlot)}
      onShown={() => setShown(true)}
      onMenuToggle={setMenuOpen}
      menuActions={<Button onClick={onQuit}>{leaveTitle}</Button>}
    >
      {children}
      {result && showResults?.(result)}
      {result && !showResults && (
        <ResultsSheet
          verdict={verdictOf([{ finished: result.finished, rows }], [OWN_ID], modeOf(game, referee.setup))}
          startsAside={isBoardKeptInView && !result.finished}
          onAgain={isBoardKeptInView ? onRestart : undefined}
          actions={
            <div className="row action-row">
              {hasSequel && (
                <Button
                  isPrimary
                  autoFocus
                  aria-disabled={!run}
                  onClick={() => run && goOnWith(game.id, run).catch(toastError)}
                >
                  Next level
                </Button>
              )}
              <Button isPrimary={!hasSequel} autoFocus={!hasSequel} onClick={onRestart}>
                Play again
              </Button>
              {result.finished && onceFinished}
              <Button onClick={onQuit}>{leaveTitle}</Button>
              <p className="muted">{match.isLoaded ? 'A loaded game is unranked.' : 'Practice is unranked.'}</p>
              {error && (
                <p className="problem" role="alert">
                  Your progress is not saved yet. {error.message}
                </p>
              )}
            </div>
          }
        >
          <ResultTable caption={null} rows={rows} stats={game.stats} ownIds={[OWN_ID]} />
          <MatchDebrief isFinished={result.finished} client={client} host={host} seat={0} occupants={occupants} />
        </ResultsSheet>
      )}
    </GameScreen>
  );
}
