import type { Profile } from '#shared/protocol/profiles.ts';
import { When } from './cells.tsx';

/** The least span of the vertical axis, so that a small change looks small. */
const LEAST_SPAN = 100;
const AXIS_STEP = 50;

/** A rating after each match. Matches are spaced evenly, since they come in evenings with long gaps between. */
export function RatingChart({ history }: Pick<Profile['ratings'][number], 'history'>) {
  const [first] = history;
  const last = history.at(-1);
  if (!first || !last) return null;
  const ratings = (history.length > 1 ? history : [first, first]).map(({ rating }) => rating);
  const low = Math.floor(Math.min(...ratings) / AXIS_STEP) * AXIS_STEP;
  const high = Math.max(low + LEAST_SPAN, Math.ceil(Math.max(...ratings) / AXIS_STEP) * AXIS_STEP);
  const line = ratings.map((rating, index) => `${index},${high - rating}`).join(' ');
  const [width, height] = [ratings.length - 1, high - low];
  return (
    <figure className="rating-chart">
      <div className="rating-axis digits" aria-hidden>
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" role="img">
        <title>{`Rating over time, from ${first.rating} to ${last.rating}`}</title>
        <polygon points={`0,${height} ${line} ${width},${height}`} />
        <polyline points={line} />
      </svg>
      <figcaption>
        <When at={first.at} />
        <When at={last.at} />
      </figcaption>
    </figure>
  );
}
