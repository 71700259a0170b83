export interface Size {
  width: number;
  height: number;
}

/** Cells are numbered in reading order, from 0 at the top left. */
export interface Grid extends Size {
  cellCount: number;
  /** The up to eight cells that touch this one. */
  around(cell: number): readonly number[];
}

export function createGrid({ width, height }: Size): Grid {
  const known: (number[] | undefined)[] = new Array(width * height);
  return {
    width,
    height,
    cellCount: width * height,
    around(cell) {
      known[cell] ??= cellsAround({ width, height }, cell);
      return known[cell];
    },
  };
}

function cellsAround(size: Size, cell: number): number[] {
  const [x, y] = placeOf(size, cell);
  const cells: number[] = [];
  for (let row = Math.max(0, y - 1); row <= Math.min(size.height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(size.width - 1, x + 1); column++) {
      if (column !== x || row !== y) cells.push(row * size.width + column);
    }
  }
  return cells;
}

export function placeOf({ width }: Size, cell: number): [x: number, y: number] {
  return [cell % width, Math.floor(cell / width)];
}

/** Null if the place is off the board. */
export function cellAt({ width, height }: Size, x: number, y: number): number | null {
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : null;
}

export function middleOf({ width, height }: Size): number {
  return (height >> 1) * width + (width >> 1);
}

/** In king's moves. */
export function distanceBetween(size: Size, from: number, to: number): number {
  const [fromX, fromY] = placeOf(size, from);
  const [toX, toY] = placeOf(size, to);
  return Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
}

/** The least part of the board that holds these cells, and `margin` more on each side where there is room. */
export function rectAround(size: Size, cells: readonly number[], margin: number): Size & { left: number; top: number } {
  const span = (axis: 0 | 1, length: number) => {
    const values = cells.map((cell) => placeOf(size, cell)[axis]);
    const first = Math.max(0, values.reduce((a, b) => Math.min(a, b)) - margin);
    return [first, Math.min(length, values.reduce((a, b) => Math.max(a, b)) + margin + 1) - first] as const;
  };
  const [left, width] = span(0, size.width);
  const [top, height] = span(1, size.height);
  return { left, top, width, height };
}
