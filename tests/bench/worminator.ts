// What Worminator costs a server: each built-in level under its walkthrough, bots, and the worst levels that the
// schema accepts. Times are CPU time.
import { readInputs } from '#shared/engine/input-codec.ts';
import { Match } from '#shared/engine/match.ts';
import { Referee } from '#shared/engine/referee.ts';
import type { Setup } from '#shared/engine/rules.ts';
import { seconds } from '#shared/engine/time.ts';
import { Action, Button, Cheat } from '#shared/games/worminator/controls.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { standardSetup } from '#shared/games/worminator/level/walkthrough.ts';
import { BUILT_INS, builtInLevel, walkthroughOf } from '#shared/games/worminator/levels/catalogue.ts';
import { WORST_LEVELS } from './levels/worst.ts';

const { rules } = worminator;
const BOT_TICKS = seconds(60);
const WORST_TICKS = seconds(10);

function microseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

const rounded = (value: number) => Math.round(value * 10) / 10;
const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

function measureLevel(id: string) {
  const recording = walkthroughOf(id);
  if (!recording) throw new Error(`${id} has no walkthrough.`);
  const inputs = [...readInputs(recording.inputs)];
  const start = () => Match.start(rules, recording.setup as Setup<Level>, recording.seed);
  let stateBytes = 0;
  const sampled = start();
  for (const { at, seat, input } of inputs) {
    sampled.play([{ at, seat, input }], at);
    stateBytes = Math.max(stateBytes, JSON.stringify(sampled.state).length);
  }
  const runs = times(8, start).map((match) => microseconds(() => match.play(inputs, recording.length)));
  return { id, stepUs: rounded(Math.min(...runs) / recording.length), stateBytes };
}

function measureTicks(referee: Referee, ticks: number) {
  const costs: number[] = [];
  while (referee.match.now < ticks && !referee.match.isOver)
    costs.push(microseconds(() => referee.advanceTo(referee.match.now + 1)));
  costs.sort((a, b) => a - b);
  const mean = costs.reduce((sum, cost) => sum + cost) / costs.length;
  return { meanUs: Math.round(mean), p99Us: costs[Math.floor(costs.length * 0.99)], worstUs: costs.at(-1) };
}

function measureBot(id: string) {
  return measureTicks(new Referee(worminator, standardSetup(builtInLevel(id), id), '1'), BOT_TICKS);
}

/** Four heroes who cannot be hurt or run dry, firing all the time. With `bot`, three of them are bots. */
function measureWorst(level: Level, bot: 0 | 3) {
  const setup = { ...standardSetup(level), seats: [{ bot: 0 as const }, ...times(3, () => ({ bot }))] };
  const referee = new Referee(worminator, setup, '1');
  referee.submit(0, { kind: 'action', action: Action.SetCheats, value: Cheat.Godly | Cheat.Wealth | Cheat.RapidFire });
  for (const seat of bot ? [0] : [0, 1, 2, 3])
    referee.submit(seat, { kind: 'controls', held: Button.Fire, pressed: 0, aim: 0 });
  return { name: level.name, bots: bot ? 3 : 0, ...measureTicks(referee, WORST_TICKS) };
}

function report<Row>(rows: Row[]): Row[] {
  console.table(rows);
  return rows;
}

const ids = BUILT_INS.map(({ id }) => id);
// Once through first, so that the compiler's own threads are not counted.
for (const id of ids.slice(0, 2)) measureBot(id);
const levels = report(ids.map(measureLevel));
const bots = report(ids.map((id) => ({ id, ...measureBot(id) })));
const worst = report(WORST_LEVELS.flatMap((level) => [measureWorst(level, 0), measureWorst(level, 3)]));
console.log(JSON.stringify({ levels, bots, worst }));
