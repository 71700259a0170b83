import { wornIn } from '#shared/trophies/wardrobe.ts';
import { badgeOf } from '../palette.ts';
import { HatShape } from './Wearable.tsx';

/** A player's shape in their colour, as tall as the text beside it. A hat stands out above that. */
export function SeatBadge({ badge, outfit }: { badge: number; outfit?: string }) {
  const { colour, shape, path } = badgeOf(badge);
  const hat = wornIn(outfit, 'hat');
  return (
    <svg className="seat-badge" viewBox="0 0 16 16" overflow="visible" role="img" aria-label={shape}>
      <path d={path} fill={colour} />
      {hat && (
        <g transform="translate(8 4) scale(1.5)">
          <HatShape id={hat} />
        </g>
      )}
    </svg>
  );
}
