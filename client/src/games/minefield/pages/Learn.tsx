import { type Puzzle, solve } from '#shared/games/minefield/rush/puzzle.ts';
import { practise } from '../../../play/practice-request.ts';
import { Button } from '../../../ui/Button.tsx';
import { EXAMPLES } from '../coach/examples.ts';
import { LESSON, LESSON_LEVEL, LESSON_PUZZLES, studyOf } from '../coach/lesson.ts';
import { PuzzlePicture } from '../coach/PuzzlePicture.tsx';
import { PATTERN_WORDS } from '../coach/patterns.ts';
import { withAnswer } from '../rush/picture.ts';
import './learn.css';

export default function Learn() {
  return (
    <>
      <section className="panel stack">
        <h2>Never played?</h2>
        <p>
          You need not guess: the numbers prove where the mines are. Find out how in {LESSON.length} small positions,
          with no clock. It takes about two minutes.
        </p>
        <div className="row">
          <Button isPrimary autoFocus onClick={() => practise(studyOf(LESSON_LEVEL, LESSON_PUZZLES))}>
            Start the lesson
          </Button>
        </div>
      </section>
      <h2>The patterns</h2>
      <p className="muted">
        These are the names that the coach uses. The numbers ringed in gold prove the cells ringed in green. A tick is a
        safe cell, and a hatched cell is open but does not matter.
      </p>
      <ul className="minefield-cards">
        {Object.values(EXAMPLES).map((puzzle) => (
          <Example key={puzzle.rows.join()} puzzle={puzzle} />
        ))}
      </ul>
    </>
  );
}

function Example({ puzzle }: { puzzle: Puzzle }) {
  const { pattern, steps } = solve(puzzle);
  const { name, rule } = PATTERN_WORDS[pattern];
  const picture = withAnswer(puzzle, steps[0]);
  return (
    <li className="panel stack">
      <h3>{name}</h3>
      <PuzzlePicture puzzle={puzzle} picture={picture} cellSize={36} label={`An example of ${name}`} />
      <p>
        {rule} {puzzle.minesLeft !== null && `Here the count is ${puzzle.minesLeft}.`}
      </p>
    </li>
  );
}
