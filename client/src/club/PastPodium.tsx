import { Trophy } from 'pixelarticons/react/Trophy';
import { formatPlace } from '#shared/format.ts';
import type { CupPodium } from '#shared/protocol/party-history.ts';
import { SeatBadge } from '../ui/SeatBadge.tsx';
import { CrownIcon } from './Reign.tsx';
import './past-podium.css';

/** The first three of a stored Cup. Their characters are not stored, so their shapes stand in for them. */
export function PastPodium({ podium }: Pick<CupPodium, 'podium'>) {
  return (
    <ol className="panel past-podium" aria-label="Podium">
      {[...podium.entries()].map(([position, { place, badge, name, points, crown }]) => (
        <li key={position} data-place={place}>
          {place === 1 && <Trophy />}
          <SeatBadge badge={badge} />
          <b>
            {crown && <CrownIcon />} <bdi>{name}</bdi>
          </b>
          <p>
            <span>{formatPlace(place)}</span>
            {points} points
          </p>
        </li>
      ))}
    </ol>
  );
}
