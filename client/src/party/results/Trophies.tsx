import { Trophy } from 'pixelarticons/react/Trophy';
import { formatValue } from '#shared/format.ts';
import type { Outcome } from '#shared/protocol/news.ts';
import { ACE, type CourseStanding, MEDAL_NAMES } from '#shared/trophies/medals.ts';
import { Button } from '../../ui/Button.tsx';
import { Medal } from '../../ui/Medal.tsx';
import { MedalLadder } from '../../ui/MedalLadder.tsx';
import { NewTabLink } from '../../ui/NewTabLink.tsx';
import { WearablePicture } from '../../ui/Wearable.tsx';
import { WearButton } from '../../ui/WearButton.tsx';
import { useKnowledge, useParty } from '../party-context.ts';
import { useWinnings, type Winnings } from './use-winnings.ts';
import './trophies.css';

function describeNext({ figures, earned, unit }: CourseStanding, value: number | null): string {
  const [figure, name] = [figures[earned], MEDAL_NAMES[earned + 1]];
  if (earned === ACE || figure === undefined) return 'You have every medal here.';
  if (value === null) return `${name} is next.`;
  return `This was ${formatValue(Math.abs(value - figure), unit)} short of ${name?.toLowerCase()}.`;
}

interface MedalNewsProps {
  course: CourseStanding;
  value: number | null;
  isNew: boolean;
  onRetry: (() => void) | undefined;
}

function MedalNews({ course, value, isNew, onRetry }: MedalNewsProps) {
  const { me } = useParty();
  return (
    <div className="medal-news" data-is-new={isNew}>
      <Medal key={course.earned} tier={course.earned} />
      <div>
        <p>
          {isNew && <strong>{MEDAL_NAMES[course.earned]} medal! </strong>}
          {describeNext(course, value)}
        </p>
        <MedalLadder course={course} />
        <small className="muted">
          {course.earned < ACE && course.terms} <NewTabLink href={`players/${me.id}`}>Your trophies</NewTabLink>
        </small>
      </div>
      {onRetry && <Button onClick={onRetry}>Retry</Button>}
    </div>
  );
}

function Gains({ feats, wearables }: Winnings) {
  if (feats.length + wearables.length === 0) return null;
  return (
    <ul className="gains">
      {feats.map(({ id, title, task }) => (
        <li key={id}>
          <Trophy />
          <p>
            <b>Feat: {title}</b> <small className="muted">{task}</small>
          </p>
        </li>
      ))}
      {wearables.map((wearable) => (
        <li key={wearable.id}>
          <WearablePicture wearable={wearable} />
          <p>
            <b>{wearable.title}</b> <small className="muted">A new {wearable.slot}, which friends see.</small>
          </p>
          <WearButton wearable={wearable} />
        </li>
      ))}
    </ul>
  );
}

/** What the round earned this player, and the medal to try for next. */
export function Trophies({ outcome }: { outcome: Outcome }) {
  const { party } = useParty();
  const isSolo = useKnowledge(({ seating }) => seating?.isSolo);
  const winnings = useWinnings(outcome);
  if (!winnings) return null;
  const { course, value, isMedalNew } = winnings;
  // Among friends the results are about who won, so a medal is told only when it is new.
  const isTold = isMedalNew || (isSolo && !outcome.tally);
  // Where no level follows, the sheet's own button plays this one again.
  const onRetry = isSolo && outcome.nextLevelId ? () => party.send({ type: 'restart' }) : undefined;
  return (
    <section className="trophies" aria-label="Medals and feats" aria-live="polite">
      {course && isTold && <MedalNews course={course} value={value} isNew={isMedalNew} onRetry={onRetry} />}
      <Gains {...winnings} />
    </section>
  );
}

/** The same in one line, for under a podium. */
export function TrophyLine({ outcome }: { outcome: Outcome }) {
  const winnings = useWinnings(outcome);
  if (!winnings) return null;
  const { course, isMedalNew, feats, wearables } = winnings;
  const tier = isMedalNew ? course?.earned : undefined;
  const titlesOf = (things: { title: string }[]) => things.map(({ title }) => title).join(', ');
  const news = [
    tier && `${MEDAL_NAMES[tier]} medal!`,
    feats.length > 0 && `${feats.length > 1 ? 'Feats' : 'Feat'}: ${titlesOf(feats)}.`,
    wearables.length > 0 && `New to wear: ${titlesOf(wearables)}.`,
  ].filter(Boolean);
  if (news.length === 0) return null;
  return (
    <p role="status">
      {tier && <Medal tier={tier} />} {news.join(' ')}
    </p>
  );
}
