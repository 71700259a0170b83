// How Worminator's levels play for bots, and what the bots cost. docs/developing/worminator-bot.md has the figures.
import { Argument, program } from 'commander';
import { wholeNumber } from '#server/cli/io.ts';
import { FULL_SHARE } from '#server/party/cluster/capacity.ts';
import type { BotStrength } from '#shared/engine/rules.ts';
import { findById } from '#shared/engine/selection.ts';
import { BUILT_INS, builtInLevel, CAMPAIGN_IDS } from '#shared/games/worminator/levels/catalogue.ts';
import { isActorId } from '#shared/games/worminator/stage.ts';
import { ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { DIFFICULTIES } from '#shared/games/worminator/tables/difficulties.ts';
import { MAX_HEROES } from '#shared/games/worminator/tables/hero.ts';
import { tidyJson } from './rooms/figures.ts';
import before from './worminator/before.json' with { type: 'json' };
import { type Cost, measureCost } from './worminator/cost.ts';
import { type Run, watchRun } from './worminator/fights.ts';
import { bots, mean, sum } from './worminator/party.ts';
import { measureSteps, measureWorstLevels } from './worminator/steps.ts';

interface Options {
  levels: string[];
  teams?: number[];
  seeds: number;
  strength: BotStrength;
  option: Record<string, number>;
}

/** A table's rows by name. */
type Table = Record<string, Record<string, number | string | undefined>>;

const KEEN = 2;
const ALL_OF_THEM = 'all';
const tenths = (value: number) => Math.round(value * 10) / 10;

function runsOf(options: Options, levelId: string, team: number, more = {}): Run[] {
  const party = { levelId, seats: bots(team, options.strength), options: { ...options.option, ...more } };
  return Array.from({ length: options.seeds }, (_, index) => {
    const run = watchRun({ ...party, seed: String(index + 1) });
    const name = `${levelId}, team of ${team}, seed ${index + 1}`;
    if (!run.isFinished) console.error(`${name} ${JSON.stringify(party.options)}: unfinished, at ${run.endedAt}`);
    if (run.deaths.length > 0 && program.opts().verbose) console.error(`${name}: deaths at ${run.deaths.join(' ')}`);
    return run;
  });
}

const meanOf = (runs: Run[], figure: (run: Run) => number) => tenths(mean(runs.map(figure)));

function fights(options: Options): Table {
  const rows = options.levels.flatMap((id) =>
    (options.teams ?? [3]).map((team) => {
      const runs = runsOf(options, id, team);
      const row = {
        seconds: Math.round(meanOf(runs, (run) => run.seconds)),
        killsAMinute: meanOf(runs, (run) => (60 * run.kills) / run.seconds),
        quietSeconds: meanOf(runs, (run) => run.quiet.seconds),
        quietTiles: runs[0]?.quiet.where,
        barsLost: meanOf(runs, (run) => run.barsLost),
        deaths: meanOf(runs, (run) => run.deaths.length),
        wipes: meanOf(runs, (run) => run.wipes),
      };
      return [`${id} ×${team}`, row];
    }),
  );
  return Object.fromEntries(rows);
}

/** Each cell is the mean deaths in a run, and after the slash the bars lost, which vary less. */
function deaths(options: Options): Table {
  const cell = (runs: Run[]) =>
    `${meanOf(runs, (run) => run.deaths.length)} / ${Math.round(meanOf(runs, (run) => run.barsLost))}`;
  const rows = options.levels.flatMap((id) =>
    (options.teams ?? [2]).map((team) => {
      const cells = DIFFICULTIES.map(({ name }, difficulty) => [name, cell(runsOf(options, id, team, { difficulty }))]);
      return [`${id} ×${team}`, Object.fromEntries(cells)];
    }),
  );
  return Object.fromEntries(rows);
}

function bosses(options: Options): Table {
  const table: Table = {};
  for (const id of options.levels) {
    const kinds = builtInLevel(id).objects.flatMap(({ kind }) => (isActorId(kind) ? [ACTORS[kind]] : []));
    const boss = kinds.find(({ group }) => group === 'boss');
    if (!boss) continue;
    for (const team of options.teams ?? [1, 2, 4, 8].filter((size) => size <= MAX_HEROES)) {
      const runs = runsOf(options, id, team);
      const times = runs.flatMap(({ bossSeconds }) => bossSeconds[boss.name] ?? []);
      table[`${boss.name} ×${team}`] = { seconds: Math.round(mean(times)), wipes: meanOf(runs, (run) => run.wipes) };
    }
  }
  return table;
}

/** A level's first match in the process is shown apart, since it makes the map that later matches share. */
function cost({ levels, seeds }: Options): Table {
  const msASecond = (costs: Cost[]) => sum(costs.map(({ cpuMs }) => cpuMs)) / sum(costs.map(({ seconds }) => seconds));
  const measureAll = (id: string, hasPerson: boolean) =>
    Array.from({ length: seeds }, (_, index) => measureCost(id, String(index + 1), hasPerson));
  const rowOf = ({ first, leading, following }: Record<'first' | 'leading' | 'following', Cost[]>) => ({
    firstMs: tenths(msASecond(first)),
    leadingMs: tenths(msASecond(leading)),
    followingMs: tenths(msASecond(following)),
    parties: Math.floor((FULL_SHARE * 1000) / Math.max(msASecond(leading), msASecond(following))),
    pauseMs: tenths(Math.max(...[...first, ...leading, ...following].map(({ pauseMs }) => pauseMs))),
  });
  // A server's code is compiled long before it is full.
  measureCost('proving-ground', 'warm-up', false);
  const measured = levels.map((id) => ({
    id,
    first: [measureCost(id, 'first', false)],
    leading: measureAll(id, false),
    following: measureAll(id, true),
  }));
  const all = (part: 'first' | 'leading' | 'following') => measured.flatMap((level) => level[part]);
  return {
    ...Object.fromEntries(measured.map((level) => [level.id, rowOf(level)])),
    [ALL_OF_THEM]: rowOf({ first: all('first'), leading: all('leading'), following: all('following') }),
  };
}

function rules({ levels }: Options): Table {
  const steps = levels.map(measureSteps).map(({ id, ...row }) => [id, row]);
  const worst = measureWorstLevels().map(({ name, bots, ...row }) => [`worst: ${name}, ${bots} bots`, row]);
  return Object.fromEntries([...steps, ...worst]);
}

const PARTS = { fights, deaths, bosses, cost, rules };
type Part = keyof typeof PARTS;

/** Puts in brackets what each figure was before enemies hunted, where that was measured. */
function besideBefore(part: Part, table: Table): Table {
  const old: Table = (before as Partial<Record<Part, Table>>)[part] ?? {};
  const rows = Object.entries(table).map(([name, row]) => {
    const cells = Object.entries(row).map(([column, value]) => {
      const was = old[name]?.[column];
      return [column, was === undefined ? value : `${value} (${was})`];
    });
    return [name, Object.fromEntries(cells)];
  });
  return Object.fromEntries(rows);
}

const listOf =
  <Item>(parse: (text: string) => Item) =>
  (text: string) =>
    text.split(',').map(parse);

function addOption(text: string, options: Options['option']): Options['option'] {
  const [id = '', value = '1'] = text.split('=');
  return { ...options, [id]: Number(value) };
}

program
  .name('bench worminator')
  .description('Lets bots play the campaign. Figures in brackets are from before enemies hunted.')
  .addArgument(new Argument('[parts...]', 'every part, if left out').choices(Object.keys(PARTS)))
  .option(
    '--levels <ids>',
    'with commas between',
    listOf((id) => findById(BUILT_INS, id, 'Worminator level').id),
    CAMPAIGN_IDS,
  )
  .option('--teams <sizes>', 'how many bots play, with commas between', listOf(wholeNumber(1, MAX_HEROES)))
  .option('--seeds <count>', 'how many runs each figure is the mean of', wholeNumber(1, 100), 2)
  .option('--strength <level>', '1 Rookie, 2 Keen or 3 Ace', wholeNumber(1, 3), KEEN)
  .option('--option <id=value>', "one of the lobby's options, such as difficulty=3", addOption, {})
  .option('--verbose', 'prints the tile of every death')
  .action((parts: Part[], options: Options) => {
    const report: Partial<Record<Part, Table>> = {};
    for (const part of parts.length > 0 ? parts : (Object.keys(PARTS) as Part[])) {
      report[part] = PARTS[part](options);
      console.table(besideBefore(part, report[part]));
    }
    console.log(tidyJson(report));
  })
  .parse();
