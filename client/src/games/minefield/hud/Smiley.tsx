import { PALETTE } from '../../../palette.ts';
import { ICE } from '../art/colours.ts';

const HEAD = 'M5 0h6v1h2v1h1v1h1v2h1v6h-1v2h-1v1h-1v1h-2v1H5v-1H3v-1H2v-1H1v-2H0V5h1V3h1V2h1V1h2z';
const SHADE = 'M15 7h1v4h-1v2h-1v1h-1v1h-2v1H5v-1h5v-1h2v-1h1v-1h1v-2h1z';
const EYES = 'M5 4h2v3H5zM9 4h2v3H9z';
const SMILE = 'M3 9h1v1h1v1h6v-1h1V9h1v2h-1v1h-1v1H5v-1H4v-1H3z';
const FROWN = 'M4 13v-2h1v-1h6v1h1v2h-1v-1h-1v-1H6v1H5v1z';
const cross = (x: number) => `M${x} 4h1v1h1v1h1v1h-1V6h-1V5h-1zM${x + 2} 4h1v1h-1zM${x} 6h1v1h-1z`;

/** The features of each mood, on a grid of 16. */
const FEATURES = {
  calm: EYES + SMILE,
  tense: `${EYES}M7 9h2v1h1v2H9v1H7v-1H6v-2h1z`,
  cool: `M1 4h14v1h-1v2h-1v1h-3V7H9V5H7v2H6v1H3V7H2V5H1z${SMILE}`,
  dead: cross(4) + cross(9) + FROWN,
  glum: EYES + FROWN,
  frozen: 'M4 5h3v1H4zM9 5h3v1H9zM3 10h2v1h2v-1h2v1h2v-1h2v1h-2v1H9v-1H7v1H5v-1H3z',
};

export type Mood = keyof typeof FEATURES;

export function Smiley({ mood }: { mood: Mood }) {
  return (
    <svg viewBox="0 0 16 16" width={32} height={32} shapeRendering="crispEdges" aria-hidden="true" data-mood={mood}>
      <path d={HEAD} fill={mood === 'frozen' ? ICE : PALETTE.action} />
      <path d={SHADE} fill={PALETTE.ink} opacity={0.22} />
      <path d={FEATURES[mood]} fill={PALETTE.ink} />
    </svg>
  );
}
