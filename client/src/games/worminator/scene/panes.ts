// Friends at one screen share a view for as long as it can hold them all. Then it splits, so that nobody is lost.
import type { WormTypes } from '#shared/games/worminator/state.ts';
import type { Frame } from '../../contract.ts';
import type { Area } from '../art/surface.ts';
import { type Lens, MOST_PULL, pullForAll } from './framing.ts';
import type { Layout } from './layout.ts';

/** The view closes up again only once the friends are well inside it, so that it does not flicker at the limit. */
const REJOIN_PULL = 1.4;
/** A pane's zoom, as a share of the usual one. It may pull out as far as the shared view does. */
const PANE_ZOOM = 2 / 3;
/** In the art's pixels, at the usual zoom. */
const GAP_PIXELS = 2;

/** A part of the screen, and what it shows. */
export interface Pane {
  /** The seat that it follows, or null for the view that the whole screen shares. */
  seat: number | null;
  /** In device pixels. */
  area: Area;
  /** Device pixels to one of the art's, with the camera at rest. */
  zoom: number;
  lens: Lens;
}

export function shouldSplit(frame: Frame<WormTypes>, lens: Lens, isSplit: boolean): boolean {
  return frame.locals.length > 1 && pullForAll(frame, lens) > (isSplit ? REJOIN_PULL : MOST_PULL.friends);
}

/** Two rows, since the danger is mostly to the sides. Each player has the same pane whenever the screen splits. */
export function panesFor(seats: readonly number[], { zoom: usualZoom, lens }: Layout, screen: Area): Pane[] {
  const gap = Math.round(GAP_PIXELS * usualZoom);
  const zoom = usualZoom * PANE_ZOOM;
  const top = Math.round(lens.coveredAbove * usualZoom);
  const height = Math.floor((screen.height - top - lens.coveredBelow * usualZoom - gap) / 2);
  const upperCount = Math.ceil(seats.length / 2);
  return [seats.slice(0, upperCount), seats.slice(upperCount)].flatMap((row, down) => {
    const width = Math.floor((screen.width + gap) / row.length) - gap;
    const view = { width: Math.ceil(width / zoom), height: Math.ceil(height / zoom) };
    return row.map((seat, across) => ({
      seat,
      area: { left: across * (width + gap), top: top + down * (height + gap), width, height },
      zoom,
      lens: { ...view, coveredAbove: 0, coveredBelow: 0, threatPull: MOST_PULL.friends * PANE_ZOOM },
    }));
  });
}

/** The frame as one pane sees it: as if its player had the screen alone. */
export function frameIn({ seat }: Pane, frame: Frame<WormTypes>): Frame<WormTypes> {
  return seat === null ? frame : { ...frame, seat, locals: frame.locals.filter((player) => player.seat === seat) };
}
