import type { ReactNode } from 'react';
import { formatFigure, formatValue } from '#shared/format.ts';
import type { GameInfo } from '#shared/protocol/api.ts';
import type { Progress } from '#shared/protocol/progress.ts';
import { type CourseStanding, MEDAL_NAMES } from '#shared/trophies/medals.ts';
import { useMyBoards } from '../api/boards.ts';
import { useCourses } from '../api/medals.ts';
import { type PartyPlan, planAlone } from '../api/new-party.ts';
import { accentOf } from '../games/accent.ts';
import { pictureOfLevel } from '../games/level-pictures.ts';
import { Button } from '../ui/Button.tsx';
import { Medal } from '../ui/Medal.tsx';
import { gameToContinue, medalToOffer, nextAloneIn } from './next-alone.ts';
import './welcome-back.css';

interface WelcomeBackProps {
  games: readonly GameInfo[];
  progress: Record<string, Progress> | undefined;
  isBusy: boolean;
  onPlay(plan: PartyPlan): void;
  /** The day's panel, which stands between the other two. */
  today: ReactNode;
}

function Offer({
  title,
  game,
  levelId = '',
  children,
}: {
  title: string;
  game: string;
  levelId?: string;
  children: ReactNode;
}) {
  return (
    <section className="panel offer" aria-label={title} style={accentOf(game)}>
      <h2>{title}</h2>
      <img src={pictureOfLevel(game, levelId)} alt="" width={240} height={180} />
      {children}
    </section>
  );
}

function NextFigure({ course: { figures, earned, value, unit } }: { course: CourseStanding }) {
  return (
    <small>
      <Medal tier={earned + 1} /> {MEDAL_NAMES[earned + 1]} is {formatFigure(figures[earned] ?? 0, unit)}.
      {value !== null && ` Your best is ${formatValue(value, unit)}.`}
    </small>
  );
}

/** What a returning player's home page leads with. It holds its place while it loads, so that no button moves. */
export function WelcomeBack({ games, progress, isBusy, onPlay, today }: WelcomeBackProps) {
  const played = useMyBoards()?.played;
  const courses = useCourses();
  const game = progress && played && gameToContinue(games, progress, played);
  if (!game || !today) return <div className="welcome-back" />;

  const next = nextAloneIn(game, progress[game.id]);
  const course = medalToOffer(games, progress, courses, game);
  return (
    <div className="welcome-back">
      <Offer title="Next up" game={game.id} levelId={next.plan.levelId}>
        <p>
          <b className="accented">{game.title}</b> <small>{next.title}</small>
        </p>
        <Button isPrimary disabled={isBusy} aria-label={`Continue: ${game.title}`} onClick={() => onPlay(next.plan)}>
          Continue
        </Button>
      </Offer>
      {today}
      {course && (
        <Offer title="Nearest medal" game={course.game} levelId={course.level}>
          <p>
            <b className="accented">{course.title}</b> <NextFigure course={course} />
          </p>
          <Button
            disabled={isBusy}
            onClick={() =>
              onPlay(planAlone(games, { game: course.game, mode: course.modes[0], levelId: course.level }))
            }
          >
            Go for {MEDAL_NAMES[course.earned + 1]?.toLowerCase()}
          </Button>
        </Offer>
      )}
    </div>
  );
}
