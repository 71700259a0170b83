// What Worminator costs a server: each built-in level under its walkthrough, bots, and the worst levels that the
// schema accepts. Times are CPU time.
import { readInputs } from '#shared/engine/input-codec.ts';
import { Match } from '#shared/engine/match.ts';
import { Referee } from '#shared/engine/referee.ts';
import type { Setup } from '#shared/engine/rules.ts';
import { seconds } from '#shared/engine/time.ts';
import { Action, Button, Cheat } from '#shared/games/worminator/controls.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import { LEVEL_LIMITS, type Level, type LevelObject, type Trigger } from '#shared/games/worminator/level/format.ts';
import { levelSchema } from '#shared/games/worminator/level/schema.ts';
import { standardSetup } from '#shared/games/worminator/level/walkthrough.ts';
import { BUILT_INS, builtInLevel, walkthroughOf } from '#shared/games/worminator/levels/catalogue.ts';
import type { ActorId } from '#shared/games/worminator/tables/actors.ts';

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

/** Every actor is of one kind and awake, the rest of the objects are heaped on the start, and triggers never rest. */
function worstLevel(kind: ActorId): Level {
  const { width, height, actors, objects, triggers, named } = LEVEL_LIMITS;
  const crowd = times<LevelObject>(actors, (index) => ({
    kind,
    x: 104 + (index % 20),
    y: 96,
    facing: 'left',
    tag: 'crowd',
  }));
  const heap = times<LevelObject>(objects - actors - 1, () => ({ kind: 'sign', x: 100, y: 98, text: 'Hello' }));
  const flood: LevelObject = { kind: 'patch', x: 0, y: 110, width, height: 80, tag: 'flood', tile: 'water' };
  const stir = (index: number): Trigger['actions'] =>
    index < named / actors - 1 ? [{ type: 'activate', tag: 'crowd' }] : [{ type: 'explode', tag: 'flood', nuke: true }];
  const flip: Trigger['actions'] = [
    { type: 'activate', tag: 'flood' },
    { type: 'wait', seconds: 0.5 },
    { type: 'deactivate', tag: 'flood' },
  ];
  const physics = times(height, (row) =>
    row === 96 ? `${'.'.repeat(90)}6${'.'.repeat(60)}4` : (row < 100 ? '.' : row === 100 ? '#' : '%').repeat(width),
  );
  return levelSchema.parse({
    ...builtInLevel('first-strike'),
    width,
    height,
    start: { x: 100, y: 98 },
    layers: { physics, background: [], foreground: [], effects: [] },
    objects: [...crowd, ...heap, flood],
    triggers: times(triggers, (index) => ({
      when: [],
      repeats: true,
      actions: index === triggers - 1 ? flip : stir(index),
    })),
  });
}

/** Four heroes who cannot be hurt or run dry, firing all the time. With `bot`, three of them are bots. */
function measureWorst(kind: ActorId, bot: 0 | 3) {
  const setup = { ...standardSetup(worstLevel(kind)), seats: [{ bot: 0 as const }, ...times(3, () => ({ bot }))] };
  const referee = new Referee(worminator, setup, '1');
  referee.submit(0, { kind: 'action', action: Action.SetCheats, value: Cheat.Godly | Cheat.Wealth | Cheat.RapidFire });
  for (const seat of bot ? [0] : [0, 1, 2, 3])
    referee.submit(seat, { kind: 'controls', held: Button.Fire, pressed: 0, aim: 0 });
  return { kind, bots: bot ? 3 : 0, ...measureTicks(referee, WORST_TICKS) };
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
const worst = report(
  (['giantRobot', 'phantom', 'platform', 'barrel'] as const).flatMap((kind) => [
    measureWorst(kind, 0),
    measureWorst(kind, 3),
  ]),
);
console.log(JSON.stringify({ levels, bots, worst }));
