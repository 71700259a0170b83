import { formatGap } from '#shared/format.ts';
import type { Ghost } from '../games/contract.ts';
import { type LiveStore, liveRef } from '../ui/live.tsx';
import './ghost-gap.css';

const tenthsOf = (ghost: Ghost | null) => (ghost?.gapMs == null ? null : Math.round(ghost.gapMs / 100));

/** While the player is down, their last gap stays, dimmed. */
function writeGap(element: HTMLElement, tenths: number | null): void {
  element.dataset.side = tenths === null ? 'unknown' : tenths > 0 ? 'behind' : 'ahead';
  if (tenths !== null) element.textContent = formatGap(tenths * 100, 1);
}

function writeName(element: HTMLElement, name: string): void {
  element.textContent = name;
}

/** How many seconds the player is behind the ghost, or ahead of it, as a racing game shows a split. */
export function GhostGap({ ghost }: { ghost: LiveStore<Ghost | null> }) {
  return (
    <p className="ghost-gap" title="Your gap to the ghost">
      <bdi className="clipped" ref={liveRef(ghost, (shown) => shown?.name ?? '', writeName)} />
      <b className="digits" ref={liveRef(ghost, tenthsOf, writeGap)} />
    </p>
  );
}
