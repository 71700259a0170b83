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
  startsAside?: boolean;
  /** Offered while the sheet is aside. */
  onAgain?(): void;
  children: ReactNode;
}

/** Lies over a match's last frame, and can be put aside to look at it. */
export function ResultsSheet({ verdict, actions, startsAside = false, onAgain, children }: ResultsSheetProps) {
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
      <section className="panel results" aria-label="Results" data-good={verdict.isGood}>
        <header>
          <h1>{verdict.headline}</h1>
          <IconButton icon={Eye} label="Look at the last frame" onClick={() => setAside(true)} />
        </header>
        <Scroller className="stack results-body" label="Details">
          {children}
        </Scroller>
        <footer onClickCapture={swallowStrayPress}>{actions}</footer>
      </section>
    </div>
  );
}
