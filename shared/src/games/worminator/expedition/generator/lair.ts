import { drawLevel, rows } from '../../level/drawing.ts';
import type { LevelObject, Trigger } from '../../level/format.ts';
import { ARENA_LEGEND, boss, bossFight, helper, ring } from '../../levels/arenas/boss-fight.ts';
import { inside, quake, thing, wait } from '../../levels/brushes.ts';
import { ACTORS, type ActorId } from '../../tables/actors.ts';
import type { ThemeId } from '../../tables/looks.ts';
import { GOALS, LAIR_IS_FLOODING, type Sector } from '../plan.ts';
import { OUTFITTING } from './sector.ts';

export interface Lair {
  kind: ActorId;
  theme: ThemeId;
  helpers: readonly [onFoot: ActorId, other: ActorId];
}

export const LAIRS: readonly Lair[] = [
  { kind: 'chairworm', theme: 'office', helpers: ['runner', 'punk'] },
  { kind: 'warMachine', theme: 'lab', helpers: ['runner', 'dog'] },
  { kind: 'beachmaster', theme: 'submarine', helpers: ['spearTapeworm', 'gnat'] },
  { kind: 'phantom', theme: 'reactor', helpers: ['runner', 'gnat'] },
];

/**
 * A team that keeps picking its fallen up can outlast any boss, so the fight has a time limit. What the team has picked
 * then decides it, as well as how it dodges.
 */
const FLOODING: Trigger = {
  when: [inside('hall')],
  actions: [wait(180, 'The lair floods in'), quake(2), { type: 'flag', flag: LAIR_IS_FLOODING }],
};

/** The tag of the treats that the team scrambles for, once the boss is beaten. */
const SPOILS = 'spoils';

/** It suits every boss: ledges to shoot down from, room to run under a leap, and an alcove at each end. */
const HALL = rows`
  ##############################################################
  ##############################################################
  ##############################################################
  ########################....'.....p..........p.....'....######
  ########################.ooooo....p.oooooooo.p....ooooo.######
  ########################.ooooo....p.oooooooo.p....ooooo.######
  ########################.ooooo....p.oooooooo.p....ooooo.######
  ########################iiiiiiiiiipiiiiiiiiiipiiiiiiiiii######
  ########################........k.p..........p.k........######
  ##....'.........'...####.....======..........======.....######
  ##..oooo..oooo......####......:..:............:..:......######
  ##..oooo..oooo......####......:..:............:..:......######
  ##..................####.n....:..:.....n......:..:...w..######
  ##..................####=====.:..:...======...:..:.=====######
  ##..................¦.........:..:...mmmmmm...:..:........####
  ##..................¦.........:..:...mmmmmm...:..:........####
  ##.@.....¶....A..q..¦.....$...:.$:...mmmmmm.$.C..:..$.....####
  ##############################################################
  ##############################################################
  ##############################################################
  ##############################################################`;

/** Whoever is in it has set the fight off. */
const FLOOR: LevelObject = { kind: 'zone', tag: 'hall', x: 24, y: 3, width: 32, height: 14 };

export function lairOf({ kind, theme, helpers }: Lair): Sector {
  const spoils = thing('doughnuts', { tag: SPOILS, waits: true });
  const legend = { ...ARENA_LEGEND, C: boss(kind), n: helper(helpers[0]), w: helper(helpers[1]), $: spoils };
  const level = drawLevel({
    name: ACTORS[kind].name,
    briefing: GOALS.boss.brief,
    theme,
    music: 'siege',
    rooms: [{ x: 0, y: 0, back: 'panel', legend, rows: HALL, objects: [{ ...ring(20, 3), to: SPOILS }, FLOOR] }],
    triggers: [OUTFITTING, FLOODING, ...bossFight([], [quake(3), wait(5), { type: 'finish' }])],
  });
  return { goal: 'boss', level };
}
