// Levels that use every limit of their format to be as slow as they can.
import { starter } from '#client/games/worminator/editor/blocks.ts';
import { MAZE_LIMITS, type Maze } from '#shared/games/mango/maze.ts';
import {
  type Level,
  type LevelObject,
  LEVEL_LIMITS as LIMITS,
  type Trigger,
  type TriggerAction,
} from '#shared/games/worminator/level/format.ts';

const times = <Made>(count: number, make: (index: number) => Made) =>
  Array.from({ length: count }, (_, index) => make(index));

const ROOM = { width: 30, floor: 20 };
const TAGGED = Math.floor(LIMITS.named / LIMITS.triggers / 3);

/** Each sets the flag that the next waits for, and the last that of the first, for ever. */
function loopOfTriggers(heavy: TriggerAction): Trigger[] {
  const flag = (index: number) => ({ type: 'flag', flag: `f${index % LIMITS.flags}` }) as const;
  return times(LIMITS.triggers, (index) => {
    const actions: TriggerAction[] = [
      flag(index + 1),
      ...(index < LIMITS.heavyActions ? [heavy] : []),
      { type: 'activate', tag: 'named' },
      { type: 'deactivate', tag: 'named' },
    ];
    const filler = times<TriggerAction>(LIMITS.actions - actions.length, (step) =>
      step % 2 ? flag(index + step) : { type: 'give', pickup: 'health10' },
    );
    return { when: index === 0 ? [] : [flag(index)], actions: [...actions, ...filler], repeats: true };
  });
}

/** The actors are in one room with the heroes, so that none sleeps, and as many fixtures as may be are heaped there. */
function crowded(name: string, actors: LevelObject['kind'][], heavy: TriggerAction): Level {
  const { width, height } = LIMITS;
  const spot = (index: number) => ({ x: 8 + (index % (ROOM.width - 12)), y: 2 + (index % 13) });
  const heap = times<LevelObject>(LIMITS.crowd, (index) => ({
    kind: index < TAGGED ? 'patch' : 'zone',
    x: index % 16,
    y: ROOM.floor - 12,
    ...(index < TAGGED ? { tag: 'named', tile: 'water' } : { width: 13, height: 12, tag: `z${index}` }),
  }));
  const supplies = times<LevelObject>(LIMITS.objects - LIMITS.actors - LIMITS.crowd, (index) => ({
    kind: 'shotgun',
    x: (index % 64) * 4,
    y: ROOM.floor * 2 + (index >> 6) * 4,
  }));
  const walls = `${'.'.repeat(ROOM.width)}${'%'.repeat(width - ROOM.width)}`;
  return {
    ...starter(),
    name,
    width,
    height,
    start: { x: 1, y: ROOM.floor - 2 },
    layers: {
      background: [],
      foreground: [],
      effects: [],
      physics: times(height, (y) => (y === ROOM.floor ? '#'.repeat(width) : walls)),
    },
    objects: [
      ...heap,
      ...supplies,
      ...times(LIMITS.actors, (index) => ({ kind: actors[index % actors.length] ?? 'gumdrop', ...spot(index) })),
    ],
    triggers: loopOfTriggers(heavy),
  };
}

const BLAST: TriggerAction = { type: 'explode', tag: `z${TAGGED}`, nuke: true };
const WARP: TriggerAction = { type: 'teleport', tag: `z${TAGGED}` };

/** The slowest first. */
export const WORST_LEVELS: Level[] = [
  crowded('gunners', ['giantRobot', 'decimater', 'heavyRebel', 'bigTurret'], WARP),
  crowded('bosses', ['warMachine', 'phantom'], WARP),
  crowded('footings', ['crate', 'platform', 'car'], WARP),
  crowded('hazards', ['fireworm', 'flameJet', 'buttSpawner', 'greenSlime', 'stompingFoot'], BLAST),
  crowded('chain reaction', ['barrel', 'nuclearCrate', 'mine'], BLAST),
];

const SIDE = MAZE_LIMITS.side.most;

/** With no wall, every square is a junction. */
export const WORST_MAZE: Maze = {
  game: 'mango',
  version: 1,
  name: 'open field',
  world: 'mines',
  rows: times(SIDE, () => '.'.repeat(SIDE)),
  starts: times(MAZE_LIMITS.starts, (x) => ({ x, y: 0, facing: 'south' })),
  huts: times(MAZE_LIMITS.huts, (x) => ({ x, y: SIDE - 1, shmolluxes: MAZE_LIMITS.shmolluxes / MAZE_LIMITS.huts })),
  items: times(MAZE_LIMITS.items, (index) => ({
    x: index % SIDE,
    y: 2 + Math.floor(index / SIDE),
    item: 'random',
    seconds: 100,
    range: 50,
  })),
  gates: times(MAZE_LIMITS.gatePairs * 2, (x) => ({ x: x * 2, y: 14, pair: 1 + (x >> 1) })),
  post: null,
  lives: MAZE_LIMITS.lives,
  clockSeconds: MAZE_LIMITS.clockSeconds,
  pace: MAZE_LIMITS.pace.most,
};
