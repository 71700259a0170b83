import { Link } from 'wouter';
import { keyOf, solve } from '#shared/games/minefield/rush/puzzle.ts';
import { PATTERNS } from '#shared/games/minefield/solver/patterns.ts';
import { practise } from '../../../play/practice-request.ts';
import { Button } from '../../../ui/Button.tsx';
import { WhereKept } from '../../../ui/WhereKept.tsx';
import { MOST_KEPT, practiceOf, useMissed } from '../coach/missed.ts';
import { PuzzlePicture } from '../coach/PuzzlePicture.tsx';
import { PATTERN_WORDS } from '../coach/patterns.ts';
import { withMarks } from '../rush/picture.ts';

export default function Missed() {
  const missed = useMissed();
  const groups = PATTERNS.map((pattern) => ({
    ...PATTERN_WORDS[pattern],
    puzzles: missed.filter((puzzle) => solve(puzzle).pattern === pattern),
  })).filter(({ puzzles }) => puzzles.length > 0);
  return (
    <>
      <p>
        When you hit a mine that you could have avoided, or make a wrong mark in Rush, the coach keeps the position
        here: the last {MOST_KEPT}. Solve one at the first try, and it goes.
      </p>
      {missed.length === 0 ? (
        <p className="panel">
          There is nothing to practise. <Link href="/games/minefield/learn">See the patterns</Link> that the coach
          knows.
        </p>
      ) : (
        <div className="row">
          <Button isPrimary onClick={() => practise(practiceOf(missed))}>
            Practise the latest
          </Button>
        </div>
      )}
      {groups.map(({ name, rule, puzzles }) => (
        <section key={name} className="panel stack">
          <h2>{name}</h2>
          <p className="muted">{rule}</p>
          <div className="row">
            {puzzles.map((puzzle) => (
              <PuzzlePicture
                key={keyOf(puzzle)}
                puzzle={puzzle}
                picture={withMarks(puzzle, [])}
                cellSize={22}
                label="A position that you missed"
              />
            ))}
          </div>
          <div className="row">
            <Button aria-label={`Practise: ${name}`} onClick={() => practise(practiceOf(puzzles))}>
              Practise these
            </Button>
          </div>
        </section>
      ))}
      <WhereKept things="misses" />
    </>
  );
}
