import { isMotionReduced } from '../../../settings.ts';
import { addDiv } from '../../../ui/elements.ts';
import { BONE, SHMOLLUX_COLOURS } from '../art/colours.ts';

/** How far the gum hangs into a screen 100 units across: most at the corners. */
const gumAt = (x: number) => 1 + ((x - 50) / 50) ** 2 * 9;

/** The gum reaches far above the picture, so that it still covers the edge of the screen when it bites. */
const GUM = 'M-1 -200V10.4Q50 -8.4 101 10.4V-200z';
const TEETH = [2, 11, 20, 29, 38, 54, 63, 72, 81, 90]
  .map(
    (x, tooth) =>
      `M${x} ${gumAt(x) - 1}L${x + 4} ${gumAt(x + 4) + (tooth % 5 === 2 ? 11 : 6)}L${x + 8} ${gumAt(x + 8) - 1}z`,
  )
  .join('');
const JAW = `<svg viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
  <path d="${TEETH}" fill="${BONE}" /><path d="${GUM}" fill="currentColor" /></svg>`;

/** The jaws stop short of meeting, so that a bite never hides what is ahead. */
const BITE = { ms: 380, depth: '0 17cqh' };

/** The player's own teeth, in the first person. A Shmollux always looks out between them, and Shmixman when he bites. */
export class Jaws {
  private readonly jaws: HTMLElement[];

  constructor(parent: HTMLElement) {
    this.jaws = ['mango-jaw', 'mango-jaw lower'].map((name) => Object.assign(addDiv(parent, name), { innerHTML: JAW }));
    for (const { style } of this.jaws) style.color = SHMOLLUX_COLOURS.chaser;
  }

  show(isShown: boolean): void {
    for (const jaw of this.jaws) jaw.classList.toggle('shown', isShown);
  }

  bite(color: string): void {
    const translate = isMotionReduced() ? '0 0' : BITE.depth;
    const open = { color, visibility: 'visible', translate: '0 0' };
    for (const jaw of this.jaws) {
      jaw.firstElementChild?.animate([open, { ...open, translate, offset: 0.3 }, open], BITE.ms);
    }
  }
}
