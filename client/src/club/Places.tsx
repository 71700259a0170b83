import type { HandicapKind } from '#shared/engine/handicap.ts';
import type { PastResult } from '#shared/protocol/party-history.ts';
import { Rank } from '../boards/cells.tsx';
import { HandicapMark } from '../ui/HandicapMark.tsx';
import { SeatBadge } from '../ui/SeatBadge.tsx';
import { CrownIcon } from './Reign.tsx';

const FEATS = { won: 'Took the crown', defended: 'Defended the crown' } as const;

/** How a past round or Cup ended, as a line of names that wraps. */
export function Places({ places, handicapKind }: Pick<PastResult, 'places'> & { handicapKind?: HandicapKind }) {
  return (
    <ol className="places">
      {[...places.entries()].map(([position, own]) => (
        <li key={position}>
          <Rank rank={own.place} />
          <SeatBadge badge={own.badge} />
          <bdi className="clipped">{own.name}</bdi>
          {own.crown && <CrownIcon label={FEATS[own.crown]} />}
          {own.points !== null && <span className="digits muted">{own.points} pts</span>}
          <HandicapMark kind={handicapKind} handicap={own.handicap} />
        </li>
      ))}
    </ol>
  );
}
