import { badgeOf } from '../palette.ts';

/** A player's shape in their colour, as tall as the text beside it. */
export function SeatBadge({ badge }: { badge: number }) {
  const { colour, shape, path } = badgeOf(badge);
  return (
    <svg className="seat-badge" viewBox="0 0 16 16" role="img" aria-label={shape}>
      <path d={path} fill={colour} />
    </svg>
  );
}
