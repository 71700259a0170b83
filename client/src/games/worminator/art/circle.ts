/** Steps of this many turns never line up, so they fill a disc evenly, as a sunflower's seeds do. */
export const GOLDEN_TURN = (3 - Math.sqrt(5)) / 2;

/** The point `reach` from a centre, `turns` of the way round it, clockwise from the right. */
export function around(turns: number, reach: number, centreX = 0, centreY = 0): [x: number, y: number] {
  const angle = turns * 2 * Math.PI;
  return [centreX + Math.cos(angle) * reach, centreY + Math.sin(angle) * reach];
}
