import { deepEqual } from 'fast-equals';
import { Check } from 'pixelarticons/react/Check';
import { Play } from 'pixelarticons/react/Play';
import { Skull } from 'pixelarticons/react/Skull';
import { Snowflake } from 'pixelarticons/react/Snowflake';
import { type CSSProperties, memo } from 'react';
import { badgeOf, PALETTE } from '../../../palette.ts';
import { SeatBadge } from '../../../ui/SeatBadge.tsx';
import { ACCENT } from '../art/colours.ts';
import type { Lane } from './lane-model.ts';
import './lanes.css';

const ICONS = {
  playing: null,
  away: <span className="muted">away</span>,
  frozen: <Snowflake role="img" aria-label="frozen" />,
  cleared: <Check role="img" aria-label="cleared" />,
  out: <Skull role="img" aria-label="out" />,
};

/** Whose it is, and how they stand. */
export function LaneLabel({ lane: { kind, name, badges, outfit, state, figure } }: { lane: Lane }) {
  const shapes = badges.map((badge) => <SeatBadge key={badge} badge={badge} outfit={outfit} />);
  return (
    <>
      {kind === 'ghost' && <Play role="img" aria-label="ghost" />}
      {kind === 'player' && shapes}
      <span className="clipped">{name}</span>
      {kind === 'team' && <span className="minefield-members">{shapes}</span>}
      {ICONS[state]}
      <span className="digits">{figure}</span>
    </>
  );
}

function colourOf({ kind, badges, isShown }: Lane): string {
  if (kind === 'player') return badgeOf(badges[0] ?? 0).colour;
  return isShown ? ACCENT : PALETTE.muted;
}

/** Memoised, since in a full race some lane changes many times a second. */
const LaneRow = memo(
  ({ lane }: { lane: Lane }) => (
    <li data-kind={lane.kind} data-state={lane.state} data-percent={lane.percent} aria-current={lane.isShown}>
      <LaneLabel lane={lane} />
      <div className="minefield-bar">
        <div style={{ width: `${lane.percent}%`, background: colourOf(lane) }} />
      </div>
    </li>
  ),
  deepEqual,
);

/** Everyone's progress. Lanes keep their places, so that a glance always finds the same rival. */
export function Lanes({ lanes, columns = 2 }: { lanes: readonly Lane[]; columns?: number }) {
  return (
    <ol
      className="minefield-lanes"
      aria-label="Progress"
      data-narrow={columns > 2}
      style={{ '--columns': columns } as CSSProperties}
    >
      {lanes.map((lane) => (
        <LaneRow key={lane.key} lane={lane} />
      ))}
    </ol>
  );
}
