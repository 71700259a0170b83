// Other people's cursors on the board, and the cells that teammates point at.
import type { Minefield } from '#shared/games/minefield/types.ts';
import { teamOf } from '#shared/games/minefield/view.ts';
import type { Frame, LocalPlayer } from '../../contract.ts';
import { type Orientation, shownPlaceOf } from '../scene/turning.ts';
import { stateOf } from './lane-model.ts';

const POINT_LASTS_MS = 3000;

export interface Marker {
  /** A teammate's cursor glides between the cells that it is heard of at. One at this screen keeps up with its keys. */
  kind: 'teammate' | 'local' | 'point';
  badge: number;
  /** The column and row on the screen. */
  place: [x: number, y: number];
  isFrozen: boolean;
}

export function markersOf(
  { view, seat: shownSeat, now, occupants, locals }: Frame<Minefield>,
  board: Orientation,
  cursorOf: (player: LocalPlayer) => number | null,
): Marker[] {
  if (view.endedAt !== null || view.sweepers[shownSeat]?.status !== 'playing') return [];
  const markers: Marker[] = [];
  function mark(kind: Marker['kind'], seat: number, cell: number | null, badge = occupants[seat]?.badge ?? seat) {
    const sweeper = view.sweepers[seat];
    if (cell === null || !sweeper?.isPresent) return;
    const isFrozen = kind !== 'point' && stateOf(view, sweeper, now) === 'frozen';
    markers.push({ kind, badge, place: shownPlaceOf(board, cell), isFrozen });
  }
  for (const seat of teamOf(view, shownSeat)) {
    const { cursor = null, point = null } = view.sweepers[seat]?.part ?? {};
    if (!locals.some((player) => player.seat === seat)) mark('teammate', seat, cursor);
    if (point && now - point.at < POINT_LASTS_MS) mark('point', seat, point.cell);
  }
  if (locals.length > 1) for (const player of locals) mark('local', player.seat, cursorOf(player), player.badge);
  return markers;
}
