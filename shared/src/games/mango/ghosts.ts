import type { Recording } from '../../engine/recording.ts';
import type { Setup } from '../../engine/rules.ts';
import { recordingFrom, type StoredRun } from '../../trophies/ghosts.ts';
import recorded from './ghosts.json' with { type: 'json' };
import { QUEST_LEVELS } from './levels.ts';

/** A bot's fastest clear of each maze of the quest. `time` is the result's, which StopTime holds back. */
export const GHOSTS: Record<string, StoredRun & { time: number }> = recorded;

/** Alone, with nothing carried. */
export function ghostSetupOf(levelId: string): Setup {
  const level = QUEST_LEVELS.find(({ id }) => id === levelId)?.make('');
  return { game: 'mango', mode: 'quest', levelId, level, options: {}, seats: [{ bot: 0 }] };
}

export function ghostOf(levelId: string): Recording | null {
  const run = GHOSTS[levelId];
  return run ? recordingFrom(run, ghostSetupOf(levelId)) : null;
}
