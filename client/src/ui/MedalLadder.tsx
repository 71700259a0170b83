import { Check } from 'pixelarticons/react/Check';
import { formatFigure } from '#shared/format.ts';
import { type CourseStanding, MEDAL_NAMES } from '#shared/trophies/medals.ts';
import { Medal } from './Medal.tsx';

/** A course's four medals and their figures, with those that the player has marked. */
export function MedalLadder({ course: { figures, unit, earned } }: { course: CourseStanding }) {
  return (
    <ol className="medal-ladder" aria-label="Medals">
      {figures.map((figure, index) => (
        <li key={MEDAL_NAMES[index + 1]} data-state={index < earned ? 'earned' : index === earned ? 'next' : 'later'}>
          <Medal tier={index + 1} />
          <span className="digits">{formatFigure(figure, unit)}</span>
          {index < earned && <Check role="img" aria-label="Earned" />}
        </li>
      ))}
    </ol>
  );
}
