import { hashPlain } from '../../../../engine/hash.ts';
import { createRandom, pick, type Random, shuffle } from '../../../../engine/random.ts';
import type { Level } from '../../level/format.ts';
import type { Plan, Sector } from '../plan.ts';
import { ROOM_KINDS } from '../rooms/room.ts';
import { LAIRS, lairOf } from './lair.ts';
import { REGIONS, type Region } from './regions.ts';
import { assemble, chooseRooms, type Order, type PathGoal } from './sector.ts';

const PATH_GOALS: PathGoal[] = ['exit', 'hold', 'escort', 'flood', 'hunt'];
/** A flood is over too soon to be a round by itself. */
const LONE_GOALS = PATH_GOALS.filter((goal) => goal !== 'flood');
const LONE_DEPTH = 2;

/** Small enough for a carry to hold. */
export function planSeedOf(seed: string): number {
  return hashPlain(seed) >>> 2;
}

/** For each depth, its ways with their rooms. The first depth has one, and no goal is offered twice in a row. */
export function outlineRun(random: Random) {
  const goals = shuffle(random, PATH_GOALS.slice(1)).concat('exit');
  return shuffle(random, [...REGIONS]).map((region, depth) => {
    const looks = shuffle(random, [...region.looks]).slice(0, depth === 0 ? 1 : 2);
    return looks.map((look, way) => {
      const goal = goals.at((2 * depth + way - 2) % goals.length) as PathGoal;
      const order: Order = { region, look, depth, goal: depth === 0 ? 'exit' : goal };
      return { order, rooms: chooseRooms(order, random) };
    });
  });
}

export function dealRun(seed: number, tier: number): Plan {
  const random = createRandom(String(seed));
  const ways = outlineRun(random).map((each) => each.map(({ order, rooms }) => assemble(order, rooms, random)));
  const bosses = shuffle(random, [...LAIRS]).slice(0, 2);
  return { seed, tier, ways: [...ways, bosses.map(lairOf)] };
}

export function dealLoneSector(seed: number): Plan {
  const random = createRandom(String(seed));
  const region = pick(random, REGIONS) as Region;
  const order = {
    region,
    look: pick(random, region.looks),
    goal: pick(random, LONE_GOALS),
    depth: LONE_DEPTH,
  } as Order;
  return { seed, tier: 0, ways: [[assemble(order, chooseRooms(order, random), random)]] };
}

/** A match is dealt one level: the first sector, with the whole plan inside it. */
export function levelOf(plan: Plan): Level {
  const [first] = plan.ways.flat() as [Sector];
  return { ...first.level, expedition: plan };
}

/** Every room as a level of its own, between a start and an exit. `turn` may mirror those that are on the path. */
export function roomLevels(turn = (rows: readonly string[]) => rows): Level[] {
  return REGIONS.flatMap((region) =>
    ROOM_KINDS.flatMap((kind) =>
      Object.entries(region.rooms[kind]).map(([name, rows]) => {
        const order: Order = { region, look: { ...region.looks[0], name }, goal: 'exit', depth: 0 };
        // A vault needs a room above it.
        const [plain = rows] = Object.values(region.rooms.passages);
        const parts =
          kind === 'vaults'
            ? ([
                { role: 'vault', rows },
                { role: 'passage', rows: plain },
              ] as const)
            : ([{ role: kind === 'arenas' ? 'lock' : 'passage', rows: turn(rows) }] as const);
        return assemble(order, parts, createRandom(name)).level;
      }),
    ),
  );
}
