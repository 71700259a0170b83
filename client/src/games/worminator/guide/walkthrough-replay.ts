import { rerun } from '#shared/engine/recording.ts';
import type { Replay } from '#shared/engine/replay.ts';
import { BUILT_INS, walkthroughOf } from '#shared/games/worminator/levels/catalogue.ts';
import { rules } from '#shared/games/worminator/rules.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';

export const RECORDED = BUILT_INS.filter(({ walkthrough }) => walkthrough);

export function walkthroughReplay(id: string): Replay {
  const recording = walkthroughOf(id);
  if (!recording) throw new Error(`The level ${id} has no walkthrough.`);
  return { ...recording, rulesId: RULES_IDS.worminator ?? '', hash: rerun(rules, recording).hash, names: ['Bot'] };
}

/** Any level but a secret one. */
export function randomWalkthrough(): Replay {
  const levels = RECORDED.filter(({ isSecret }) => !isSecret);
  return walkthroughReplay(levels[Math.floor(Math.random() * levels.length)]?.id ?? '');
}
