import type { Game } from '#shared/engine/game.ts';
import { readInputs } from '#shared/engine/input-codec.ts';
import { rerun, type Summary } from '#shared/engine/recording.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { decodeReplay, MAX_REPLAY_BYTES, type Replay } from '#shared/engine/replay.ts';
import type { RulesModule } from '#shared/engine/rules-module.ts';
import { MS_PER_UNIT } from '#shared/engine/time.ts';
import { findGame } from '#shared/games/registry.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import { HOUR_MS } from '../store/periods.ts';
import { printLine, readInput } from './io.ts';

const LONGEST_HOURS = 6;

/** A damaged file must not keep the rules stepping for days. */
function checkLength(game: Game, { length, inputs }: Replay): void {
  if (length * MS_PER_UNIT[game.rules.clock] > LONGEST_HOURS * HOUR_MS) {
    throw new Refusal(`This replay is longer than the limit of ${LONGEST_HOURS} hours.`);
  }
  for (const { at } of readInputs(inputs)) {
    if (at > length) throw new Refusal('This replay has inputs after its own end.');
  }
}

async function loadOldRules(rulesId: string): Promise<RulesModule> {
  const { askOwner, hasDatabase } = await import('./owner.ts');
  const config = (await import('./settings.ts')).loadConfig();
  const code =
    hasDatabase(config) && (await askOwner<string | null>(config, { operation: 'rules', argument: rulesId }));
  if (!code) throw new Refusal(`This replay needs rules ${JSON.stringify(rulesId)}, which this arcade has never run.`);
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
}

async function runnerFor(game: Game, replay: Replay): Promise<() => Summary> {
  if (replay.rulesId !== RULES_IDS[game.id]) {
    const rules = await loadOldRules(replay.rulesId);
    return () => rules.rerun(replay);
  }
  if (!game.levelSchema.safeParse(replay.setup.level).success) {
    throw new Refusal(`This replay's level is not one that ${game.title} can play.`);
  }
  return () => rerun(game.rules, replay);
}

export async function verifyReplay(file: string): Promise<void> {
  const replay = decodeReplay(await readInput(file, MAX_REPLAY_BYTES));
  const game = findGame(replay.setup.game);
  checkLength(game, replay);
  const run = await runnerFor(game, replay);
  let summary: Summary;
  try {
    summary = run();
  } catch (cause) {
    throw new Refusal('This replay does not run under the rules that it names.', { cause });
  }
  if (summary.hash !== replay.hash) {
    throw new Refusal(`This replay ends on hash ${summary.hash}, not on the ${JSON.stringify(replay.hash)} it claims.`);
  }
  printLine(summary);
}
