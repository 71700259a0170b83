import type { ReactNode } from 'react';
import type { CupPodium } from '#shared/protocol/party-history.ts';
import { Rank } from '../boards/cells.tsx';
import { SeatBadge } from '../ui/SeatBadge.tsx';
import { CrownIcon } from './Reign.tsx';

type Standing = CupPodium['podium'][number];

const FEATS = { won: 'Took the crown', defended: 'Defended the crown' } as const;

interface PlacesProps<Place> {
  places: readonly Place[];
  noteOf?(place: Place): ReactNode;
}

/** How a past round or Cup ended, as a line of names that wraps. */
export function Places<Place extends Standing>({ places, noteOf }: PlacesProps<Place>) {
  return (
    <ol className="places">
      {[...places.entries()].map(([position, own]) => (
        <li key={position}>
          <Rank rank={own.place} />
          <SeatBadge badge={own.badge} />
          <bdi className="clipped">{own.name}</bdi>
          {own.crown && <CrownIcon label={FEATS[own.crown]} />}
          {own.points !== null && <span className="digits muted">{own.points} pts</span>}
          {noteOf?.(own)}
        </li>
      ))}
    </ol>
  );
}
