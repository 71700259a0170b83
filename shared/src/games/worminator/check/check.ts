import type { LevelReport } from '../../../engine/game.ts';
import { rerun } from '../../../engine/recording.ts';
import { seconds } from '../../../engine/time.ts';
import type { Level } from '../level/format.ts';
import { recordingOf, standardSetup } from '../level/walkthrough.ts';
import { BUILT_INS } from '../levels/catalogue.ts';
import { rules } from '../rules.ts';
import { loadStage, type PlacedActor, type Stage } from '../stage.ts';
import { ACTORS, isKillable } from '../tables/actors.ts';
import { PICKUPS } from '../tables/pickups.ts';
import { findFaults, hasEnding } from './faults.ts';
import { survey } from './survey.ts';
import { trialRun } from './trial-run.ts';

/** The bot's tries share this much playing time, which keeps a check to a few seconds. */
const TRIAL_TICKS = seconds(8 * 60);
const MOST_TRIES = 4;

/** Hazards count, but for those that the original's maps count as scenery. */
function countsAsEnemy({ kind }: PlacedActor): boolean {
  const { group, isMarker } = ACTORS[kind];
  return group !== 'prop' && !isMarker && kind !== 'boulder' && kind !== 'stompingFoot';
}

/** A walkthrough is found by the level's name, but proves nothing until it has been run on this very level. */
function hasWalkthrough(level: Level): boolean {
  const stored = BUILT_INS.find(({ drawing }) => drawing.name === level.name)?.walkthrough;
  return stored !== undefined && rerun(rules, recordingOf(stored, level)).finished;
}

function botFinishes(stage: Stage): boolean {
  for (let tries = 1, ticksLeft = TRIAL_TICKS; tries <= MOST_TRIES && ticksLeft > 0; tries++) {
    const { walkthrough, match } = trialRun(stage, { seed: String(tries), mostTicks: ticksLeft });
    if (walkthrough) return true;
    ticksLeft -= match.now;
  }
  return false;
}

/** `beatable` is true only when real inputs have finished the level, alone and unarmed on Normal. */
export function checkLevel(level: Level): LevelReport {
  const stage = loadStage(standardSetup(level));
  const { reachesExit, problems } = survey(stage);
  const isHopeless = reachesExit === false || !hasEnding(stage);
  const isProven = hasWalkthrough(level) || (reachesExit === true && botFinishes(stage));
  return {
    name: level.name,
    width: level.width,
    height: level.height,
    start: [level.start.x, level.start.y],
    enemies: stage.actors.filter(countsAsEnemy).length,
    killable: stage.actors.filter(({ kind }) => isKillable(ACTORS[kind])).length,
    pickups: stage.pickups.filter(({ kind }) => PICKUPS[kind].gift.type !== 'item').length,
    beatable: isProven || (isHopeless ? false : null),
    problems: [...findFaults(level), ...problems],
  };
}
