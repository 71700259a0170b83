import type { Cabinet } from '../contract.ts';
import picture from './picture.webp';

export default {
  accent: '#ff8a4c',
  picture,
  alone: { mode: 'campaign' },
  demo: async () => (await import('./guide/walkthrough-replay.ts')).randomWalkthrough(),
  loadKeymap: async () => (await import('./keymap.ts')).KEYMAP,
  controls: {
    gamepad: [
      { keys: ['Stick', 'D-pad'], does: 'Run, aim, duck, enter' },
      { keys: ['Right stick'], does: 'Aim' },
      { keys: ['A'], does: 'Jump; with Down, drop' },
      { keys: ['X', 'RT'], does: 'Fire' },
      { keys: ['LB', 'RB'], does: 'Change weapon' },
      { keys: ['Y'], does: 'Other ammunition' },
      { keys: ['LT'], does: 'Bullet time' },
      { keys: ['Back'], does: 'Map' },
      { keys: ['L3', 'Hold B'], does: 'Mark a spot; go to a friend' },
    ],
    touch: [
      { keys: ['Stick'], does: 'Run, aim, duck, enter' },
      { keys: ['Jump'], does: 'Jump; with Down, drop' },
      { keys: ['Fire'], does: 'Hold to fire; drag to aim' },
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
