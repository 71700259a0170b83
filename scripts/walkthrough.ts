// Checks built-in Worminator levels and records the bot's walkthroughs. See docs/levels.md.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seconds, TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { Point } from '#shared/games/worminator/box.ts';
import { findFaults } from '#shared/games/worminator/check/faults.ts';
import { type Survey, survey } from '#shared/games/worminator/check/survey.ts';
import { trialRun } from '#shared/games/worminator/check/trial-run.ts';
import type { WormEvent } from '#shared/games/worminator/events.ts';
import { levelSchema } from '#shared/games/worminator/level/schema.ts';
import { standardSetup } from '#shared/games/worminator/level/walkthrough.ts';
import { BUILT_INS, builtInLevel } from '#shared/games/worminator/levels/catalogue.ts';
import { statisticsOf } from '#shared/games/worminator/queries.ts';
import { loadStage, type Stage } from '#shared/games/worminator/stage.ts';
import { cellOf } from '#shared/games/worminator/units.ts';

const FOLDER = 'shared/src/games/worminator/levels/walkthroughs';
const LONGEST_RUN_TICKS = seconds(10 * 60);
const MILESTONES = ['took', 'doorOpened', 'switched', 'boarded', 'dismounted', 'warped', 'hurt', 'downed', 'said'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { map: { type: 'boolean' }, trace: { type: 'boolean' }, tries: { type: 'string', default: '3' } },
});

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
  console.log(
    `    ${Array.from({ length: Math.ceil(level.width / 10) }, (_, tens) => String(tens * 10).padEnd(10)).join('')}`,
  );
  for (const [y, row] of cells.entries()) console.log(`${String(y).padStart(3)} ${row.join('')}`);
}

function trace(event: WormEvent, now: number): void {
  if (!MILESTONES.includes(event.type)) return;
  console.log(`    ${timeOf(now)}: ${event.type} ${'pickup' in event ? `${event.pickup} ` : ''}at ${placeOf(event)}`);
}

function record(id: string): boolean {
  const level = levelSchema.parse(builtInLevel(id));
  const stage = loadStage(standardSetup(level, id));
  const found = survey(stage);
  const problems = [...findFaults(level), ...found.problems];
  console.log(`${id}: ${level.width} by ${level.height}, ${level.objects.length} objects`);
  if (values.map) printMap(stage, found);
  for (const { message, at } of problems) console.log(`  ${at ? `${at.join(', ')}: ` : ''}${message}`);

  for (let seed = 1; found.reachesExit !== false && seed <= Number(values.tries); seed++) {
    const { walkthrough, match } = trialRun(stage, String(seed), LONGEST_RUN_TICKS, values.trace ? trace : undefined);
    const { enemies, enemiesLeft } = statisticsOf(match);
    const [hero = stage.start] = match.state.heroes;
    const ending = walkthrough ? 'finished' : match.now < LONGEST_RUN_TICKS ? 'fell or gave up' : 'ran out of time';
    console.log(
      `  The bot ${ending} at ${placeOf(hero)} after ${timeOf(match.now)}, with ${enemies - enemiesLeft} of ${enemies} kills.`,
    );
    if (!walkthrough) continue;
    writeFileSync(`${FOLDER}/${id}.json`, `${JSON.stringify(walkthrough, null, 2)}\n`);
    return problems.length === 0;
  }
  return false;
}

const ids = positionals.length > 0 ? positionals : BUILT_INS.map(({ id }) => id);
if (!ids.map(record).every(Boolean)) process.exitCode = 1;
