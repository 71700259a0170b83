import { Eye } from 'pixelarticons/react/Eye';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { LOBBY_EFFECTS } from '../audio/lobby-sounds.ts';
import { sound } from '../audio/speakers.ts';
import { Button } from '../ui/Button.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import './results.css';
import { useStrayPressGuard } from './use-stray-press-guard.ts';
import type { Verdict } from './verdict.ts';

interface ResultsSheetProps {
  verdict: Verdict;
  /** They stay in view while the rest scrolls. */
  actions: ReactNode;
  /** Small buttons beside the headline. */
  tools?: ReactNode;
  /** It fills the screen, and the match shows through it. */
  isStage?: boolean;
  startsAside?: boolean;
  /** Offered while the sheet is aside. */
  onAgain?(): void;
  children: ReactNode;
}

/** Lies over a match's last frame, and can be put aside to look at it. */
export function ResultsSheet(props: ResultsSheetProps) {
  const { verdict, actions, tools, isStage = false, startsAside = false, onAgain, children } = props;
  const [isAside, setAside] = useState(startsAside);
  const swallowStrayPress = useStrayPressGuard();
  const playVerdict = useEffectEvent(() => sound.play(LOBBY_EFFECTS[verdict.isGood ? 'win' : 'lose']));
  useEffect(() => playVerdict(), []);

  if (isAside) {
    return (
      <section className="results-aside" aria-label="Results" onClickCapture={swallowStrayPress}>
        {onAgain && (
          <Button isPrimary autoFocus onClick={onAgain}>
            Play again
          </Button>
        )}
        <Button autoFocus={!onAgain} onClick={() => setAside(false)}>
          Results
        </Button>
      </section>
    );
  }
  return (
    <div className="veil">
      <section className="panel results" aria-label="Results" data-good={verdict.isGood} data-is-stage={isStage}>
        <header>
          <h1>{verdict.headline}</h1>
          <div className="results-tools">
            {tools}
            {!isStage && <IconButton icon={Eye} label="Look at the last frame" onClick={() => setAside(true)} />}
          </div>
        </header>
        <Scroller className="stack results-body" label="Details">
          {children}
        </Scroller>
        <footer onClickCapture={swallowStrayPress}>{actions}</footer>
      </section>
    </div>
  );
}
