import { useMemo } from 'react';
import { formatValue } from '#shared/format.ts';
import { coach, type Lesson, type Proof } from '#shared/games/minefield/coach.ts';
import { Face, isNumber } from '#shared/games/minefield/faces.ts';
import { createGrid, rectAround, type Size } from '#shared/games/minefield/grid.ts';
import type { MineHit } from '#shared/games/minefield/review.ts';
import type { Level } from '#shared/games/minefield/types.ts';
import { PALETTE } from '../../../palette.ts';
import { COVER } from '../art/colours.ts';
import { Tile } from '../art/tiles.ts';
import { PATTERN_WORDS } from '../coach/patterns.ts';
import { nameOfCell } from '../words.ts';
import { BoardPicture } from './BoardPicture.tsx';

/** In cells, around all that a lesson points at. */
const MARGIN = 2;
const PICTURE = { longerSide: 360, leastCell: 10, mostCell: 30 } as const;
const VERDICTS = { avoidable: 'There was a safe cell', forced: 'A forced guess', tangled: 'Too tangled to tell' };
const LIST = new Intl.ListFormat('en-GB');
/** Longer proofs are counted, not recited. */
const MOST_NUMBERS_NAMED = 5;

/** One mine that was hit: whether it could have been avoided, and how. */
export function Coach({ board, hit }: { board: Level; hit: MineHit }) {
  const { lesson, ...picture } = useMemo(() => {
    const lesson = coach(createGrid(board), board.mines.length, hit.faces, hit.cell);
    return { lesson, ...illustrate(board, hit, lesson.kind === 'avoidable' ? lesson.proof : null) };
  }, [board, hit]);
  const fitting = Math.floor(PICTURE.longerSide / Math.max(picture.part.width, picture.part.height));
  const cellSize = Math.max(PICTURE.leastCell, Math.min(PICTURE.mostCell, fitting));
  const pattern = lesson.kind === 'avoidable' && PATTERN_WORDS[lesson.proof.pattern];
  return (
    <li className="minefield-lesson" data-lesson={lesson.kind}>
      <BoardPicture size={board} {...picture} cellSize={cellSize} label="The board as the mine was hit" />
      <div>
        <h4>{VERDICTS[lesson.kind]}</h4>
        <p className="muted">
          At {formatValue(hit.timeMs, 'milliseconds')}, {nameOfCell(board, hit.cell)}
        </p>
        <p>{explain(board, hit, lesson)}</p>
        {pattern && (
          <p>
            <b>Missed: {pattern.name}.</b> {pattern.rule}
          </p>
        )}
      </div>
    </li>
  );
}

function explain(board: Level, { cell: hit, faces, wasChord }: MineHit, lesson: Lesson): string {
  if (lesson.kind === 'tangled') return 'Too many layouts fit these numbers to check them all.';
  const sentences = wasChord ? ['A chord opened this mine, because a flag was on the wrong cell.'] : [];
  if (lesson.wasMineProven) sentences.push('The board already showed that this cell was a mine.');
  if (lesson.kind === 'forced') {
    const verdict = lesson.wasMineProven ? 'some other guess had to be made' : 'this was bad luck';
    return [...sentences, `No cell could be proved safe, so ${verdict}.`].join(' ');
  }
  const { safe, numbers, mines, needsMineCount } = lesson.proof;
  const digits = numbers.map((cell) => `the ${faces[cell]}`);
  const named = digits.length > MOST_NUMBERS_NAMED ? `the ${digits.length} numbers` : LIST.format(digits);
  const grounds = digits.length > 0 ? [`${named} ringed in gold`] : [];
  if (needsMineCount) grounds.push('the count of mines left');
  sentences.push(`The cell with the target, at ${nameOfCell(board, safe)}, was safe.`);
  sentences.push(`That follows from ${grounds.join(', with ')}.`);
  if (mines.some((mine) => mine !== hit && faces[mine] !== Face.Exploded))
    sentences.push('Flags mark mines that can be proved on the way.');
  return sentences.join(' ');
}

/** The player's own flags are left out, so that every flag in the picture is a proven one. */
function illustrate(size: Size, { faces, cell }: MineHit, proof: Proof | null) {
  const tiles = faces.map((face): number => (isNumber(face) || face === Face.Exploded ? face : Face.Covered));
  tiles[cell] = Face.Exploded;
  if (!proof) return { tiles, part: rectAround(size, [cell], 2 * MARGIN) };

  tiles[proof.safe] = Tile.Start;
  const rings = new Map<number, string>(proof.numbers.map((number) => [number, PALETTE.action]));
  rings.set(cell, PALETTE.danger).set(proof.safe, PALETTE.good);
  const part = rectAround(size, proof.needsMineCount ? [0, tiles.length - 1] : [...rings.keys()], MARGIN);
  for (const mine of proof.mines.filter((mine) => tiles[mine] === Face.Covered)) {
    tiles[mine] = Face.Flag;
    rings.set(mine, COVER.dark);
  }
  return { tiles, rings, part };
}
