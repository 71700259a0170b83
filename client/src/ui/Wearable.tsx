import { type Wearable, type WearableId, wornIn } from '#shared/trophies/wardrobe.ts';
import { PALETTE } from '../palette.ts';
import './wearable.css';
import { pixelsOfHat, TRAILS } from './wearables.ts';

/** For an `svg`. It stands on the origin, one unit to a pixel. */
export function HatShape({ id }: { id: WearableId<'hat'> }) {
  const pixels = pixelsOfHat(id);
  const pathOf = (some: typeof pixels) => some.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');
  return (
    <g data-hat={id} stroke="none" shapeRendering="crispEdges">
      <path d={pathOf(pixels)} stroke={PALETTE.ink} strokeWidth={1} />
      {[...new Set(pixels.map(({ colour }) => colour))].map((fill) => (
        <path key={fill} fill={fill} d={pathOf(pixels.filter(({ colour }) => colour === fill))} />
      ))}
    </g>
  );
}

/** The specks of a trail's picture, from its tail. */
const SPECKS = [
  { x: -7, y: -2, size: 1 },
  { x: -5, y: -5, size: 1 },
  { x: -4, y: -2, size: 2 },
  { x: -1, y: -6, size: 2 },
  { x: 0, y: -3, size: 3 },
  { x: 4, y: -6, size: 3 },
];

/** One thing to wear, by itself. */
export function WearablePicture({ wearable: { id } }: { wearable: Wearable }) {
  const [hat, trail] = [wornIn(id, 'hat'), wornIn(id, 'trail')];
  return (
    <svg className="wearable" viewBox="-8 -10 16 13" data-backdrop={wornIn(id, 'backdrop')} aria-hidden>
      {hat && <HatShape id={hat} />}
      {trail &&
        SPECKS.map(({ x, y, size }, index) => (
          <rect key={x} x={x} y={y} width={size} height={size} fill={TRAILS[trail][index % TRAILS[trail].length]} />
        ))}
    </svg>
  );
}
