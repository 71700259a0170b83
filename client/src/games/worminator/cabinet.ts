import type { Cabinet } from '../contract.ts';
import picture from './picture.webp';

export default {
  accent: '#ff8a4c',
  picture,
  demo: async () => (await import('./guide/walkthrough-replay.ts')).randomWalkthrough(),
  controls: {
    keyboard: [
      { keys: ['Arrows', 'WASD'], does: 'Run, swim, duck, enter' },
      { keys: ['Space', 'Z'], does: 'Jump; with Down, drop' },
      { keys: ['X', 'J', 'Click'], does: 'Fire' },
      { keys: ['Q', 'E', '2-0'], does: 'Change weapon' },
      { keys: ['F'], does: 'Other ammunition' },
      { keys: ['Shift'], does: 'Bullet time' },
      { keys: ['M', 'Tab'], does: 'Map' },
      { keys: ['G', 'Hold R'], does: 'Mark a spot; go to a friend' },
    ],
    gamepad: [
      { keys: ['Stick', 'D-pad'], does: 'Run, swim, duck, enter' },
      { keys: ['A'], does: 'Jump; with Down, drop' },
      { keys: ['X', 'RT'], does: 'Fire' },
      { keys: ['LB', 'RB'], does: 'Change weapon' },
      { keys: ['Y'], does: 'Other ammunition' },
      { keys: ['LT'], does: 'Bullet time' },
      { keys: ['Back'], does: 'Map' },
      { keys: ['L3', 'Hold B'], does: 'Mark a spot; go to a friend' },
    ],
    touch: [
      { keys: ['Stick'], does: 'Run, swim, duck, enter' },
      { keys: ['Jump'], does: 'Jump; with Down, drop' },
      { keys: ['Fire'], does: 'Hold to keep firing' },
      { keys: ['Gun', 'Ammo'], does: 'Change weapon, ammunition' },
      { keys: ['Slow'], does: 'Bullet time' },
      { keys: ['Mark', 'Hold Join'], does: 'Mark a spot; go to a friend' },
    ],
  },
  pages: [
    { path: 'guide', title: 'Field guide', load: () => import('./guide/FieldGuide.tsx') },
    { path: 'walkthroughs', title: 'Walkthroughs', load: () => import('./guide/Walkthroughs.tsx') },
  ],
} satisfies Cabinet;
