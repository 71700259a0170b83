import { useMemo, useState } from 'react';
import type { Replay } from '#shared/engine/replay.ts';
import { correct } from '#shared/games/minefield/rush/correction.ts';
import { solve } from '#shared/games/minefield/rush/puzzle.ts';
import { type Attempt, reviewRush } from '#shared/games/minefield/rush/review.ts';
import type { Mistake } from '#shared/games/minefield/rush/types.ts';
import { PATTERNS } from '#shared/games/minefield/solver/patterns.ts';
import { Button } from '../../../ui/Button.tsx';
import { SeatBadge } from '../../../ui/SeatBadge.tsx';
import type { MatchHost, Occupant } from '../../contract.ts';
import { LESSON_LEVEL } from '../coach/lesson.ts';
import { PractiseMissed } from '../coach/PractiseMissed.tsx';
import { PuzzlePicture } from '../coach/PuzzlePicture.tsx';
import { describeStep, PATTERN_WORDS, TRUTH_WORDS } from '../coach/patterns.ts';
import '../debrief/debrief.css';
import './debrief.css';
import { withAnswer } from './picture.ts';

const FIRST_BOARD = { game: 'minefield', mode: 'noguess', levelId: 'beginner', options: {} };

interface DebriefProps {
  replay: Replay;
  seat: number;
  occupants: readonly Occupant[];
  host: MatchHost;
}

const lengthMsOf = ({ startedAt, endedAt }: Attempt) => endedAt - startedAt;

export function RushDebrief({ replay, seat, occupants, host }: DebriefProps) {
  const review = useMemo(() => reviewRush(replay), [replay]);
  const [chosen, setChosen] = useState(seat);
  if (replay.setup.levelId === LESSON_LEVEL) return <AfterLesson host={host} />;

  const attempts = review[chosen] ?? [];
  const missed = attempts.flatMap(({ mistake, ...attempt }) => (mistake ? [{ ...attempt, mistake }] : []));
  const isAlone = review.length === 1;
  return (
    <section className="stack minefield-debrief">
      <h3>Position by position</h3>
      <div className="rush-strips">
        {[...review.entries()].map(([index, own]) => (
          <button
            key={index}
            type="button"
            aria-pressed={index === chosen}
            disabled={isAlone}
            onClick={() => setChosen(index)}
          >
            <span className="clipped">
              <SeatBadge badge={occupants[index]?.badge ?? index} /> {occupants[index]?.name ?? 'Empty seat'}
            </span>
            <Strip attempts={own} lengthMs={replay.length} />
          </button>
        ))}
      </div>
      <h3>{isAlone ? 'Coach' : `Coach for ${occupants[chosen]?.name}`}</h3>
      <ByPattern attempts={attempts} />
      {missed.length === 0 && <p className="muted">No mark was wrong, so there is nothing to go over.</p>}
      <ol className="stack">
        {missed.map((attempt) => (
          <Miss key={`${chosen} ${attempt.endedAt}`} {...attempt} />
        ))}
      </ol>
      <div className="row">
        <PractiseMissed host={host} />
      </div>
    </section>
  );
}

function AfterLesson({ host }: Pick<DebriefProps, 'host'>) {
  return (
    <section className="stack minefield-debrief">
      <p>
        That is the whole game. On a real board, each safe cell that you open shows a new number, which is your next
        proof. Open all the safe cells, and you have won.
      </p>
      <div className="row">
        <Button isPrimary autoFocus onClick={() => host.practise({ selection: FIRST_BOARD })}>
          Try a real board
        </Button>
      </div>
    </section>
  );
}

/** A block for each puzzle, as wide as it took. The gap after a mistake is what that cost. */
function Strip({ attempts, lengthMs }: { attempts: readonly Attempt[]; lengthMs: number }) {
  const share = (ms: number) => `${(100 * ms) / Math.max(1, lengthMs)}%`;
  const mistakes = attempts.filter(({ mistake }) => mistake).length;
  return (
    <span className="rush-strip" role="img" aria-label={`${attempts.length - mistakes} solved, ${mistakes} missed`}>
      {attempts.map((attempt) => (
        <span
          key={`${attempt.index} ${attempt.endedAt}`}
          data-missed={attempt.mistake !== null}
          title={PATTERN_WORDS[solve(attempt.puzzle).pattern].name}
          style={{ left: share(attempt.startedAt), width: share(lengthMsOf(attempt)) }}
        />
      ))}
    </span>
  );
}

function ByPattern({ attempts }: { attempts: readonly Attempt[] }) {
  return (
    <dl className="rush-patterns">
      {PATTERNS.map((pattern) => {
        const tried = attempts.filter(({ puzzle }) => solve(puzzle).pattern === pattern);
        const solved = tried.filter(({ mistake }) => !mistake);
        const seconds = solved.reduce((sum, attempt) => sum + lengthMsOf(attempt), 0) / 1000;
        return (
          tried.length > 0 && (
            <div key={pattern}>
              <dt>{PATTERN_WORDS[pattern].name}</dt>
              <dd className="digits">
                {solved.length} of {tried.length}
              </dd>
              {solved.length > 0 && <dd className="muted">{(seconds / solved.length).toFixed(1)} s each</dd>}
            </div>
          )
        );
      })}
    </dl>
  );
}

function Miss({ index, puzzle, mistake }: Attempt & { mistake: Mistake }) {
  const { correction, picture } = useMemo(() => {
    const correction = correct(puzzle, mistake);
    return { correction, picture: withAnswer(puzzle, correction?.step, mistake.cell) };
  }, [puzzle, mistake]);
  if (!correction) return null;
  const { step, truth } = correction;
  return (
    <li className="minefield-lesson" data-lesson="avoidable">
      <PuzzlePicture puzzle={puzzle} picture={picture} cellSize={30} label="The position, with its answer" />
      <div>
        <h4>Missed: {PATTERN_WORDS[step.pattern].name}</h4>
        <p className="muted">
          Position {index + 1}
          {puzzle.minesLeft !== null && `, with ${puzzle.minesLeft} left to find`}
        </p>
        <p>
          You {mistake.isFlag ? 'flagged' : 'opened'} the cell ringed in red. {TRUTH_WORDS[truth]}. {describeStep(step)}
        </p>
      </div>
    </li>
  );
}
