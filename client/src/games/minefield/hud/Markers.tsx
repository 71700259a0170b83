import type { CSSProperties } from 'react';
import { clamp } from '#shared/engine/fixed.ts';
import { badgeOf } from '../../../palette.ts';
import { SeatBadge } from '../../../ui/SeatBadge.tsx';
import type { Marker } from './marker-model.ts';
import './markers.css';
import type { Placement } from './placement.ts';

/** Rings round cells. One whose cell is outside the window waits at the nearest edge, to show the way to it. */
export function Markers({ markers, placement }: { markers: readonly Marker[]; placement: Placement }) {
  const { window, board, cellSize } = placement;
  return markers.map(({ kind, badge, place: [column, row], isFrozen }) => {
    const [x, y] = [board.left - window.left + column * cellSize, board.top - window.top + row * cellSize];
    const [left, top] = [clamp(x, 0, window.width - cellSize), clamp(y, 0, window.height - cellSize)];
    const style = { '--cell': `${cellSize}px`, '--colour': badgeOf(badge).colour, translate: `${left}px ${top}px` };
    return (
      <div
        key={`${kind} ${badge}`}
        className="minefield-marker"
        style={style as CSSProperties}
        aria-hidden="true"
        data-kind={kind}
        data-place={`${column},${row}`}
        data-corner={badge % 4}
        data-frozen={isFrozen}
        data-beyond={Math.abs(x - left) + Math.abs(y - top) > cellSize / 2}
      >
        <SeatBadge badge={badge} />
      </div>
    );
  });
}
