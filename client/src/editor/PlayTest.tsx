import { use, useCallback, useEffect, useEffectEvent, useState } from 'react';
import { select } from '#shared/engine/selection.ts';
import { withCustomLevels, workshopOf } from '#shared/engine/workshop.ts';
import { bindingsOf, useKeyChoices } from '../input/keymap.ts';
import { nameOfKey } from '../input/layout.ts';
import { loadGame } from '../play/load-game.ts';
import { PracticeScreen } from '../play/PracticeScreen.tsx';
import { matchFromRequest, type PracticeMatch } from '../play/practice-match.ts';
import { temporarySlot } from '../play/saves.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useTicker } from '../ui/use-ticker.ts';
import { COMMANDS, PLAY_KEY } from './commands.ts';
import { saveFinish } from './drafts.ts';
import { useEditorSession } from './session.ts';
import { findByPress } from './shortcut-press.ts';

const LEVEL_ID = 'draft';
const READING = { leastMs: 5000, msPerCharacter: 50 } as const;

interface PlayTestProps {
  level: unknown;
  /** Only then does a finish count towards publishing. */
  isFromStart: boolean;
}

/** Over the match, which goes on, so that an author who tests every few seconds is not held up. */
function Briefing({ text }: { text: string }) {
  const [isShown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), READING.leastMs + text.length * READING.msPerCharacter);
    return () => clearTimeout(timer);
  }, [text]);
  if (!isShown) return null;
  return (
    <button type="button" className="play-test-briefing" tabIndex={-1} onClick={() => setShown(false)}>
      <small className="muted">Briefing. Click to hide it.</small>
      {text}
    </button>
  );
}

export function PlayTest({ level, isFromStart }: PlayTestProps) {
  const session = useEditorSession();
  const bindings = bindingsOf(use(loadGame(session.game.id)).keymap, useKeyChoices());
  const [game] = useState(() =>
    withCustomLevels(session.game, [{ game: session.game.id, id: LEVEL_ID, level, isPublished: false }]),
  );
  const [shown, setShown] = useState<{ match: PracticeMatch; key: number }>();
  const show = useCallback((match: PracticeMatch) => setShown((last) => ({ match, key: (last?.key ?? 0) + 1 })), []);
  const start = useCallback(() => {
    const selection = select(game, { mode: workshopOf(game).modes[0], levelId: LEVEL_ID });
    matchFromRequest(game, { selection }).then(show);
  }, [game, show]);
  const [slot] = useState(() => temporarySlot(async (from) => show(await matchFromRequest(game, { from }))));

  function keepFinish(): void {
    const referee = shown?.match.referee;
    if (isFromStart && referee?.match.result()?.finished) saveFinish(session.draftId, referee.recording());
  }
  function leave(dialog: 'publish' | null = null): void {
    keepFinish();
    session.store.setState({ playTest: null, dialog });
  }
  function restart(): void {
    keepFinish();
    start();
  }

  useEffect(start, [start]);

  // The finish is kept as it happens, so that a reload on the results does not lose it.
  const hasEnded = useTicker(() => Boolean(shown?.match.referee.match.result()));
  const onEnded = useEffectEvent(keepFinish);
  useEffect(() => void (hasEnded && onEnded()), [hasEnded]);

  // A player may have given the editor's key to one of the game's actions, which then comes first.
  const hasExitKey = !bindings.some(({ keys }) => keys?.some((code) => nameOfKey(code) === PLAY_KEY));
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = (event.target as Element).matches('input, .key-slot');
    if (hasExitKey && !event.repeat && !isTyping && findByPress([COMMANDS.playHere, COMMANDS.play], event)) leave();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  const { briefing } = workshopOf(game).describe(level);
  if (!shown) return <Notice title={game.title} isBusy />;
  return (
    <PracticeScreen
      key={shown.key}
      game={game}
      match={shown.match}
      onRestart={restart}
      onQuit={() => leave()}
      ownSlot={slot}
      leaveTitle="Back to the editor"
      onceFinished={isFromStart && <Button onClick={() => leave('publish')}>Publish</Button>}
    >
      <button type="button" className="play-test-exit" tabIndex={-1} onClick={() => leave()}>
        {hasExitKey && <kbd>{PLAY_KEY}</kbd>} Back to the editor
      </button>
      {isFromStart && briefing && !hasEnded && <Briefing text={briefing} />}
    </PracticeScreen>
  );
}
