import type { Size } from '#shared/games/minefield/grid.ts';
import type { Arrangement } from '../hud/placement.ts';
import type { Rect } from '../scene/viewport.ts';

/** In CSS pixels. */
export const LARGEST_PUZZLE_CELL = 76;
const CAPTION = { height: 112, width: 172 } as const;
/** In cells: a dealt puzzle, which sets the stage's shape for all. */
const USUAL: Size = { width: 6, height: 5 };

/** The inside of the cabinet, in device pixels. It keeps its size from puzzle to puzzle. */
export interface Stage {
  whole: Rect;
  /** The rest is the caption's: below the puzzle or, on a phone on its side, to its left. */
  forPuzzle: Rect;
}

export function stageIn({ shape, area }: Arrangement, pixelRatio: number): Stage {
  const scaled = (cssPixels: number) => Math.round(cssPixels * pixelRatio);
  const beside = shape === 'short' ? scaled(CAPTION.width) : 0;
  const below = shape === 'short' ? 0 : scaled(CAPTION.height);
  const fitting = Math.min((area.width - beside) / USUAL.width, (area.height - below) / USUAL.height);
  const cell = Math.max(1, Math.floor(Math.min(fitting, scaled(LARGEST_PUZZLE_CELL))));
  const [width, height] = [cell * USUAL.width, cell * USUAL.height];
  const left = area.left + ((area.width - width - beside) >> 1);
  const top = area.top + ((area.height - height - below) >> 1);
  return {
    whole: { left, top, width: width + beside, height: height + below },
    forPuzzle: { left: left + beside, top, width, height },
  };
}
