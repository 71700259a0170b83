import { Suspense, use, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Replay } from '#shared/engine/replay.ts';
import type { GameClient, MatchHost, Occupant } from '../games/contract.ts';
import { HudContext } from './GameHud.tsx';

interface MatchDebriefProps {
  client: Pick<GameClient, 'Debrief'>;
  host: MatchHost;
  /** The goal was reached. */
  isFinished: boolean;
  seat: number;
  occupants: readonly Occupant[];
}

/** The game's own part of the results, once the replay that it works from has come. */
export function MatchDebrief({ client: { Debrief }, ...props }: MatchDebriefProps) {
  const [replay, setReplay] = useState<Replay | null>(null);
  const hud = useStore(use(HudContext));
  const { host } = props;
  useEffect(() => {
    if (Debrief) host.replay().then(setReplay);
  }, [Debrief, host]);
  if (!Debrief || !replay || !hud) return null;
  return (
    <Suspense>
      <h2 className="only-for-readers">How it went</h2>
      <Debrief replay={replay} hud={hud.shown} {...props} />
    </Suspense>
  );
}
