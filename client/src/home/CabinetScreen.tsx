import { useEffect, useRef } from 'react';
import { cabinetOf } from '../games/registry.ts';
import { isMotionReduced } from '../settings.ts';
import { useIdle } from './use-idle.ts';

/** Long enough that someone who came to press Play never downloads it. */
const DEMO_AFTER_MS = 15_000;

/** A picture of the game which, as in an arcade, gives way to a demo while nobody plays. */
export function CabinetScreen({ game }: { game: string }) {
  const { picture, demo } = cabinetOf(game);
  const surface = useRef<HTMLDivElement>(null);
  const isIdle = useIdle(DEMO_AFTER_MS);

  useEffect(() => {
    if (!demo || !isIdle || isMotionReduced()) return;
    const showing = new AbortController();
    Promise.all([import('./play-demo.ts'), demo()])
      .then(([{ playDemo }, replay]) => playDemo(surface.current as HTMLElement, replay, showing.signal))
      .catch(() => {}); // The picture stays.
    return () => showing.abort();
  }, [demo, isIdle]);

  return (
    <div ref={surface} className="cabinet-screen" inert>
      <img src={picture} alt="" width={640} height={480} />
    </div>
  );
}
