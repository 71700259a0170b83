import { Face, isNumber } from '#shared/games/minefield/faces.ts';
import { placeOf, type Size } from '#shared/games/minefield/grid.ts';

const FACE_WORDS: Record<number, string> = {
  0: 'empty',
  [Face.Flag]: 'flag',
  [Face.Question]: 'question mark',
  [Face.Exploded]: 'mine',
  [Face.Mine]: 'mine',
  [Face.WrongFlag]: 'wrong flag',
};

/** Counting from 1, as people do. */
export function nameOfCell(size: Size, cell: number): string {
  const [x, y] = placeOf(size, cell);
  return `column ${x + 1}, row ${y + 1}`;
}

export function nameOfFace(face: number = Face.Covered): string {
  return FACE_WORDS[face] ?? (isNumber(face) ? String(face) : 'covered');
}
