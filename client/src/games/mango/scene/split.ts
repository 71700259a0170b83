/** A part of the screen, in shares of its width and height. */
export interface Part {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** One part for each player at a screen: quarters for four, and otherwise strips along its longer side. */
export function splitScreen(count: number, isTall: boolean): Part[] {
  const columns = count === 4 ? 2 : isTall ? 1 : count;
  const rows = count / columns;
  return Array.from({ length: count }, (_, index) => ({
    left: (index % columns) / columns,
    top: Math.floor(index / columns) / rows,
    width: 1 / columns,
    height: 1 / rows,
  }));
}

export function styleOfPart({ left, top, width, height }: Part): Record<keyof Part, string> {
  const percent = (share: number) => `${share * 100}%`;
  return { left: percent(left), top: percent(top), width: percent(width), height: percent(height) };
}
