import type { Size } from './grid.ts';

/** What a cell shows. The faces 0 to 8 are open cells with that number. */
export const Face = {
  Covered: 9,
  Flag: 10,
  Question: 11,
  /** A mine that this player opened. */
  Exploded: 12,
  /** Only in a prediction: opened, but the server has yet to say what is under it. */
  Pending: 13,
  /** These two appear once the round is over. */
  Mine: 14,
  WrongFlag: 15,
} as const;

/** One character for each face, in order. */
const SYMBOLS = '012345678#F?X_*!';
const FACE_BY_CODE = Int8Array.from({ length: 128 }, (_, code) => SYMBOLS.indexOf(String.fromCharCode(code)));

export function isNumber(face: number | undefined): face is number {
  return face !== undefined && face < Face.Covered;
}

/** Whether a click, a chord or a spreading opening would open it. */
export function isOpenable(face: number | undefined): boolean {
  return face === Face.Covered || face === Face.Question;
}

/** A flag, or a mine that has gone off: both count towards a chord and against the mine counter. */
export function standsForMine(face: number | undefined): boolean {
  return face === Face.Flag || face === Face.Exploded || face === Face.WrongFlag;
}

export function cellsShowing(faces: readonly number[], face: number): number[] {
  return [...faces.keys()].filter((cell) => faces[cell] === face);
}

export function countFaces(faces: readonly number[], matches: (face: number) => boolean): number {
  return faces.reduce((count, face) => count + Number(matches(face)), 0);
}

/** A string for each row, so that a patch between two views holds only the rows that changed. */
export function toRows({ width, height }: Size, faces: readonly number[]): string[] {
  const codes = faces.map((face) => SYMBOLS.charCodeAt(face));
  return Array.from({ length: height }, (_, y) => String.fromCharCode(...codes.slice(y * width, (y + 1) * width)));
}

export function fromRows(rows: readonly string[]): number[] {
  const faces: number[] = [];
  for (const row of rows) for (let x = 0; x < row.length; x++) faces.push(FACE_BY_CODE[row.charCodeAt(x)] as number);
  return faces;
}
