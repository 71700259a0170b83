import { readInputs } from '#shared/engine/input-codec.ts';
import { Match } from '#shared/engine/match.ts';
import { summarise } from '#shared/engine/recording.ts';
import type { Replay } from '#shared/engine/replay.ts';
import type { GameTypes } from '#shared/engine/rules.ts';
import { BUILT_INS, walkthroughOf } from '#shared/games/worminator/levels/catalogue.ts';
import { rules } from '#shared/games/worminator/rules.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';

export const RECORDED = BUILT_INS.filter(({ walkthrough }) => walkthrough);

/** Few enough to run in some tens of milliseconds, even before the rules have warmed up. */
const SLICE_TICKS = 300;

/** A replay carries the hash of its ending. It is run to there a slice at a time, so that the page stays alive. */
export async function walkthroughReplay(id: string): Promise<Replay> {
  const recording = walkthroughOf(id);
  if (!recording) throw new Error(`The level ${id} has no walkthrough.`);
  const { setup, seed, length } = recording;
  const match = Match.start<GameTypes>(rules, setup, seed);
  const inputs = [...readInputs(recording.inputs)];
  for (let from = 0; from <= length; from += SLICE_TICKS) {
    await new Promise((resume) => setTimeout(resume));
    const slice = inputs.filter(({ at }) => at >= from && at < from + SLICE_TICKS);
    match.play(slice, Math.min(length, from + SLICE_TICKS));
  }
  return { ...recording, rulesId: RULES_IDS.worminator ?? '', hash: summarise(match).hash, names: ['Bot'] };
}

/** Any level but a secret one. */
export function randomWalkthrough(): Promise<Replay> {
  const levels = RECORDED.filter(({ isSecret }) => !isSecret);
  return walkthroughReplay(levels[Math.floor(Math.random() * levels.length)]?.id ?? '');
}
