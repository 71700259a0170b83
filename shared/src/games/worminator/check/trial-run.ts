import { fromUint8Array } from 'js-base64';
import { idleControls, MAX_SEATS } from '../../../engine/input.ts';
import { InputWriter } from '../../../engine/input-codec.ts';
import { Match } from '../../../engine/match.ts';
import { seconds } from '../../../engine/time.ts';
import { Allowance } from '../bot/allowance.ts';
import { atlasOf } from '../bot/atlas.ts';
import { createBot, type Temper } from '../bot/bot.ts';
import type { WormEvent } from '../events.ts';
import type { Walkthrough } from '../level/walkthrough.ts';
import { rules } from '../rules.ts';
import type { Stage } from '../stage.ts';
import type { WormTypes } from '../state.ts';

const LONGEST_RUN_TICKS = seconds(10 * 60);
const MOST_RETURNS = 4;

export interface TrialRun {
  /** Null if the bot fell too often, or ran out of time. */
  walkthrough: Walkthrough | null;
  match: Match<WormTypes>;
}

export interface TrialOptions extends Pick<Temper, 'isCurious'> {
  seed: string;
  mostTicks?: number;
  listen?(event: WormEvent, now: number): void;
}

/**
 * Lets the bot play a stage alone, with all the time it wants to think, until it finishes. It may return to a checkpoint
 * a few times, but a fall before the first ends the run.
 */
export function trialRun(stage: Stage, options: TrialOptions): TrialRun {
  const { seed, mostTicks = LONGEST_RUN_TICKS, isCurious, listen } = options;
  const controls = Array.from({ length: MAX_SEATS }, idleControls);
  const match = new Match(rules, stage, { now: 0, endedAt: null, controls, state: rules.create(stage, seed) });
  match.emit = (event) => listen?.(event, match.now);
  const unlimited = new Allowance(atlasOf(stage), Number.POSITIVE_INFINITY);
  const bot = createBot({ seat: 0, strength: 3, seed }, { allowanceOf: () => unlimited, isCurious });
  const log = new InputWriter();
  const { state } = match;
  const hasLost = () => state.restartTicks !== null && (!state.checkpoint || state.restarts >= MOST_RETURNS);
  while (!match.isOver && !hasLost() && match.now < mostTicks) {
    const input = bot(() => match.view(0), match.now);
    if (input) {
      log.write({ at: match.now, seat: 0, input });
      match.apply(0, input);
    }
    match.advanceTo(match.now + 1);
  }
  return { match, walkthrough: match.isOver ? { seed, ticks: match.now, inputs: fromUint8Array(log.bytes()) } : null };
}
