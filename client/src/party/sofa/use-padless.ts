import { padsByPort } from '../../input/gamepad.ts';
import { slotsWithoutPad } from '../../input/sofa.ts';
import { useSofa } from '../../input/sofa-controllers.ts';
import { useTicker } from '../../ui/use-ticker.ts';

function readPadless(): string {
  const sofa = useSofa.getState();
  return sofa.sharers.length === 0 ? '' : slotsWithoutPad(sofa, [...padsByPort().keys()]).join('');
}

/** The slots of this screen's players who have nothing to play with. The first gets the next pad that presses A. */
export function usePadlessSlots(): number[] {
  return [...useTicker(readPadless)].map(Number);
}
