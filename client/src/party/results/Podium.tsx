import { Trophy } from 'pixelarticons/react/Trophy';
import { type CSSProperties, useMemo } from 'react';
import { formatPlace } from '#shared/format.ts';
import type { Show } from '../../games/show.ts';
import { HandicapMark } from '../../ui/HandicapMark.tsx';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { useCountUp } from '../../ui/use-count-up.ts';
import { CrownMark } from '../club/crown.tsx';
import { useOwnIds, useParty } from '../party-context.ts';
import './podium.css';
import { portraitOf } from './portrait.ts';
import { type Standing, stepHeightOf, stepOrderOf } from './standings.ts';

/** Each reason for points has this long to itself, while the total counts up by that much. */
const GAIN_MS = 800;

interface PodiumProps {
  standings: readonly Standing[];
  show: Show | undefined;
  /** A Cup or a series has just been won. */
  hasTrophy: boolean;
}

export function Podium({ standings, show, hasTrophy }: PodiumProps) {
  const { mode } = useParty();
  const ownIds = useOwnIds();
  const isRanked = standings.some(({ place, points }) => place > 1 || points);
  return (
    <ol className="podium" aria-label="Podium" data-is-crowded={standings.length > 4}>
      {standings.map((standing, index) => {
        const { memberId, place, badge, look, outfit, name, handicap, figure, points, accolade } = standing;
        const style = { '--order': stepOrderOf(index), '--height': stepHeightOf(standings, place) } as CSSProperties;
        return (
          <li key={memberId} style={style} data-place={place} data-mine={ownIds.includes(memberId)}>
            <div className="podium-figure">
              {hasTrophy && place === 1 && <Trophy className="podium-trophy" />}
              <Portrait show={show} badge={badge} look={look} />
            </div>
            <p className="podium-name">
              <SeatBadge badge={badge} outfit={outfit} />
              <bdi className="clipped">{name}</bdi>
              <CrownMark memberId={memberId} />
            </p>
            <div className="podium-step">
              {isRanked && <b className="podium-place">{formatPlace(place)}</b>}
              {points ? <Points {...points} /> : <span className="podium-result">{figure}</span>}
              <HandicapMark kind={mode.handicap} handicap={handicap} />
            </div>
            <p className="podium-accolade">
              <b>{accolade?.title}</b> <span>{accolade?.because ?? 'Sat this one out'}</span>
            </p>
          </li>
        );
      })}
    </ol>
  );
}

function Portrait({ show, badge, look }: Pick<PodiumProps, 'show'> & Pick<Standing, 'badge' | 'look'>) {
  const address = useMemo(() => portraitOf(show, { badge, look }).toDataURL(), [show, badge, look]);
  return <img src={address} alt="" />;
}

function Points({ total, gains }: NonNullable<Standing['points']>) {
  // The first beat is a pause, in which the old totals can be read.
  const beats = gains.length + 1;
  const counted = useCountUp(beats * GAIN_MS) * beats - 1;
  const shareLeftOf = (index: number) => Math.min(1, Math.max(0, index + 1 - counted));
  const toCome = gains.reduce((sum, { points }, index) => sum + points * shareLeftOf(index), 0);
  return (
    <>
      <span className="podium-total digits">{total - Math.round(toCome)}</span>
      <span className="podium-gains">
        {gains.map(({ points, reason }, index) => (
          <span key={reason} data-is-counted={counted > index}>
            <b>+{points}</b> {reason}{' '}
          </span>
        ))}
      </span>
    </>
  );
}
