import { SHMOLLUX_COLOURS } from '../art/colours.ts';

/** How far the upper gum hangs into a screen 100 units each way: most at the corners. */
const gumAt = (x: number) => 1 + ((x - 50) / 50) ** 2 * 9;

const GUM = 'M-1 -1V10.4Q50 -8.4 101 10.4V-1z';
const TEETH = [2, 11, 20, 29, 38, 54, 63, 72, 81, 90]
  .map(
    (x, tooth) =>
      `M${x} ${gumAt(x) - 1}L${x + 4} ${gumAt(x + 4) + (tooth % 5 === 2 ? 11 : 6)}L${x + 8} ${gumAt(x + 8) - 1}z`,
  )
  .join('');

/** A player who is a Shmollux looks out from between its teeth. */
export function Jaws() {
  return (
    <svg className="mango-jaws" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {['', 'rotate(180 50 50)'].map((turn) => (
        <g key={turn} transform={turn || undefined}>
          <path d={TEETH} fill="#fff3d6" />
          <path d={GUM} fill={SHMOLLUX_COLOURS.chaser} />
        </g>
      ))}
    </svg>
  );
}
