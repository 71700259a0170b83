import type { Episode } from '../catalogue.ts';

export const EPISODE_ONE: Episode = { id: 'episode-1', title: 'Episode 1: The Last Prototype', levels: [] };
