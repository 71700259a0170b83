import { Lock } from 'pixelarticons/react/Lock';
import { Trophy } from 'pixelarticons/react/Trophy';
import { useLocation } from 'wouter';
import { formatFigure, formatValue } from '#shared/format.ts';
import type { Shelf } from '#shared/protocol/medals.ts';
import { type CourseStanding, MEDAL_NAMES } from '#shared/trophies/medals.ts';
import { ensurePlayer } from '../api/identity.ts';
import { openParty } from '../api/new-party.ts';
import { Medal } from '../ui/Medal.tsx';
import { toastError } from '../ui/Toast.tsx';

/** Its owner is told the next figure to beat, and anyone else the best so far. */
function captionOf({ figures, earned, value, unit }: CourseStanding, isOwn: boolean): string {
  const next = figures[earned];
  if (isOwn && next !== undefined) return `${MEDAL_NAMES[earned + 1]} at ${formatFigure(next, unit)}`;
  return value === null ? 'Finished' : formatValue(value, unit);
}

/** A medal is a button that plays its level. */
export function Medals({ courses, isOwn }: { courses: CourseStanding[]; isOwn: boolean }) {
  const [, navigate] = useLocation();
  if (courses.length === 0) return null;
  const play = ({ game, modes: [mode], level }: CourseStanding) =>
    ensurePlayer()
      .then(() => openParty({ game, mode, levelId: level }))
      .then(navigate, toastError);
  return (
    <ul className="shelf-medals" aria-label="Medals">
      {courses.map((course) => (
        <li key={course.id}>
          <button type="button" className="choice" data-is-won={course.earned > 0} onClick={() => play(course)}>
            <Medal tier={course.earned} />
            <span>
              <b>{course.title}</b>
              <small className="muted">{captionOf(course, isOwn)}</small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Feats({ feats }: Pick<Shelf, 'feats'>) {
  if (feats.length === 0) return null;
  return (
    <ul className="shelf-feats" aria-label="Feats">
      {feats.map(({ id, title, task, isDone }) => (
        <li key={id} data-is-won={isDone}>
          {isDone ? <Trophy role="img" aria-label="Done" /> : <Lock role="img" aria-label="To do" />}
          <span>
            <b>{title}</b>
            <small className="muted">{task}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
