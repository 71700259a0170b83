import { MEDAL_NAMES } from '#shared/trophies/medals.ts';
import { PALETTE } from '../palette.ts';
import './medal.css';

const DISC = 'M6 4h4v1h2v1h1v2h1v4h-1v2h-1v1h-2v1H6v-1H4v-1H3v-2H2V8h1V6h1V5h2z';
const RIBBON = 'M3 0h4v1h2V0h4v2h-1v2h-1v1H5V4H4V2H3z';
const SHINE = 'M6 5h3v1H6v1H5v1H4v2H3V8h1V6h2z';

/** By tier. Each has a mark of its own, so that colour alone never has to tell two apart. */
const LOOKS = [
  null,
  { colour: PALETTE.bronze, mark: 'M7 9h2v2H7z' },
  { colour: PALETTE.silver, mark: 'M5 9h2v2H5zM9 9h2v2H9z' },
  { colour: PALETTE.action, mark: 'M7 7h2v2H7zM5 10h2v2H5zM9 10h2v2H9z' },
  { colour: PALETTE.ace, mark: 'M7 6h2v2h1v1h2v2h-2v1H9v2H7v-2H6v-1H4V9h2V8h1z' },
];

/** Tier 0 is the empty place of a medal. It is a little taller than the text beside it. */
export function Medal({ tier }: { tier: number }) {
  const look = LOOKS[tier];
  return (
    <svg className="medal" viewBox="0 0 16 16" role="img" aria-label={MEDAL_NAMES[tier]} data-tier={tier}>
      {look ? (
        <>
          <path d={RIBBON} fill={PALETTE.danger} />
          <path d={DISC} fill={look.colour} />
          <path d={SHINE} fill={PALETTE.text} opacity={0.7} />
          <path d={look.mark} fill={PALETTE.ink} opacity={0.75} />
        </>
      ) : (
        <path d={DISC} fill={PALETTE.ink} stroke={PALETTE.border} transform="translate(0 -1)" />
      )}
    </svg>
  );
}
