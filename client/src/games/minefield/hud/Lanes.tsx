import { Check } from 'pixelarticons/react/Check';
import { Play } from 'pixelarticons/react/Play';
import { Skull } from 'pixelarticons/react/Skull';
import { Snowflake } from 'pixelarticons/react/Snowflake';
import { memo } from 'react';
import { badgeOf, PALETTE } from '../../../palette.ts';
import { SeatBadge } from '../../../ui/SeatBadge.tsx';
import './lanes.css';
import type { Lane } from './model.ts';

const ICONS = {
  playing: null,
  away: <span className="muted">away</span>,
  frozen: <Snowflake role="img" aria-label="frozen" />,
  cleared: <Check role="img" aria-label="cleared" />,
  out: <Skull role="img" aria-label="out" />,
};

/** Memoised, since in a full race some lane changes many times a second. */
const LaneRow = memo(({ name, badge, isShown, percent, state, figure }: Lane) => (
  <li data-state={state} data-percent={percent} aria-current={isShown}>
    {badge === null ? <Play role="img" aria-label="ghost" /> : <SeatBadge badge={badge} />}
    <span className="clipped">{name}</span>
    {ICONS[state]}
    <span className="digits">{figure}</span>
    <div className="minefield-bar">
      <div style={{ width: `${percent}%`, background: badge === null ? PALETTE.muted : badgeOf(badge).colour }} />
    </div>
  </li>
));

/** Everyone's progress. Lanes keep their places, so that a glance always finds the same rival. */
export function Lanes({ lanes }: { lanes: readonly Lane[] }) {
  return (
    <ol className="minefield-lanes" aria-label="Progress">
      {lanes.map((lane) => (
        <LaneRow key={lane.seat} {...lane} />
      ))}
    </ol>
  );
}
