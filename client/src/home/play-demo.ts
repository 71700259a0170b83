import type { Replay } from '#shared/engine/replay.ts';
import { ReplaySession } from '../net/sessions/replay-session.ts';
import { runFrameLoop } from '../play/frame-loop.ts';
import { openReplay } from '../play/open-replay.ts';
import { occupantsOf, replayHost } from '../replay/onlooker.ts';

const ignore = () => {};

/** Plays a replay in `surface`, silently and over and over, until `signal` says to stop. */
export async function playDemo(surface: HTMLElement, replay: Replay, signal: AbortSignal): Promise<void> {
  const opened = await openReplay(replay);
  if (signal.aborted) return;
  const session = new ReplaySession(opened);
  session.repeat({ from: 0, until: replay.length });
  const occupants = occupantsOf(replay);
  const stop = runFrameLoop({
    surface,
    client: opened.client,
    host: replayHost(replay, { restart: ignore, quit: ignore }),
    sound: { play: ignore, prepare: ignore, music: ignore },
    direction: () => ({ session, shownSeat: 0, isInControl: false, occupants }),
    onHud: ignore,
    onMenu: ignore,
    onError: ignore,
  });
  signal.addEventListener('abort', stop);
}
