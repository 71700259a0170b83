import type { Episode } from '../catalogue.ts';

export const EPISODE_TWO: Episode = { id: 'episode-2', title: 'Episode 2: Swallowed Whole', levels: [] };
