import { readInputs } from './input-codec.ts';
import { Match } from './match.ts';
import { type Recording, rerun } from './recording.ts';
import type { Rules, Setup } from './rules.ts';

/**
 * What the build emits for each game, as the default export of a module named by its hash: the rules id. The server
 * stores it, so that a replay still runs after the rules have changed. Old modules are kept for good, so this only grows.
 */
export function createRulesModule(rules: Rules) {
  return {
    start: (setup: Setup, seed: string) => Match.start(rules, setup, seed),
    readInputs,
    rerun: (recording: Recording) => rerun(rules, recording),
  };
}

export type RulesModule = ReturnType<typeof createRulesModule>;
