import { ReplaySession } from '../net/sessions/replay-session.ts';
import type { GhostRun } from './frame-loop.ts';
import type { OpenReplay } from './open-replay.ts';

/** One seat of a replay, kept level with the clock of the match beside it. */
export function runGhost(opened: OpenReplay, seat: number): GhostRun {
  const session = new ReplaySession(opened);
  const name = opened.replay.names[seat] ?? 'Ghost';
  session.speed = 0;
  const timeBeside = matchStopwatches(opened, session);
  return (beside) => {
    session.runTo(Math.min(timeBeside(beside), opened.replay.length));
    const { view, positions } = session.advance(0, [], seat);
    return { name, seat, view, positions };
  };
}

/** Where the stopwatch waits for the player, the ghost waits too, however long it dawdled when it was recorded. */
function matchStopwatches({ replay }: OpenReplay, session: ReplaySession): (beside: Parameters<GhostRun>[0]) => number {
  const { timedFrom } = session.playback.match.rules;
  if (!timedFrom) return ({ now }) => now;
  session.seek(replay.length);
  const ghostFrom = timedFrom(session.playback.match.view(null)) ?? 0;
  return ({ now, view }) => {
    const from = timedFrom(view);
    return from === null ? 0 : ghostFrom + Math.max(0, now - from);
  };
}
