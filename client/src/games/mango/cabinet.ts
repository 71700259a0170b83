import type { Cabinet } from '../contract.ts';
import picture from './picture.webp';

export default {
  accent: '#6aa5ff',
  picture,
  loadKeymap: async () => (await import('./preferences.ts')).KEYMAP,
  controls: {
    gamepad: [
      { keys: ['Left stick'], does: 'Walk' },
      { keys: ['Right stick'], does: 'Look' },
      { keys: ['Y', 'A', 'X', 'B'], does: 'Use a stocked item' },
      { keys: ['LB'], does: 'Map' },
    ],
    touch: [
      { keys: ['Stick'], does: 'Walk' },
      { keys: ['Drag'], does: 'Turn' },
      { keys: ['Tap an item'], does: 'Use it' },
      { keys: ['Tap the map'], does: 'See the whole maze' },
    ],
  },
  pages: [{ path: 'guide', title: 'Field guide', load: () => import('./guide/Guide.tsx') }],
} satisfies Cabinet;
