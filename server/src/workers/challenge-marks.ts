// The tasks that run a challenge's matches again, so that no browser is asked for a score.
import { challengeSetup, markOf, type RunMark } from '#shared/engine/challenge.ts';
import { readInputs } from '#shared/engine/input-codec.ts';
import { Match } from '#shared/engine/match.ts';
import { Referee } from '#shared/engine/referee.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { decodeReplay } from '#shared/engine/replay.ts';
import { findGame } from '#shared/games/registry.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';

interface Ghost {
  /** A stored replay. */
  file: Uint8Array;
  seat: number;
}

/** Null for a replay of earlier rules, which the server does not run. */
export function markGhost({ file, seat }: Ghost): RunMark | null {
  const { rulesId, setup, seed, inputs, length } = decodeReplay(file);
  if (rulesId !== RULES_IDS[setup.game]) return null;
  const game = findGame(setup.game);
  const match = Match.start(game.rules, setup, seed);
  match.play(readInputs(inputs), length);
  const result = match.result();
  return result && markOf(game, setup.mode, result, seat);
}

/** Only the inputs of `attempt` are believed. The setup and the seed are the ghost's. */
export function markTry({ ghost, attempt }: { ghost: Ghost; attempt: Uint8Array }): RunMark {
  const { setup, seed } = decodeReplay(ghost.file);
  const replay = decodeReplay(attempt);
  if (replay.rulesId !== RULES_IDS[setup.game]) {
    throw new Refusal('The game has been updated since this page was opened; reload it and race again.');
  }
  const game = findGame(setup.game);
  const referee = new Referee(game, challengeSetup(setup, ghost.seat), seed);
  for (const { at, seat, input } of readInputs(replay.inputs)) {
    referee.advanceTo(at);
    // The referee calls time itself, and takes only what one player's hands can send.
    if (seat === 0 && (input.kind === 'controls' || input.kind === 'action')) referee.submit(seat, input);
  }
  referee.advanceTo(replay.length);
  const result = referee.match.result();
  if (!result) throw new Refusal('This try was not played to its end.');
  return markOf(game, setup.mode, result, 0);
}
