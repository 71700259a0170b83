import type { Game } from '#shared/engine/game.ts';
import { MAX_SEATS } from '#shared/engine/input.ts';
import { summarise } from '#shared/engine/recording.ts';
import { Referee } from '#shared/engine/referee.ts';
import type { Replay } from '#shared/engine/replay.ts';
import type { BotStrength } from '#shared/engine/rules.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import type { Practice } from '../games/contract.ts';
import type { GhostRun } from './frame-loop.ts';
import { runGhost } from './ghost.ts';
import { openReplay } from './open-replay.ts';

/** An unranked match that runs wholly in this page. */
export interface PracticeMatch {
  referee: Referee;
  /** A saved game carries on under the rules that it began with. */
  rulesId: string;
  ghost: GhostRun | null;
  /** It carries on from a save. */
  isLoaded?: boolean;
}

/** The match so far. */
export function replayOf({ referee, rulesId }: PracticeMatch, names: string[]): Replay {
  return { ...referee.recording(), rulesId, hash: summarise(referee.match).hash, names };
}

const letPageBreathe = () => new Promise<void>((resolve) => setTimeout(resolve));
const randomSeed = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * `?mode=`, `level=`, `bots=`, `strength=` and `seed=` set the match up. `watch=1` gives a bot the first seat too, and
 * `from=` runs it on to that time. Any other name is taken for one of the mode's options.
 */
export function matchFromAddress(game: Game, search: string, isFirstTry: boolean): PracticeMatch {
  const { mode, level, bots, strength, seed, watch, from, ...options } = Object.fromEntries(
    new URLSearchParams(search),
  );
  const selection = select(game, {
    mode,
    levelId: level,
    options: Object.fromEntries(Object.entries(options).map(([id, value]) => [id, Number(value)])),
  });
  const bot = ([1, 2, 3] as const).find((known) => known === Number(strength)) ?? 2;
  const seats: BotStrength[] = [
    watch ? bot : 0,
    ...Array.from({ length: Math.min(Number(bots), MAX_SEATS) }, () => bot),
  ];
  const chosenSeed = seed && isFirstTry ? seed : randomSeed();
  const referee = new Referee(game, createSetup(game, selection, seats, chosenSeed), chosenSeed);
  referee.advanceTo(Number(from ?? 0));
  return { referee, rulesId: RULES_IDS[game.id] ?? '', ghost: null };
}

export async function matchFromRequest(game: Game, practice: Practice): Promise<PracticeMatch> {
  if ('from' in practice) {
    const { from } = practice;
    const { rules } = (await openReplay(from)).module.start(from.setup, from.seed);
    return {
      referee: await Referee.resume({ ...game, rules }, from, letPageBreathe),
      rulesId: from.rulesId,
      ghost: null,
      isLoaded: true,
    };
  }
  const { selection, carry, ghost } = practice;
  const seed = randomSeed();
  const level = practice.level ?? game.deal({ ...selection, carry: practice.carry }, seed);
  return {
    referee: new Referee(game, { ...selection, level, seats: [{ bot: 0 }], ...(carry && { carry }) }, seed),
    rulesId: RULES_IDS[game.id] ?? '',
    ghost: ghost ? runGhost(await openReplay(ghost.replay), ghost.seat) : null,
  };
}
