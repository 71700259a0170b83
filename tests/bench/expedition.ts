// How Worminator's expeditions are dealt, and how they play for bots. docs/developing/expedition.md has the figures.
import { Argument, program } from 'commander';
import { wholeNumber } from '#server/cli/io.ts';
import { Referee } from '#shared/engine/referee.ts';
import type { Setup } from '#shared/engine/rules.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { seconds, TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { checkLevel } from '#shared/games/worminator/check/check.ts';
import { findFaults } from '#shared/games/worminator/check/faults.ts';
import { dangerClockAt } from '#shared/games/worminator/expedition/danger.ts';
import { dealRun, levelOf, planSeedOf, roomLevels } from '#shared/games/worminator/expedition/generator/deal.ts';
import { Modes } from '#shared/games/worminator/expedition/plan.ts';
import { type Trip, tripOf } from '#shared/games/worminator/expedition/sectors.ts';
import { UPGRADE_IDS, type UpgradeId } from '#shared/games/worminator/expedition/upgrades.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { MAX_HEROES } from '#shared/games/worminator/tables/hero.ts';
import { BAR, bars } from '#shared/games/worminator/units.ts';
import { quantile, tidyJson } from './rooms/figures.ts';
import { bots, mean, sum } from './worminator/party.ts';

interface Options {
  seeds: number;
  from: number;
  team: number;
  mode: string;
}

const KEEN = 2;
const FIGHT = { health: bars(6), mostTicks: seconds(90), secondsPerBar: 4 };

const seedsOf = ({ seeds, from }: Options) => Array.from({ length: seeds }, (_, index) => String(from + index));
const levelsOf = (seed: string) => dealRun(planSeedOf(seed), 0).ways.flatMap((ways) => ways.map(({ level }) => level));

/** Processor time, which other programs on the machine do not add to. */
function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return { value, ms: (user + system) / 1000 };
}

function deals(options: Options) {
  const runs = seedsOf(options).map((seed) => {
    const { value: levels, ms } = timed(() => levelsOf(seed));
    return { ms, sectors: levels.length, faulty: levels.filter((level) => findFaults(level).length > 0).length };
  });
  const times = runs.map(({ ms }) => ms);
  return {
    sectors: sum(runs.map(({ sectors }) => sectors)),
    faulty: sum(runs.map(({ faulty }) => faulty)),
    runMs: { first: times[0], median: quantile(times, 0.5), p99: quantile(times, 0.99) },
  };
}

function checks(options: Options) {
  const reports = seedsOf(options).flatMap(levelsOf).map(checkLevel);
  return {
    sectors: reports.length,
    problems: reports.flatMap(({ problems }) => problems),
    unproven: reports.filter(({ beatable }) => !beatable).map(({ name }) => name),
  };
}

function wins(options: Options) {
  const runs = seedsOf(options).map((seed) => {
    const selection = select(worminator, { mode: options.mode });
    const setup = createSetup(worminator, selection, bots(options.team, KEEN), seed) as Setup<Level>;
    const referee = new Referee(worminator, setup, seed);
    referee.advanceTo(Number.POSITIVE_INFINITY);
    const { match } = referee;
    const { depth, sector, journey } = tripOf(match) as Trip;
    const { outcome } = match.state;
    const minutes = match.now / seconds(60);
    console.error(tidyJson({ seed, outcome, minutes, sector: depth + 1, goal: sector.goal, cause: journey.cause }));
    return { outcome, minutes };
  });
  const won = runs.filter(({ outcome }) => outcome === 'finished');
  return { runs: runs.length, won: won.length, minutesToWin: mean(won.map(({ minutes }) => minutes)) };
}

/** The seconds that a team takes over one room, and some more for each bar of health that it ends up without. */
function costOfFight(level: Level, team: number, upgrade?: UpgradeId): number {
  const way = [{ goal: 'exit', level } as const];
  const carry: Record<string, number> = { planSeed: 1, dangerClock: dangerClockAt(1), '0.health': FIGHT.health };
  for (let seat = 0; seat < team; seat++) Object.assign(carry, { [`${seat}.picks`]: 1, [`${seat}.${upgrade}`]: 1 });
  const dealt = levelOf({ seed: 1, tier: 0, ways: [way, way] });
  const setup = {
    ...select(worminator, { mode: Modes.Run }),
    level: dealt,
    seats: bots(team, KEEN).map((bot) => ({ bot })),
    carry,
  };
  const referee = new Referee(worminator, setup, level.name);
  referee.advanceTo(FIGHT.mostTicks);
  const { outcome, time, heroes } = referee.match.state;
  const barsLost = mean(heroes.map(({ health }) => FIGHT.health - health)) / BAR;
  return (outcome === 'finished' ? time : FIGHT.mostTicks) / TICKS_PER_SECOND + barsLost * FIGHT.secondsPerBar;
}

/** For each upgrade, its mean cost, and how often it would be the cheapest of three. */
function upgrades({ seeds }: Options) {
  const arenas = roomLevels().filter(({ objects }) => objects.some(({ kind }) => kind === 'gate'));
  const fights = Array.from({ length: seeds }, (_, index) => {
    const arena = arenas[Math.floor((index * arenas.length) / seeds)] as Level;
    const team = 1 + (index % 2);
    return { none: costOfFight(arena, team), costs: UPGRADE_IDS.map((id) => costOfFight(arena, team, id)) };
  });
  const rows = UPGRADE_IDS.map((id, index) => {
    const shareBeaten = ({ costs }: (typeof fights)[number]) =>
      costs.filter((cost) => cost > (costs[index] ?? 0)).length / (costs.length - 1);
    const cost = mean(fights.map(({ costs }) => costs[index] ?? 0));
    return [id, { cost, bestOfThree: mean(fights.map((fight) => shareBeaten(fight) ** 2)) }];
  });
  return { none: { cost: mean(fights.map(({ none }) => none)) }, ...Object.fromEntries(rows) };
}

const PARTS = { deals, checks, wins, upgrades };

program
  .name('bench expedition')
  .addArgument(new Argument('<part>').choices(Object.keys(PARTS)))
  .option('--seeds <count>', 'how many runs, or for upgrades how many fights', wholeNumber(1, 10_000), 10)
  .option('--from <seed>', 'the first seed', wholeNumber(0, 1_000_000), 1)
  .option('--team <size>', 'how many Keen bots play', wholeNumber(1, MAX_HEROES), 1)
  .option('--mode <id>', 'expedition or sector', Modes.Run)
  .action((part: keyof typeof PARTS, options: Options) => console.log(tidyJson(PARTS[part](options))))
  .parse();
