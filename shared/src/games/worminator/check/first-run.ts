import { seconds } from '../../../engine/time.ts';
import type { Level } from '../level/format.ts';

const WORDS_PER_MINUTE = 200;

/**
 * An estimate of a person's first run, from the time of a curious bot's. A person also stops to read signs. Dialogue
 * is read on the move, and adds nothing.
 */
export function firstRunTicks({ objects }: Level, curiousTicks: number): number {
  const words = objects.flatMap(({ text }) => text?.split(' ') ?? []).length;
  return curiousTicks + seconds((60 * words) / WORDS_PER_MINUTE);
}
