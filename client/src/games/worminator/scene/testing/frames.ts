import type { WormTypes } from '#shared/games/worminator/state.ts';
import type { Playing } from '#shared/games/worminator/testing/play.ts';
import { WHOLE_SCREEN } from '../../../../input/controller.ts';
import type { Frame } from '../../../contract.ts';

/** The match as it stands, for a screen that plays some seats. It takes the events that have gathered. */
export function frameOf({ match, events }: Playing, seats: readonly number[] = [0]): Frame<WormTypes> {
  const view = match.view(0);
  const locals = seats.map((seat) => ({ seat, name: '', badge: seat, controller: WHOLE_SCREEN }));
  const seat = { seat: seats[0] ?? 0, isOwnSeat: true, locals, isInControl: true, occupants: [], ghost: null };
  const time = { now: match.now, elapsedSeconds: 1 / 60 };
  return { view, confirmedView: view, events: events.splice(0), positions: new Map(), ...time, ...seat };
}
