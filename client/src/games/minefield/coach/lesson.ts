import { RUSH } from '#shared/games/minefield/rush/mode.ts';
import type { Puzzle } from '#shared/games/minefield/rush/puzzle.ts';
import type { Practice } from '../../contract.ts';

export const LESSON_LEVEL = 'lesson';

interface Page {
  title: string;
  /** `{flag}` and `{open}` stand for how that is done on the player's device. */
  text: string;
  picture: string;
  minesLeft?: number;
  /** The numbers that the text speaks of. */
  ringed: number[];
}

export const LESSON: readonly Page[] = [
  {
    title: 'A number is a proof',
    text: 'It counts the mines in the eight cells around it. This 1 touches one covered cell, so that is a mine. {flag}',
    picture: '00000 01110 01#10 01110',
    ringed: [6],
  },
  {
    title: 'It proves cells safe too',
    text: 'This 1 already has its mine, under the flag. So the other cell that it touches is safe. {open}',
    picture: '00000 01110 01F10 01#10',
    ringed: [11],
  },
  {
    title: 'Higher numbers',
    text: 'This 2 touches just two covered cells. What must they be?',
    picture: '00000 01221 01##1 01221',
    ringed: [7],
  },
  {
    title: 'One proof leads to the next',
    text: 'Flag the mine that the corner 1 proves. Then find a number that has all its mines.',
    picture: '00000 00111 001## 00111',
    ringed: [7],
  },
  {
    title: 'Never guess',
    text: 'Four cells can be proved here. No number touches the other two, so leave them alone.',
    picture: '00111 001## 002## 001##',
    ringed: [2],
  },
  {
    title: 'Two numbers together',
    text: "The first 1's mine is in one of its two cells. The second 1 touches both of those, so its third cell is safe.",
    picture: '00000 00000 11111 #####',
    ringed: [10, 11],
  },
  {
    title: 'The mine count is a proof',
    text: 'No number touches the corner. But the counter says how many mines are still to be flagged. What does it prove?',
    picture: '00000 00122 002FF 002F#',
    minesLeft: 0,
    ringed: [],
  },
];

/** Puzzles with no bell, in this page alone. */
export function studyOf(levelId: string, puzzles: Puzzle[]): Practice {
  return { selection: { game: 'minefield', mode: RUSH, levelId, options: {} }, level: { puzzles, isTimed: false } };
}

export const LESSON_PUZZLES: Puzzle[] = LESSON.map(({ picture, minesLeft = null }) => ({
  rows: picture.split(' '),
  minesLeft,
}));
