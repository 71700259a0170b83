import { seconds } from '#shared/engine/time.ts';
import { Button } from '#shared/games/worminator/controls.ts';
import type { WormTypes } from '#shared/games/worminator/state.ts';
import { settingOf } from '../../../settings.ts';
import type { Frame } from '../../contract.ts';
import { INTRO } from '../preferences.ts';

const INTRO_TICKS = seconds(3.5);

let isOver = false;

/** The logo hangs over the first seconds that the page's player plays, until they jump or fire. */
export function showsIntro({ view, seat, now, isOwnSeat }: Frame<WormTypes>): boolean {
  if (isOver || !isOwnSeat || now === 0) return false;
  const isSkipped = ((view.state.heroes[seat]?.held ?? 0) & (Button.Jump | Button.Fire)) !== 0;
  isOver = isSkipped || now > INTRO_TICKS || !settingOf(INTRO);
  return !isOver;
}
