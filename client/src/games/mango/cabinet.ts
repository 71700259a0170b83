import type { Cabinet } from '../contract.ts';
import picture from './picture.webp';

export default {
  accent: '#6aa5ff',
  picture,
  alone: { mode: 'quest' },
  loadKeymap: async () => (await import('./preferences.ts')).KEYMAP,
  controls: {
    gamepad: [
      { keys: ['Left stick'], does: 'Walk, or steer from above' },
      { keys: ['Right stick'], does: 'Turn' },
      { keys: ['RB'], does: 'Change the view' },
      { keys: ['Y', 'A', 'X', 'B'], does: 'Use a stocked item' },
      { keys: ['LB'], does: 'Map' },
    ],
    touch: [
      { keys: ['Swipe', 'Stick'], does: 'Steer from above' },
      { keys: ['Tap the eye'], does: 'Change the view' },
      { keys: ['Stick', 'Drag'], does: 'Walk and turn, in the others' },
      { keys: ['Tap an item'], does: 'Use it' },
      { keys: ['Tap the map'], does: 'See the whole maze' },
    ],
  },
  pages: [{ path: 'guide', title: 'Field guide', load: () => import('./guide/Guide.tsx') }],
} satisfies Cabinet;
