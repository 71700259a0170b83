import { useMemo } from 'react';
import { type Puzzle, sizeOf } from '#shared/games/minefield/rush/puzzle.ts';
import { PALETTE } from '../../../palette.ts';
import { BoardPicture } from '../debrief/BoardPicture.tsx';
import type { Picture } from '../rush/picture.ts';

const RING_COLOURS = { clue: PALETTE.action, proved: PALETTE.good, wrong: PALETTE.danger } as const;

interface PuzzlePictureProps {
  puzzle: Puzzle;
  picture: Picture;
  /** In CSS pixels. */
  cellSize: number;
  label: string;
}

export function PuzzlePicture({ puzzle, picture: { tiles, rings }, ...rest }: PuzzlePictureProps) {
  const size = useMemo(() => sizeOf(puzzle), [puzzle]);
  const colours = useMemo(() => new Map(rings.map(({ cell, kind }) => [cell, RING_COLOURS[kind]])), [rings]);
  return <BoardPicture size={size} tiles={tiles} rings={rings.length > 0 ? colours : undefined} {...rest} />;
}
