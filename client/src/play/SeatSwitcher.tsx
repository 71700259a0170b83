import { ChevronLeft } from 'pixelarticons/react/ChevronLeft';
import { ChevronRight } from 'pixelarticons/react/ChevronRight';
import type { Occupant } from '../games/contract.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { SeatBadge } from '../ui/SeatBadge.tsx';

interface SeatSwitcherProps {
  occupants: readonly Occupant[];
  seat: number;
  onChange(seat: number): void;
}

/** Picks the player that a watcher follows. */
export function SeatSwitcher({ occupants, seat, onChange }: SeatSwitcherProps) {
  const { length } = occupants;
  const followed = occupants[seat];
  return (
    <div className="seat-switcher">
      {length > 1 && (
        <IconButton
          icon={ChevronLeft}
          label="Follow the player before"
          onClick={() => onChange((seat + length - 1) % length)}
        />
      )}
      <span className="clipped">
        <SeatBadge badge={followed?.badge ?? 0} /> <bdi>{followed?.name}</bdi>
      </span>
      {length > 1 && (
        <IconButton icon={ChevronRight} label="Follow the next player" onClick={() => onChange((seat + 1) % length)} />
      )}
    </div>
  );
}
