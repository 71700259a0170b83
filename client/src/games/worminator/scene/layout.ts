// How a screen of some size is shared between the picture, the HUD and the player's thumbs.
import type { Lens } from './framing.ts';
import { type Moment, positionOf } from './moment.ts';

/** The picture is enlarged by whichever whole number brings it nearest to showing this much, in the art's pixels. */
const IDEAL_VIEW = { width: 400, height: 360 };
/** A phone is smaller and shows less, and its camera pulls out to the usual view when a threat needs it. */
const PHONE_VIEW = { width: 280, height: 260 };
/** CSS pixels to one of the art's. On the smallest phones a large hero is worth more than a whole zoom. */
const LEAST_PHONE_DOT = 4 / 3;
/** The shorter side of the largest phone, in CSS pixels. */
const PHONE_PIXELS = 500;
/** In the art's pixels. On a narrower view, the status bar is the compact one at the top. */
const STATUS_BAR = { height: 38, leastWidth: 560 };
/** In CSS pixels, as in status-bar.css and touch.css. On its side, a phone has the thumbs mostly in its corners. */
const COVERED = { leastBar: 52, uprightThumbs: 208, sidewaysThumbs: 16 };
/** How far down the clear view a hero's feet are, as they come to count as high and as they stop. */
const HIGH_SHARE = { from: 0.5, until: 0.58 };

export interface Layout {
  /** Device pixels to one of the art's, with the camera at rest. */
  zoom: number;
  /** CSS pixels to one of the art's, in the HUD. */
  dot: number;
  isCompact: boolean;
  lens: Lens;
}

/** `width` and `height` are in device pixels. */
export function layoutOf(width: number, height: number, pixelRatio: number, isTouch: boolean): Layout {
  const zoomFor = (view: typeof IDEAL_VIEW) =>
    Math.max(1, Math.round(Math.min(width / view.width, height / view.height)));
  const usualZoom = zoomFor(IDEAL_VIEW);
  const isPhone = isTouch && Math.min(width, height) / pixelRatio <= PHONE_PIXELS;
  const zoom = isPhone ? Math.max(zoomFor(PHONE_VIEW), LEAST_PHONE_DOT * pixelRatio) : usualZoom;
  const dot = usualZoom / pixelRatio;
  const isCompact = isTouch || width / pixelRatio / Math.max(1, dot) < STATUS_BAR.leastWidth;
  const inArt = (cssPixels: number) => Math.round((cssPixels * pixelRatio) / zoom);
  const bar = inArt(Math.max(COVERED.leastBar, STATUS_BAR.height * dot));
  const thumbs = isTouch ? inArt(height > width ? COVERED.uprightThumbs : COVERED.sidewaysThumbs) : 0;
  const lens = {
    width: Math.ceil(width / zoom),
    height: Math.ceil(height / zoom),
    coveredAbove: isCompact ? bar : 0,
    coveredBelow: isCompact ? thumbs : bar,
    threatPull: zoom / usualZoom,
  };
  return { zoom, dot, isCompact, lens };
}

/** Whether speech, which hangs from the top of the view, would cover the hero, and should go to the bottom. */
export function isHeroHigh(moment: Moment, wasHigh: boolean): boolean {
  const { view, seat, sight, coveredAbove, coveredBelow } = moment;
  const hero = view.state.heroes[seat];
  if (!hero) return false;
  const depth =
    (positionOf(moment, seat, hero).y - sight.top - coveredAbove) / (sight.height - coveredAbove - coveredBelow);
  // A jump must not toss the speech up and down.
  return hero.isOnGround || hero.gait !== 'foot' ? depth < HIGH_SHARE[wasHigh ? 'until' : 'from'] : wasHigh;
}
