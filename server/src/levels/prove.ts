import type { Game } from '#shared/engine/game.ts';
import type { TimedInput } from '#shared/engine/input.ts';
import { readInputs } from '#shared/engine/input-codec.ts';
import { Match } from '#shared/engine/match.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { decodeReplay, type Replay } from '#shared/engine/replay.ts';
import { select } from '#shared/engine/selection.ts';
import { MS_PER_UNIT } from '#shared/engine/time.ts';
import { withCustomLevels, workshopOf } from '#shared/engine/workshop.ts';
import { findGame } from '#shared/games/registry.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import { MAX_PROOF_MINUTES } from '#shared/protocol/limits.ts';
import { admitLevel, type SoundLevel } from './admit.ts';

const MINUTE_MS = 60_000;
const LEVEL_ID = 'unpublished';

/** Only what one player's hands can send, so that no second seat and no call of time helps them. */
function* ownInputs({ inputs, length }: Replay): Generator<TimedInput> {
  for (const timed of readInputs(inputs)) {
    const isOwn = timed.seat === 0 && (timed.input.kind === 'controls' || timed.input.kind === 'action');
    if (!isOwn) throw new Refusal('A level must be finished by its author alone.');
    if (timed.at > length) throw new Refusal('This replay has inputs after its own end.');
    yield timed;
  }
}

/** From a standard start, whatever the replay's own setup claims. Answers with what the finish would rank with. */
function requireFinish(game: Game, level: unknown, replay: Replay): number | null {
  const workshop = workshopOf(game);
  const playable = withCustomLevels(game, [{ game: game.id, id: LEVEL_ID, level, isPublished: false }]);
  const selection = select(playable, { mode: workshop.modes[0], levelId: LEVEL_ID });
  const match = Match.start(game.rules, { ...selection, level, seats: [{ bot: 0 }] }, replay.seed);
  match.play(ownInputs(replay), replay.length);
  const result = match.result();
  if (!result?.finished) throw new Refusal('This replay does not finish the level.');
  const objection = workshop.whyNoProof?.(result);
  if (objection) throw new Refusal(objection);
  return workshop.rank(result)[0]?.value ?? null;
}

/** A level that its author has finished. It stays JSON, since publishing only stores it. */
export type ProvenLevel = Omit<SoundLevel, 'level'> & { json: string; authorValue: number | null };

/** Answers with the level that a replay file finishes, or throws a `Refusal`. */
export function proveLevel(file: Uint8Array): ProvenLevel {
  const replay = decodeReplay(file);
  const game = findGame(replay.setup.game);
  if (replay.rulesId !== RULES_IDS[game.id]) {
    throw new Refusal('The game has been updated since that finish; reload the page and finish the level again.');
  }
  if (replay.length * MS_PER_UNIT[game.rules.clock] > MAX_PROOF_MINUTES * MINUTE_MS) {
    throw new Refusal(`To be published, a level must be finished within ${MAX_PROOF_MINUTES} minutes.`);
  }
  const { level, ...about } = admitLevel(game, replay.setup.level);
  const authorValue = requireFinish(game, level, replay);
  return { ...about, json: JSON.stringify(level), authorValue };
}
