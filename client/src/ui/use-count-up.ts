import { useState } from 'react';
import { isMotionReduced } from '../settings.ts';
import { useTicker } from './use-ticker.ts';

/** Goes from 0 to 1 over `ms` from the first render, for figures to count up by. */
export function useCountUp(ms: number): number {
  const [shownAt] = useState(() => performance.now());
  return useTicker(() => (isMotionReduced() ? 1 : Math.min((performance.now() - shownAt) / ms, 1)));
}
