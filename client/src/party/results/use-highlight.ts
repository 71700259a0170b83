import { useEffect, useEffectEvent, useState } from 'react';
import { createRulesModule } from '#shared/engine/rules-module.ts';
import type { GameClient, MatchHost, Occupant } from '../../games/contract.ts';
import { ReplaySession } from '../../net/sessions/replay-session.ts';
import { workUntil } from '../../render/sliced-work.ts';
import { isMotionReduced } from '../../settings.ts';
import { findBestMoment } from './best-moment.ts';

/** The search runs for this long at a time, and then lets the page draw. */
const SLICE_MS = 12;

export interface Highlight {
  /** It plays the moment over and over. */
  session: ReplaySession;
  seat: number;
}

/** The best moment of a match that is over, once it is found. A replay that is sealed has none. */
export function useHighlight(
  { rules, show }: GameClient,
  host: MatchHost,
  occupants: readonly Occupant[],
  isWanted: boolean,
): Highlight | null {
  const [highlight, setHighlight] = useState<Highlight | null>(null);
  const isBot = useEffectEvent((seat: number) => occupants[seat]?.isBot === true);
  useEffect(() => {
    if (!isWanted || !show || isMotionReduced()) return;
    let isGivenUp = false;
    host.replay().then((replay) => {
      if (!replay || isGivenUp) return;
      const session = new ReplaySession({ replay, module: createRulesModule(rules) });
      const search = findBestMoment(session.playback, show.progressOf, isBot);
      function carryOn(): void {
        if (isGivenUp) return;
        const done = workUntil(search, performance.now() + SLICE_MS);
        if (!done) setTimeout(carryOn);
        else if (done.outcome) {
          session.repeat(done.outcome);
          setHighlight({ session, seat: done.outcome.seat });
        }
      }
      carryOn();
    });
    return () => {
      isGivenUp = true;
    };
  }, [rules, show, host, isWanted]);
  return highlight;
}
