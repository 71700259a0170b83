// Checks built-in Worminator levels and records the bot's walkthroughs. See docs/developing/campaign.md.
import { writeFileSync } from 'node:fs';
import { program } from 'commander';
import { wholeNumber } from '#server/cli/io.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { findById } from '#shared/engine/selection.ts';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { Point } from '#shared/games/worminator/box.ts';
import { findFaults } from '#shared/games/worminator/check/faults.ts';
import { firstRunTicks } from '#shared/games/worminator/check/first-run.ts';
import { type Survey, survey } from '#shared/games/worminator/check/survey.ts';
import { type TrialRun, trialRun } from '#shared/games/worminator/check/trial-run.ts';
import type { WormEvent } from '#shared/games/worminator/events.ts';
import { levelSchema } from '#shared/games/worminator/level/schema.ts';
import { standardSetup, type Walkthrough } from '#shared/games/worminator/level/walkthrough.ts';
import { BUILT_INS, builtInLevel } from '#shared/games/worminator/levels/catalogue.ts';
import { statisticsOf } from '#shared/games/worminator/queries.ts';
import { loadStage, type Stage } from '#shared/games/worminator/stage.ts';
import { cellOf } from '#shared/games/worminator/units.ts';

interface Options {
  map?: boolean;
  trace?: boolean;
  firstRun?: boolean;
  tries: number;
}

const FOLDER = 'shared/src/games/worminator/levels/walkthroughs';
const MILESTONES = ['took', 'doorOpened', 'switched', 'boarded', 'dismounted', 'warped', 'hurt', 'downed', 'said'];
const RULER_STEP = 10;

const placeOf = ({ x, y }: Point) => `${cellOf(x)}, ${cellOf(y - 1)}`;
const timeOf = (ticks: number) => `${Math.round(ticks / TICKS_PER_SECOND)} s`;

/** The physics layer, with an `o` wherever a hero can stay. */
function printMap({ level }: Stage, { spots }: Survey): void {
  const cells = Array.from({ length: level.height }, (_, y) => [
    ...(level.layers.physics[y] ?? '').padEnd(level.width, '.'),
  ]);
  for (const { column, y } of spots) {
    const row = cells[cellOf(y - 1)];
    if (row?.[column] === '.' || row?.[column] === '~') row[column] = 'o';
  }
  const marks = Array.from({ length: Math.ceil(level.width / RULER_STEP) }, (_, step) => String(step * RULER_STEP));
  console.log(`    ${marks.map((mark) => mark.padEnd(RULER_STEP)).join('')}`);
  for (const [y, row] of cells.entries()) console.log(`${String(y).padStart(3)} ${row.join('')}`);
}

function printMilestone(event: WormEvent, now: number): void {
  if (!MILESTONES.includes(event.type)) return;
  console.log(`    ${timeOf(now)}: ${event.type} ${'pickup' in event ? `${event.pickup} ` : ''}at ${placeOf(event)}`);
}

function printRun({ walkthrough, match }: TrialRun): void {
  const { enemies, enemiesLeft } = statisticsOf(match);
  const { heroes, letters, restarts } = match.state;
  const [hero] = heroes;
  const ending = walkthrough ? 'finished' : hero?.status === 'down' ? 'fell or gave up' : 'ran out of time';
  const place = placeOf(hero ?? match.stage.start);
  const haul = `${enemies - enemiesLeft} of ${enemies} kills, ${restarts} returns and the letters "${letters}"`;
  console.log(`  The bot ${ending} at ${place} after ${timeOf(match.now)}, with ${haul}.`);
}

/** The first run with no fall, or else the one with the fewest. */
function play(stage: Stage, { tries, trace, firstRun }: Options): Walkthrough | null {
  let best: TrialRun | null = null;
  for (let seed = 1; seed <= tries; seed++) {
    const run = trialRun(stage, {
      seed: String(seed),
      isCurious: firstRun,
      listen: trace ? printMilestone : undefined,
    });
    printRun(run);
    if (!run.walkthrough) continue;
    if (!best || run.match.state.restarts < best.match.state.restarts) best = run;
    if (best.match.state.restarts === 0) break;
  }
  return best?.walkthrough ?? null;
}

/** True if the level has no problems, and the bot finished it. */
function checkAndRecord(id: string, options: Options): boolean {
  const level = levelSchema.parse(builtInLevel(id));
  const stage = loadStage(standardSetup(level, id));
  const found = survey(stage);
  const problems = [...findFaults(level), ...found.problems];
  console.log(`${id}: ${level.width} by ${level.height}, ${level.objects.length} objects`);
  if (options.map) printMap(stage, found);
  for (const { message, at } of problems) console.log(`  ${at ? `${at.join(', ')}: ` : ''}${message}`);

  const walkthrough = found.reachesExit === false ? null : play(stage, options);
  if (!walkthrough) return false;
  if (options.firstRun) console.log(`  A first run takes about ${timeOf(firstRunTicks(level, walkthrough.ticks))}.`);
  else writeFileSync(`${FOLDER}/${id}.json`, `${JSON.stringify(walkthrough, null, 2)}\n`);
  return problems.length === 0;
}

program
  .name('walkthrough')
  .description("Checks built-in Worminator levels, and records the bot's way through each.")
  .argument('[ids...]', 'every level, if left out')
  .option('--map', 'prints the level, with an o wherever a hero can stay')
  .option('--trace', 'prints what the bot takes, opens and suffers')
  .option('--first-run', "estimates a newcomer's time, and records nothing")
  .option('--tries <count>', 'how many seeds the bot may try', wholeNumber(1, 100), 3)
  .action((ids: string[], options: Options) => {
    try {
      const levels = ids.length > 0 ? ids.map((id) => findById(BUILT_INS, id, 'Worminator level')) : BUILT_INS;
      if (!levels.map(({ id }) => checkAndRecord(id, options)).every(Boolean)) process.exitCode = 1;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      program.error(error.message);
    }
  })
  .parse();
