import type { Cabinet } from '../contract.ts';
import { ACCENT } from './art/colours.ts';
import picture from './picture.webp';

export default {
  accent: ACCENT,
  picture,
  alone: { mode: 'noguess', levels: ['easy', 'medium', 'hard'] },
  loadKeymap: async () => (await import('./preferences.ts')).KEYMAP,
  controls: {
    gamepad: [
      { keys: ['D-pad'], does: 'Move the cursor' },
      { keys: ['A'], does: 'Open, or open round a number' },
      { keys: ['B'], does: 'Flag a mine' },
      { keys: ['LT', 'RT'], does: 'Point, in a team' },
      { keys: ['LB', 'RB'], does: 'Zoom' },
    ],
    touch: [
      { keys: ['Tap'], does: 'Open, or open round a number' },
      { keys: ['Hold'], does: 'Flag a mine' },
      { keys: ['Flag button'], does: 'Swap tap and hold' },
      { keys: ['Target button'], does: 'Point, in a team' },
      { keys: ['Drag', 'Pinch'], does: 'Pan and zoom' },
    ],
  },
  pages: [
    {
      path: 'learn',
      title: 'Learn to play',
      invitation: 'Never played? Learn in two minutes',
      load: () => import('./pages/Learn.tsx'),
    },
    { path: 'missed', title: 'Your misses', load: () => import('./pages/Missed.tsx') },
    { path: 'statistics', title: 'Your statistics', load: () => import('./pages/Statistics.tsx') },
    { path: 'times', title: 'Your best times', load: () => import('./pages/PersonalTables.tsx') },
    { path: 'boards', title: 'Load a board', load: () => import('./pages/BoardFiles.tsx') },
  ],
} satisfies Cabinet;
