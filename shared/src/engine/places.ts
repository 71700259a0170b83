/** The place of each score, highest first. Equal scores share a place: 1, 2, 2, 4. */
export function placesOf(scores: readonly number[]): number[] {
  return scores.map((score) => 1 + scores.filter((other) => other > score).length);
}
