import { BONE, SHMOLLUX_COLOURS } from '../art/colours.ts';

/** How far the gum hangs into a screen 100 units across: most at the corners. */
const gumAt = (x: number) => 1 + ((x - 50) / 50) ** 2 * 9;

const GUM = 'M-1 -1V10.4Q50 -8.4 101 10.4V-1z';
const TEETH = [2, 11, 20, 29, 38, 54, 63, 72, 81, 90]
  .map(
    (x, tooth) =>
      `M${x} ${gumAt(x) - 1}L${x + 4} ${gumAt(x + 4) + (tooth % 5 === 2 ? 11 : 6)}L${x + 8} ${gumAt(x + 8) - 1}z`,
  )
  .join('');

function Jaw({ className }: { className: string }) {
  return (
    <svg className={className} viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
      <path d={TEETH} fill={BONE} />
      <path d={GUM} fill={SHMOLLUX_COLOURS.chaser} />
    </svg>
  );
}

/** A player who is a Shmollux looks out from between its teeth. */
export function Jaws() {
  return (
    <>
      <Jaw className="mango-jaw" />
      <Jaw className="mango-jaw lower" />
    </>
  );
}
