// What the rules cost a server: each built-in level under its walkthrough, and the worst levels that the schema
// accepts. Times are CPU time.
import { readInputs } from '#shared/engine/input-codec.ts';
import { Match } from '#shared/engine/match.ts';
import { Referee } from '#shared/engine/referee.ts';
import type { Setup } from '#shared/engine/rules.ts';
import { seconds } from '#shared/engine/time.ts';
import { Action, Button, Cheat } from '#shared/games/worminator/controls.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { standardSetup } from '#shared/games/worminator/level/walkthrough.ts';
import { walkthroughOf } from '#shared/games/worminator/levels/catalogue.ts';
import { WORST_LEVELS } from '../levels/worst.ts';
import { tidy } from '../rooms/figures.ts';

const { rules } = worminator;
const WORST_TICKS = seconds(10);

function microseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

export function measureSteps(id: string) {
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
  return { id, stepUs: tidy(Math.min(...runs) / recording.length), stateBytes };
}

function measureTicks(referee: Referee, ticks: number) {
  const costs: number[] = [];
  while (referee.match.now < ticks && !referee.match.isOver)
    costs.push(microseconds(() => referee.advanceTo(referee.match.now + 1)));
  costs.sort((a, b) => a - b);
  const mean = costs.reduce((sum, cost) => sum + cost) / costs.length;
  return { meanUs: Math.round(mean), p99Us: costs[Math.floor(costs.length * 0.99)], worstUs: costs.at(-1) };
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

export function measureWorstLevels() {
  return WORST_LEVELS.flatMap((level) => [measureWorst(level, 0), measureWorst(level, 3)]);
}
