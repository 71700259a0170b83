import type { Review, SeatReview, Step } from '#shared/games/minefield/review.ts';
import { badgeOf, PALETTE } from '../../../palette.ts';

const PERCENT_TICKS = [0, 25, 50, 75, 100];
const SECOND_STEPS = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 3600];
const MOST_TIME_TICKS = 5;

interface ProgressChartProps {
  review: Review;
  /** Those who get a line. */
  players: readonly { seat: number; badge: number }[];
  /** This seat's line is drawn heavier, and over the others. */
  chosen: number;
}

/** Everyone's share of the board over time. Places are percentages, so it fills any width and its text stays sharp. */
export function ProgressChart({ review, players, chosen }: ProgressChartProps) {
  const lengthMs = Math.max(1000, review.timeMs);
  const step = SECOND_STEPS.find((seconds) => lengthMs / 1000 / seconds < MOST_TIME_TICKS) ?? 3600;
  const seconds = Array.from({ length: Math.floor(lengthMs / 1000 / step) + 1 }, (_, index) => index * step);
  const lines = players
    .map(({ seat, badge }) => ({ run: review.seats[seat] as SeatReview, seat, badge, isChosen: seat === chosen }))
    .sort((a, b) => Number(a.isChosen) - Number(b.isChosen));

  return (
    <div className="minefield-chart">
      <svg role="img" aria-label="Each player's share of the board over time">
        {PERCENT_TICKS.map((percent) => (
          <svg key={percent} y={`${100 - percent}%`} aria-hidden="true">
            <line x2="100%" stroke={PALETTE.raised} strokeWidth={2} />
            <text x={-10} y={4} textAnchor="end">
              {percent}%
            </text>
          </svg>
        ))}
        {seconds.map((second) => (
          <text key={second} x={`${(100_000 * second) / lengthMs}%`} y="100%" dy={22} textAnchor="middle">
            {second} s
          </text>
        ))}
        {lines.map(({ seat, ...line }) => (
          <Line key={seat} {...line} endMs={review.timeMs} lengthMs={lengthMs} />
        ))}
      </svg>
    </div>
  );
}

interface LineProps {
  run: SeatReview;
  badge: number;
  isChosen: boolean;
  endMs: number;
  lengthMs: number;
}

function Line({ run: { progress, hits, status }, badge, isChosen, endMs, lengthMs }: LineProps) {
  const latest = progress.at(-1);
  if (!latest) return null;
  const end = { cleared: latest, out: hits.at(-1) ?? latest, playing: { ...latest, timeMs: endMs } }[status];
  const xOf = ({ timeMs }: Step) => (100 * timeMs) / lengthMs;
  const at = (step: Step) => ({ x: `${xOf(step)}%`, y: `${100 - step.percent}%` });
  const stairs = [...progress, end].map((step) => `H${xOf(step)}V${100 - step.percent}`);
  const { colour, path } = badgeOf(badge);
  return (
    <g data-line={badge}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path
          d={`M${xOf(progress[0] ?? latest)} 100${stairs.join('')}`}
          fill="none"
          stroke={colour}
          strokeWidth={isChosen ? 4 : 2}
          vectorEffect="non-scaling-stroke"
        />
      </svg>
      <svg {...at(end)} aria-hidden="true">
        <path d={path} fill={colour} stroke={PALETTE.ink} transform="translate(-8 -8)" />
      </svg>
      {hits.map((hit) => (
        <svg key={hit.cell} {...at(hit)} aria-hidden="true">
          <path d="M-5-5L5 5M5-5L-5 5" stroke={PALETTE.danger} strokeWidth={3} />
        </svg>
      ))}
    </g>
  );
}
