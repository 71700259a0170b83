import type { GhostRun } from '../play/stage.ts';
import type { OpenReplay } from './open-replay.ts';
import { ReplaySession } from './replay-session.ts';

/** One seat of a replay, kept level with the clock of the match beside it. */
export function runGhost(opened: OpenReplay, seat: number): GhostRun {
  const session = new ReplaySession(opened);
  const name = opened.replay.names[seat] ?? 'Ghost';
  session.speed = 0;
  return (now) => {
    session.runTo(Math.min(now, opened.replay.length));
    const { view, places } = session.advance(0, null, seat);
    return { name, seat, view, places };
  };
}
