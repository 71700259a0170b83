import type { Sound } from './sound.ts';

export const sound: Sound = { play() {}, music() {} };
