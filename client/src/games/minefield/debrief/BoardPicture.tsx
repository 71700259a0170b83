import { useEffect, useMemo, useRef } from 'react';
import { cellAt, type Size } from '#shared/games/minefield/grid.ts';
import { PALETTE } from '../../../palette.ts';
import type { Pen } from '../../../ui/elements.ts';
import { cornerInAtlas, paintAtlas } from '../art/tiles.ts';
import type { Rect } from '../scene/viewport.ts';

interface BoardPictureProps {
  size: Size;
  tiles: readonly number[];
  /** In CSS pixels. The picture shrinks if it has less room. */
  cellSize: number;
  label: string;
  /** In cells: the part to show, if not all. */
  part?: Rect;
  /** Cells to ring, with their colours. All the others are dimmed. */
  rings?: ReadonlyMap<number, string>;
}

const DIMMING = 'rgb(20 17 31 / 38%)';

/** A board to look at, in the same tiles as the one that is played on. New tiles repaint only the cells that differ. */
export function BoardPicture({ size, tiles, cellSize, label, part, rings }: BoardPictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { left, top, width, height } = part ?? { ...size, left: 0, top: 0 };
  const side = Math.max(1, Math.round(cellSize * devicePixelRatio));
  const hasRings = rings !== undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: A canvas that changes size is wiped, so nothing on it is kept.
  const { atlas, painted } = useMemo(
    () => ({ atlas: paintAtlas(side), painted: [] as number[] }),
    [side, width, height, hasRings],
  );

  useEffect(() => {
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true }) as Pen;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = cellAt(size, left + x, top + y) ?? 0;
        const tile = tiles[cell] ?? 0;
        if (!rings && painted[y * width + x] === tile) continue;
        painted[y * width + x] = tile;
        pen.setTransform(1, 0, 0, 1, x * side, y * side);
        pen.drawImage(atlas, ...cornerInAtlas(tile, side), side, side, 0, 0, side, side);
        if (rings) paintRing(pen, side, rings.get(cell));
      }
    }
  }, [size, tiles, rings, left, top, width, height, side, atlas, painted]);

  return (
    <canvas
      ref={canvas}
      className="minefield-picture"
      role="img"
      aria-label={label}
      width={width * side}
      height={height * side}
      style={{ width: (width * side) / devicePixelRatio }}
    />
  );
}

function paintRing(pen: Pen, side: number, colour: string | undefined): void {
  if (!colour) {
    pen.fillStyle = DIMMING;
    pen.fillRect(0, 0, side, side);
    return;
  }
  const stroke = (ink: string, width: number) => {
    pen.strokeStyle = ink;
    pen.lineWidth = width;
    pen.strokeRect(width / 2, width / 2, side - width, side - width);
  };
  const line = Math.max(2, Math.round(side / 10));
  stroke(PALETTE.ink, line + 1);
  stroke(colour, line);
}
