import type { Game } from '#shared/engine/game.ts';
import { readInputs } from '#shared/engine/input-codec.ts';
import { Match } from '#shared/engine/match.ts';
import { type Recording, summarise } from '#shared/engine/recording.ts';
import { encodeReplay } from '#shared/engine/replay.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';

/** A replay file to publish with, or the reason that there is none. */
export type Proof = { file: Uint8Array; ticks: number } | { objection: string };

/** An earlier finish is tried on the level as it now stands, so a new name or a change of scenery costs no new run. */
export function proofOf(game: Game, level: unknown, finish: Recording | null): Proof {
  if (!finish) return { objection: 'First show that it can be done: play it from the start to the end.' };
  const setup = { ...finish.setup, level };
  const match = Match.start(game.rules, setup, finish.seed);
  match.play(readInputs(finish.inputs), finish.length);
  const result = match.result();
  if (!result?.finished) return { objection: 'It has changed since you finished it, so finish it once more.' };
  const objection = game.workshop?.whyNoProof?.(result);
  if (objection) return { objection };
  const { hash, ticks } = summarise(match);
  return { ticks, file: encodeReplay({ ...finish, setup, hash, rulesId: RULES_IDS[game.id] ?? '', names: [] }) };
}
